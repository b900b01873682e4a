import { useId, type ReactNode } from 'react';
import type { Shape } from '../../engine/picture.js';
import type { Cell } from '../../engine/types.js';
import { useShown } from '../root/look.js';
import { Paths, SIDE } from './Drawing.js';

/** A drawing on a cell, or on each of a row of them. */
export interface Stamp {
  key: number;
  shapes: readonly Shape[];
  cell: Cell;
  length?: number;
  attributes: Record<`data-${string}`, string>;
}

/**
 * Many drawings in one picture of the whole board. A browser goes through every `<svg>` in a page
 * whenever something moves, but takes rectangles that are filled with a pattern as one.
 */
export function Stamps({ of: stamps }: { of: Stamp[] }): ReactNode {
  const { width, height } = useShown(({ game }) => game.rules);
  const id = useId().replace(/\W/g, '');
  const drawings = [...new Set(stamps.map(({ shapes }) => shapes))];
  return (
    <svg className="rsk-canvas" viewBox={`0 0 ${width * SIDE} ${height * SIDE}`}>
      {drawings.map((shapes, index) => (
        <pattern
          key={index}
          id={`rsk${id}-${index}`}
          width={SIDE}
          height={SIDE}
          patternUnits="userSpaceOnUse"
        >
          <Paths of={shapes} />
        </pattern>
      ))}
      {stamps.map(({ key, shapes, cell, length = 1, attributes }) => (
        <rect
          key={key}
          {...attributes}
          x={cell.x * SIDE}
          y={cell.y * SIDE}
          width={length * SIDE}
          height={SIDE}
          style={{ fill: `url(#rsk${id}-${drawings.indexOf(shapes)})` }}
        />
      ))}
    </svg>
  );
}
