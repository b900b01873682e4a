// The snake's centre line. Link n covers the distances from n, where it is entered, to n + 1.
import { shift } from '../../engine/geometry.js';
import type { Cell } from '../../engine/types.js';
import { linkAt, type Link, type Trail } from './trail.js';

export interface Line {
  trail: Trail;
  /** A snake of blocks has no bends: it crosses each cell in the way by which it leaves. */
  isRound: boolean;
}

/** A point in cells, where 0,0 is the middle of the first, and a heading in quarter turns. */
export interface Point extends Cell {
  quarters: number;
}

/** The link whose way leads out of this one. */
export const exitOf = ({ trail }: Line, index: number): Link =>
  linkAt(trail, Math.min(index + 1, trail.end));

/** 1 for a bend to the right, −1 to the left, and 0 where the line is straight. */
export const bendAt = (line: Line, index: number): number =>
  line.isRound ? exitOf(line, index).quarters - linkAt(line.trail, index).quarters : 0;

/** The corner of a cell about which its bend turns. */
export function pivotOf(line: Line, index: number): Cell {
  const link = linkAt(line.trail, index);
  return shift(shift(link, link.way, -0.5), exitOf(line, index).way, 0.5);
}

/** The point that is `share` of the way through a link. A straight one goes on beyond its ends. */
export function pointIn(line: Line, index: number, share: number): Point {
  const link = linkAt(line.trail, index);
  const exit = exitOf(line, index);
  const bend = bendAt(line, index);
  if (!bend) return { ...shift(link, exit.way, share - 0.5), quarters: exit.quarters };
  const angle = (share * Math.PI) / 2;
  const across = shift(pivotOf(line, index), exit.way, -Math.cos(angle) / 2);
  return {
    ...shift(across, link.way, Math.sin(angle) / 2),
    quarters: link.quarters + bend * share,
  };
}

/** Whether this link and the next lie on one straight piece of line. */
export const runsOn = (line: Line, index: number): boolean =>
  index < line.trail.end &&
  !bendAt(line, index) &&
  !bendAt(line, index + 1) &&
  !exitOf(line, index).jump &&
  exitOf(line, index).way === exitOf(line, index + 1).way;

/** Links that can be drawn as one piece: a bend, or a straight run. `to` is the first link after it. */
export interface Stretch {
  from: number;
  to: number;
}

/** The stretch that holds a link, cut to the links from `first` to `last`. */
export function stretchAt(line: Line, index: number, first: number, last: number): Stretch {
  let [from, to] = [index, index];
  while (from > first && runsOn(line, from - 1)) from--;
  while (to < last && runsOn(line, to)) to++;
  return { from, to: to + 1 };
}

/** SVG path data for these links. Both ends reach a little further, so that no seam shows. */
export function pathOf(line: Line, { from, to }: Stretch, overlap: number): string {
  const at = (index: number, share: number, beyond = 0): string => {
    const { x, y, quarters } = pointIn(line, index, share);
    const angle = (quarters * Math.PI) / 2;
    return `${(x + beyond * Math.cos(angle)).toFixed(2)} ${(y + beyond * Math.sin(angle)).toFixed(2)}`;
  };
  let data = '';
  for (let index = from; index < to;) {
    const next = stretchAt(line, index, index, to - 1).to;
    const bend = bendAt(line, index);
    const isJoined = line.isRound && index > from && !linkAt(line.trail, index).jump;
    if (!isJoined) data += `M${at(index, 0, -overlap)}L${at(index, 0)}`;
    data += bend ? `A.5 .5 0 0 ${Number(bend > 0)} ${at(index, 1)}` : `L${at(next - 1, 1)}`;
    if (next === to) data += `L${at(next - 1, 1, overlap)}`;
    index = next;
  }
  return data;
}
