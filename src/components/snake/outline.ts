import { DIRECTIONS, shift } from '../../engine/geometry.js';
import type { Cell, Direction, GameState } from '../../engine/types.js';
import { linkAt, type Trail } from './trail.js';

/**
 * The snake from back to front: a tail that swings from the cell before its own, a bar to the first
 * bend, a middle that stands still, a bar from the last bend, and the head. Numbers are the trail's.
 */
export interface Outline {
  pivot: number;
  firstBend: number;
  /** Below `firstBend` when the snake is straight, and has no middle. */
  lastBend: number;
}

/** A CSS transform for a time in ticks: −1 is the move before, 0 is now. */
export type Pose = (time: number) => string;

export function outlineOf(trail: Trail, length: number): Outline {
  const { head } = trail;
  const pivot = Math.min(head, head - length + 2);
  let firstBend = pivot;
  while (firstBend < head && !linkAt(trail, firstBend + 1).startsRun) firstBend++;
  let lastBend = head - 1;
  while (lastBend >= firstBend && !linkAt(trail, lastBend + 1).startsRun) lastBend--;
  return { pivot, firstBend, lastBend };
}

const hidden: Pose = () => 'scale(0)';

const quarterTurns = (direction: Direction): number => DIRECTIONS.indexOf(direction);

/** The poses of the moving pieces, in the order in which `<Snake>` lays them out. */
export function posesOf(
  trail: Trail,
  { pivot, firstBend, lastBend }: Outline,
  { rules, length, direction }: GameState,
  tailSpeed: number,
): Pose[] {
  const place = ({ x, y }: Cell, turns: number): string =>
    `translate(${(100 * x + 50) / rules.width}%,${(100 * y + 50) / rules.height}%) rotate(${turns / 4}turn)`;

  const bar =
    (start: Cell, way: Direction, cells: number, back: number, front: number): Pose =>
    (time) =>
      `${place(shift(start, way, back * time), quarterTurns(way))} scale(${(cells + (front - back) * time) / rules.width},.125)`;

  /** A head or a tail, and its twin, which leaves by one edge while it enters by the other. */
  const end = (index: number, facing: Direction, speed: number): Pose[] => {
    const link = linkAt(trail, index);
    const before = linkAt(trail, index - 1);
    const turns = quarterTurns(facing);
    const swing = speed * (((quarterTurns(before.direction) - turns + 5) % 4) - 1);
    const from =
      (cell: Cell): Pose =>
      (time) =>
        place(shift(cell, link.direction, speed * time), time < 0 ? turns + swing : turns);
    const twin = link.exit ?? (before.exit && shift(before.exit, link.direction, 1));
    return [twin ? from(twin) : hidden, from(link)];
  };

  const head = linkAt(trail, trail.head);
  const tail = linkAt(trail, pivot);
  const isStraight = lastBend < firstBend;
  const headRun = trail.head - lastBend;
  return [
    bar(tail, tail.direction, firstBend - pivot, tailSpeed, Number(isStraight)),
    isStraight ? hidden : bar(shift(head, head.direction, -headRun), head.direction, headRun, 0, 1),
    ...(length > 1 ? end(pivot, tail.direction, tailSpeed) : [hidden, hidden]),
    ...end(trail.head, direction, 1),
  ];
}
