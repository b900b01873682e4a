import { memo, type ReactNode } from 'react';
import { holder } from '../part.js';
import { Stamps } from '../pictures/Stamps.js';
import { shapesIn, type Illustrator } from '../pictures/usePictures.js';
import { useShown } from '../root/look.js';
import { cellStyle } from './cellStyle.js';

/** A maze's walls. Only a host's own picture needs an element on each cell, and not on each run. */
export const Walls = memo(function Walls({ illustrate }: { illustrate: Illustrator }): ReactNode {
  const maze = useShown(({ game }) => game.rules.maze);
  if (!maze) return null;
  const sample = illustrate({ kind: 'wall', cell: { x: 0, y: 0 }, index: 0 });
  const shapes = shapesIn(sample);
  const isByCell = sample !== undefined && !shapes;
  const runs = maze.flatMap((row, y) =>
    Array.from(row.matchAll(isByCell ? /#/g : /#+/g), (run) => ({
      cell: { x: run.index, y },
      length: run[0].length,
    })),
  );

  if (shapes) {
    const attributes = { 'data-part': 'wall' };
    return <Stamps of={runs.map((run, key) => ({ ...run, key, shapes, attributes }))} />;
  }
  return (
    <div className="rsk-layer">
      {runs.map(({ cell, length }, index) => (
        <div
          key={index}
          {...holder('wall')}
          style={{ gridArea: `${cellStyle(cell).gridArea}/auto/span ${length}` }}
        >
          {isByCell && illustrate({ kind: 'wall', cell, index })}
        </div>
      ))}
    </div>
  );
});
