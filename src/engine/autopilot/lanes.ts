import { cellOf, shift, spotOf, type BoardShape } from '../geometry.js';
import type { Direction, Spot } from '../types.js';
import { NOWHERE } from './terrain.js';

/**
 * The board as 2 × 2 blocks with one-way lanes. From each spot the snake either circles on within
 * its block or crosses to the next block. A spot and its partner in that next block form a gate:
 * both cross, or neither does. Any set of open gates that is a spanning tree of the blocks makes
 * one cycle through every spot.
 */
export interface Lanes {
  block: Int32Array;
  circle: Int32Array;
  /** `NOWHERE` at the border. */
  cross: Int32Array;
  /** `NOWHERE` at the border. */
  partner: Int32Array;
  /** Each gate once, as the lower of its two spots. */
  gates: Spot[];
}

export function layLanes({ width, height }: BoardShape, clockwise: boolean): Lanes {
  const size = width * height;
  const block = new Int32Array(size);
  const circle = new Int32Array(size);
  const cross = new Int32Array(size);

  for (let spot = 0; spot < size; spot++) {
    const cell = cellOf(width, spot);
    const along = (way: Direction): Spot => {
      const { x, y } = shift(cell, way, 1);
      return x < 0 || y < 0 || x >= width || y >= height ? NOWHERE : spotOf(width, { x, y });
    };
    const inRow = along((cell.y % 2 === 0) === clockwise ? 'right' : 'left');
    const inColumn = along((cell.x % 2 === 0) === clockwise ? 'up' : 'down');
    const rowStaysInBlock = ((cell.x + cell.y) % 2 === 0) === clockwise;
    block[spot] = (cell.y >> 1) * (width >> 1) + (cell.x >> 1);
    circle[spot] = rowStaysInBlock ? inRow : inColumn;
    cross[spot] = rowStaysInBlock ? inColumn : inRow;
  }

  // The partner circles into the spot that this one crosses to: three steps on round that block.
  const partner = cross.map((to) => (to === NOWHERE ? NOWHERE : circle[circle[circle[to]!]!]!));
  const gates = [...partner.keys()].filter((spot) => partner[spot]! > spot);
  return { block, circle, cross, partner, gates };
}
