// Where each moving piece of the snake is at each moment. Time is in moves: 0 is the state as it is.
import { DIRECTIONS, shift } from '../../engine/geometry.js';
import type { Cell } from '../../engine/types.js';
import {
  bendAt,
  exitOf,
  pivotOf,
  pointIn,
  runsOn,
  stretchAt,
  type Line,
  type Point,
  type Stretch,
} from './line.js';
import { HIDDEN, type Motion, type Placing } from './mover.js';
import { linkAt } from './trail.js';

/** Pieces overlap by this much of a cell, so that no seam shows between them. */
export const OVERLAP = 0.04;

export interface Plan {
  line: Line;
  length: number;
  /** Whether the tail stood still in the move just made. */
  hasGrown: boolean;
  /** Whether the tail may lengthen into a taper where it lies straight. */
  tapers: boolean;
}

const placingAt = ({ x, y, quarters }: Point, along = 1, across = 1): Placing => [
  x + 0.5,
  y + 0.5,
  quarters,
  along,
  across,
];

const moved = (point: Point, by: Cell | null, sign: number): Point =>
  by ? { ...point, x: point.x + sign * by.x, y: point.y + sign * by.y } : point;

const clamp = (share: number): number => Math.min(1, Math.max(0, share));

/** The link that the neck crosses in a move. The head's picture lies ahead of the neck. */
const neckLink = ({ line }: Plan, move: number): number => line.trail.head + move - 1;

/** The link that the tail lies on after a move. Its picture lies behind the point where it joins. */
function tailLink({ line, length, hasGrown }: Plan, move: number): number {
  return line.trail.head - length + 1 + (hasGrown ? Math.max(0, move) : move);
}

/** The cells of body that the taper takes up beyond the tail's own. */
function taperAfter(plan: Plan, move: number): number {
  const length = plan.length - Number(plan.hasGrown && move < 0);
  const hasRoom = plan.tapers && length > 2 && runsOn(plan.line, tailLink(plan, move));
  return hasRoom ? Math.min(1, (length - 2) / 2) : 0;
}

const between = (valueAfter: (move: number) => number, move: number, share: number): number =>
  valueAfter(move - 1) * (1 - share) + valueAfter(move) * share;

/** Where along the line the tail joins the body. */
const tailJoint = (plan: Plan, move: number, share: number): number =>
  between((after) => tailLink(plan, after) + 1 + taperAfter(plan, after), move, share);

/** The head, and its twin, which leaves by one edge or portal while the head comes in by the other. */
export function headMotions(plan: Plan): Motion[] {
  const { line } = plan;
  const jumpIn = (move: number): Cell | null => exitOf(line, neckLink(plan, move)).jump;
  const neck = (move: number, share: number): Point => pointIn(line, neckLink(plan, move), share);
  return [
    (move, share) => placingAt(moved(neck(move, share), jumpIn(move), 1)),
    (move, share) =>
      jumpIn(move) && share < 1 ? placingAt(neck(move, share)) : HIDDEN(move, share),
  ];
}

/** The tail, and its twin. */
export function tailMotions(plan: Plan): Motion[] {
  const { line, length, hasGrown } = plan;
  const tail =
    (isTwin: boolean): Motion =>
    (move, share) => {
      const index = tailLink(plan, move);
      const link = linkAt(line.trail, index);
      const through = tailJoint(plan, move, share) - index;
      const point = pointIn(line, index, through);
      const jumps = link.jump !== null && share < 1 && !(hasGrown && move === 0);
      const stretch = 1 + between((after) => taperAfter(plan, after), move, share);
      if (length < 2 || (isTwin && !jumps)) return HIDDEN(move, share);
      return placingAt(isTwin ? moved(point, link.jump, -1) : point, stretch);
    };
  return [tail(false), tail(true)];
}

/** Whether the head or the tail goes round a bend or across a jump in this move. */
export const isCurved = (plan: Plan, move: number): boolean =>
  bendAt(plan.line, neckLink(plan, move)) !== 0 ||
  bendAt(plan.line, tailLink(plan, move)) !== 0 ||
  exitOf(plan.line, neckLink(plan, move)).jump !== null ||
  linkAt(plan.line.trail, tailLink(plan, move)).jump !== null;

/** Blocks keep the tail's cell filled, since the tail does not cover a sharp corner on its way in. */
const bodyStart = (plan: Plan, move: number, share: number): number =>
  tailJoint(plan, move, share) - Number(!plan.line.isRound);

/** A stretch that an end moves through is a window, and a piece of body that slides behind it. */
export interface WindowMotions {
  window: Motion;
  piece: Motion;
}

/** A piece is hidden for a move in which none of it shows, or a sliver could at its window's edge. */
const whileShown =
  (
    cellsShown: (move: number, share: number) => number,
    placingFor: (cells: number, move: number, share: number) => Placing,
  ): Motion =>
  (move, share) =>
    cellsShown(move, 0) > 0 || cellsShown(move, 1) > 0
      ? placingFor(cellsShown(move, share), move, share)
      : HIDDEN(move, share);

/** A bar slides out of the window as far as the snake lies on this straight stretch. */
export function runMotions(plan: Plan, { from, to }: Stretch): WindowMotions {
  const { line } = plan;
  const overlap = line.isRound ? OVERLAP : 0;
  const within = (distance: number): number => Math.min(to, Math.max(from, distance));
  const start = (move: number, share: number): number => within(bodyStart(plan, move, share));
  const end = (move: number, share: number): number => within(neckLink(plan, move) + share);
  // The window stands at the end that does not move, if there is one.
  const facesBack = to <= neckLink(plan, 0);
  return {
    window(move, share) {
      const edge = facesBack ? to + overlap : start(move, share) - overlap;
      const { quarters, ...middle } = pointIn(line, from, edge - from);
      const facing = quarters + (facesBack ? 2 : 0);
      // The window's corner is half a cell to the left of the line.
      const corner = shift(middle, DIRECTIONS.at((facing - 1) % 4)!, 0.5);
      return placingAt({ ...corner, quarters: facing });
    },
    piece: whileShown(
      (move, share) => end(move, share) - start(move, share),
      (cells) => [cells + 2 * overlap, 0, 0, 1, 1],
    ),
  };
}

/** A quarter ring turns into the window behind the neck, and out of it ahead of the tail. */
export function bendMotions(plan: Plan, { from }: Stretch): WindowMotions {
  const { line } = plan;
  const corner = { ...pivotOf(line, from), quarters: exitOf(line, from).quarters + 2 };
  const entered = (move: number, share: number): number =>
    clamp(neckLink(plan, move) + share - from);
  const left = (move: number, share: number): number => clamp(tailJoint(plan, move, share) - from);
  return {
    window: () => placingAt(corner, 1, bendAt(line, from)),
    piece: whileShown(
      (move, share) => entered(move, share) - left(move, share),
      (_, move, share) => [0, 0, entered(move, share) - 1 + left(move, share), 1, 1],
    ),
  };
}

/** The stretches that an end moves through up to `lastMove`, and the middle, which stands still. */
export function partBody(plan: Plan, lastMove: number): { live: Stretch[]; middle: Stretch } {
  const { line, length } = plan;
  const first = tailLink(plan, 0) - Number(!line.isRound);
  const last = neckLink(plan, lastMove);
  const live: Stretch[] = [];
  const middle = { from: first, to: last + 1 };
  if (length < (line.isRound ? 3 : 2)) return { live, middle: { from: first, to: first } };
  while (middle.from < middle.to && middle.from < tailJoint(plan, lastMove, 1)) {
    live.push(stretchAt(line, middle.from, middle.from, last));
    middle.from = live.at(-1)!.to;
  }
  while (middle.from < middle.to && middle.to > neckLink(plan, 0)) {
    live.push(stretchAt(line, middle.to - 1, middle.from, middle.to - 1));
    middle.to = live.at(-1)!.from;
  }
  return { live, middle };
}
