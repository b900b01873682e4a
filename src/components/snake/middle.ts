import { shift } from '../../engine/geometry.js';
import type { Cell } from '../../engine/types.js';
import type { Outline } from './outline.js';
import { linkAt, type Trail } from './trail.js';

/** The middle is cut into paths of this many cells, so that a turn redraws only a short one. */
const CELLS_PER_PATH = 128;

/** Enough for the longest snake: a path that the tail has left serves the head next. */
export const pathCount = (cells: number): number => Math.ceil(cells / CELLS_PER_PATH) + 1;

/** SVG path data through the centres of these cells. */
function pathThrough(trail: Trail, from: number, to: number): string {
  const point = ({ x, y }: Cell): string => `${x} ${y}`;
  let data = '';
  for (let index = from; index <= to; index++) {
    const here = point(linkAt(trail, index));
    const next = linkAt(trail, index + 1);
    data ||= `M${here}`;
    if (next.startsRun || index === to) data += `L${here}`;
    if (next.exit) data += `L${point(next.exit)}M${point(shift(next, next.direction, -1))}`;
  }
  return data;
}

/** Redraws the paths whose share of the trail is not what `drawn` says. */
export function drawMiddle(
  paths: Element[],
  drawn: string[],
  trail: Trail,
  { firstBend, lastBend }: Outline,
): void {
  paths.forEach((_, offset) => {
    const section = Math.floor(firstBend / CELLS_PER_PATH) + offset;
    const slot = section % paths.length;
    const from = Math.max(firstBend, section * CELLS_PER_PATH);
    const to = Math.min(lastBend, (section + 1) * CELLS_PER_PATH);
    const share = from > to ? '' : `${from} ${to}`;
    if (share !== drawn[slot]) paths[slot]!.setAttribute('d', pathThrough(trail, from, to));
    drawn[slot] = share;
  });
}
