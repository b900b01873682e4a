import { refuse } from '../checks.js';
import { DIRECTIONS, OPPOSITE, shift, VECTORS } from '../geometry.js';
import { forEachCell, tileAt } from '../grid.js';
import { draw } from '../random.js';
import type { Cell, Direction, Grid, Position, ResolvedRules } from '../types.js';

const ROOM_TO_REACT = 4;

function wantedHead(rules: ResolvedRules, source: { dice: number }): Cell {
  const { width, height, startArea: area } = rules;
  return area && area.x + area.width <= width && area.y + area.height <= height
    ? { x: area.x + draw(source, area.width), y: area.y + draw(source, area.height) }
    : { x: width >> 1, y: height >> 1 };
}

/** Lays the snake as the start rules ask, or as near to that as leaves it room ahead. */
export function chooseStart(grid: Grid, rules: ResolvedRules, source: { dice: number }): Position {
  const { width, height, startLength, startDirection } = rules;
  const wanted = wantedHead(rules, source);
  let best: { head: Cell; direction: Direction; length: number; cost: number } | undefined;

  const freeRun = (from: Cell, direction: Direction, most: number): number => {
    let run = 0;
    while (run < most && tileAt(grid, shift(from, direction, run)) === 'free') run++;
    return run;
  };

  const consider = (head: Cell, direction: Direction): void => {
    // A small board cannot be asked for more room than its middle has.
    const room = Math.min(ROOM_TO_REACT, ((VECTORS[direction].x ? width : height) - 1) >> 1);
    const ahead = freeRun(head, direction, room + 1) - 1;
    const length = freeRun(head, OPPOSITE[direction], startLength);
    // Room and length come first, then the heading, then the place.
    const cost =
      (room - ahead) * 1e6 +
      (startLength - length) * 1.01e6 +
      Number(direction !== startDirection) * 1e3 +
      Math.abs(head.x - wanted.x) +
      Math.abs(head.y - wanted.y);
    if (ahead > 0 && cost < (best?.cost ?? Infinity)) best = { head, direction, length, cost };
  };

  consider(wanted, startDirection);
  if (best?.cost !== 0)
    forEachCell(grid, (cell) => DIRECTIONS.forEach((way) => consider(cell, way)));
  const { head, direction, length } = best ?? refuse('rules.maze', 'open for a snake', rules.maze);
  return { direction, snake: Array.from({ length }, (_, i) => shift(head, direction, -i)) };
}
