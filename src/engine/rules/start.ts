import { refuse } from '../checks.js';
import { DIRECTIONS, OPPOSITE, shift, VECTORS } from '../geometry.js';
import { forEachCell, tileAt } from '../grid.js';
import { draw } from '../random.js';
import type { Cell, Direction, Draft, Grid, Pose, ResolvedRules } from '../types.js';
import { layBoard } from './maze.js';

const ROOM_TO_REACT = 4;

/** A straight snake on free cells. `flaw` grows with the room ahead and the length that it lacks. */
export interface Fit {
  head: Cell;
  direction: Direction;
  length: number;
  flaw: number;
}

/** How a snake fits with its head on this cell. Its flaw is infinite if it could not move. */
export function fitAt(grid: Grid, rules: ResolvedRules, head: Cell, direction: Direction): Fit {
  const freeRun = (way: Direction, most: number): number => {
    let run = 0;
    while (run < most && tileAt(grid, shift(head, way, run)) === 'free') run++;
    return run;
  };
  // A small board cannot be asked for more room than its middle has.
  const side = VECTORS[direction].x ? rules.width : rules.height;
  const room = Math.min(ROOM_TO_REACT, (side - 1) >> 1);
  const ahead = freeRun(direction, room + 1) - 1;
  const length = freeRun(OPPOSITE[direction], rules.startLength);
  const flaw = ahead > 0 ? (room - ahead) * 1e6 + (rules.startLength - length) * 1.01e6 : Infinity;
  return { head, direction, length, flaw };
}

export const poseOf = ({ head, direction, length }: Fit): Pose => ({
  direction,
  snake: Array.from({ length }, (_, index) => shift(head, direction, -index)),
});

function wantedHead(game: Draft): Cell {
  const { width, height, startArea: area } = game.rules;
  return area && area.x + area.width <= width && area.y + area.height <= height
    ? { x: area.x + draw(game, area.width), y: area.y + draw(game, area.height) }
    : { x: width >> 1, y: height >> 1 };
}

/** Lays the snake as the start rules ask, or as near to that as leaves it room ahead. */
export function chooseStart(game: Draft): Pose {
  const { grid, rules } = game;
  const wanted = wantedHead(game);
  let best: Fit | undefined;
  let leastCost = Infinity;

  const consider = (head: Cell, direction: Direction): void => {
    const fit = fitAt(grid, rules, head, direction);
    // Room and length come first, then the heading, then the place.
    const cost =
      fit.flaw +
      Number(direction !== rules.startDirection) * 1e3 +
      Math.abs(head.x - wanted.x) +
      Math.abs(head.y - wanted.y);
    if (cost < leastCost) [best, leastCost] = [fit, cost];
  };

  consider(wanted, rules.startDirection);
  if (leastCost) forEachCell(grid, (cell) => DIRECTIONS.forEach((way) => consider(cell, way)));
  return poseOf(best ?? refuse('rules.maze', 'open for a snake', rules.maze));
}

/** Start rules that put the head on a maze's mark, with the snake turned or shortened to fit there. */
export function startOnMark(rules: ResolvedRules, mark: Cell): ResolvedRules {
  const grid = layBoard(rules);
  if (tileAt(grid, mark) !== 'free') {
    const place = `The start mark in row ${mark.y + 1}, column ${mark.x + 1} of a maze`;
    refuse(place, 'in its largest open region', rules.maze?.[mark.y]);
  }
  const hasRoom = (way: Direction): boolean =>
    fitAt(grid, { ...rules, startLength: 1 }, mark, way).flaw === 0;
  const [fit] = [rules.startDirection, ...DIRECTIONS]
    .filter(hasRoom)
    .map((way) => fitAt(grid, rules, mark, way))
    .sort((a, b) => b.length - a.length);
  return {
    ...rules,
    startLength: fit?.length ?? rules.startLength,
    startDirection: fit?.direction ?? rules.startDirection,
    startArea: { ...mark, width: 1, height: 1 },
  };
}
