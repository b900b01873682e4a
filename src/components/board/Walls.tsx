import { memo, type ReactNode } from 'react';
import { part } from '../part.js';
import type { Illustrator } from '../pictures/usePictures.js';
import { useShown } from '../root/look.js';
import { cellStyle } from './cellStyle.js';

/** A maze's walls: a picture on each cell, or else one element for each run of them. */
export const Walls = memo(function Walls({ illustrate }: { illustrate: Illustrator }): ReactNode {
  const maze = useShown(({ game }) => game.rules.maze);
  if (!maze) return null;
  const hasPictures = illustrate({ kind: 'wall', cell: { x: 0, y: 0 }, index: 0 }) !== undefined;
  const runs = maze.flatMap((row, y) =>
    Array.from(row.matchAll(hasPictures ? /#/g : /#+/g), (run) => ({
      cell: { x: run.index, y },
      length: run[0].length,
    })),
  );

  return (
    <div className="rsk-layer">
      {runs.map(({ cell, length }, index) => (
        <div
          key={index}
          {...part('wall')}
          style={{ gridArea: `${cellStyle(cell).gridArea}/auto/span ${length}` }}
        >
          {hasPictures && illustrate({ kind: 'wall', cell, index })}
        </div>
      ))}
    </div>
  );
});
