import { refuse } from '../checks.js';
import { DIRECTIONS, OPPOSITE, shift, VECTORS } from '../geometry.js';
import { readSheet, type Sheet } from '../grid.js';
import { draw } from '../random.js';
import type { Cell, Direction, Position, ResolvedRules } from '../types.js';

const ROOM_TO_REACT = 4;

function wantedHead(rules: ResolvedRules, source: { random: number }): Cell {
  const { width, height, startArea: area } = rules;
  return area && area.x + area.width <= width && area.y + area.height <= height
    ? { x: area.x + draw(source, area.width), y: area.y + draw(source, area.height) }
    : { x: width >> 1, y: height >> 1 };
}

/** Lays the snake as the start rules ask, or as near to that as leaves it room ahead. */
export function chooseStart(
  sheet: Sheet,
  rules: ResolvedRules,
  source: { random: number },
): Position {
  const { width, height, startLength, startDirection } = rules;
  const wanted = wantedHead(rules, source);
  let best: { head: Cell; direction: Direction; length: number; cost: number } | undefined;

  const freeRun = (from: Cell, direction: Direction, most: number): number => {
    let run = 0;
    while (run < most && readSheet(sheet, shift(from, direction, run)) === 'free') run++;
    return run;
  };

  const consider = (head: Cell, direction: Direction): void => {
    // A small board cannot be asked for more room than its middle has.
    const room = Math.min(ROOM_TO_REACT, ((VECTORS[direction].x ? width : height) - 1) >> 1);
    const ahead = freeRun(head, direction, room + 1) - 1;
    const length = freeRun(head, OPPOSITE[direction], startLength);
    // Each term outweighs those after it.
    const cost =
      (room - ahead + startLength - length) * 1e6 +
      (startLength - length) * 1e4 +
      Number(direction !== startDirection) * 1e3 +
      Math.abs(head.x - wanted.x) +
      Math.abs(head.y - wanted.y);
    if (ahead > 0 && cost < (best?.cost ?? Infinity)) best = { head, direction, length, cost };
  };

  consider(wanted, startDirection);
  for (let y = 0; y < height && best?.cost !== 0; y++) {
    for (let x = 0; x < width; x++) for (const way of DIRECTIONS) consider({ x, y }, way);
  }
  const { head, direction, length } =
    best ?? refuse('rules.maze', 'open for two cells in a line', rules.maze);
  return { direction, snake: Array.from({ length }, (_, i) => shift(head, direction, -i)) };
}
