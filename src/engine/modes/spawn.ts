// Taking snakes off the board and laying them again.
import { tell } from '../draft.js';
import { DIRECTIONS, distanceBetween } from '../geometry.js';
import { countFree, freeCellAt, setTile } from '../grid.js';
import { nextCell } from '../items.js';
import { laySnake } from '../position.js';
import { fitAt, poseOf } from '../rules/start.js';
import { snakesOf, walkSnake } from '../snake.js';
import type { Cell, Direction, Draft, Pose, Snake } from '../types.js';
import { isFair } from './fairness.js';

/** Random cells to choose a new place from, so that the cost does not grow with the board. */
const CANDIDATES = 24;

export function lift(game: Draft, snake: Snake): void {
  const cells: Cell[] = [];
  walkSnake(game, snake, (cell) => cells.push(cell));
  for (const cell of cells) setTile(game, cell, 'free');
}

/** Costs, beside a fit's flaw. A computer would rather start badly than in the player's way. */
const IN_THE_WAY = { person: 1e5, computer: 1e9 };

/** A place with room ahead: far from the other snake, or else as near as can be to the start. */
export function chooseSpawn(game: Draft, snake: Snake, draw: (count: number) => number): Pose {
  const { grid, rules } = game;
  const other = snakesOf(game).find(({ player }) => player !== snake.player);
  const { x, y } = rules.startArea ?? { x: rules.width >> 1, y: rules.height >> 1 };
  const home = { x, y };
  const free = countFree(grid);
  const cells = Array.from({ length: CANDIDATES }, () => freeCellAt(grid, draw(free)));
  let best = fitAt(grid, rules, cells[0]!, rules.startDirection);
  let leastCost = Infinity;

  const consider = (head: Cell, direction: Direction): void => {
    const fit = fitAt(grid, rules, head, direction);
    let cost =
      fit.flaw +
      (other
        ? -distanceBetween(rules, nextCell(game, head, direction), other.head)
        : distanceBetween(rules, head, home) + Number(direction !== rules.startDirection));
    if (cost >= leastCost) return;
    if (other && !poseOf(fit).snake.every((cell) => isFair(game, cell))) {
      cost += IN_THE_WAY[snake.isComputer ? 'computer' : 'person'];
    }
    if (cost < leastCost) [best, leastCost] = [fit, cost];
  };

  for (const cell of [...cells, home]) for (const way of DIRECTIONS) consider(cell, way);
  return poseOf(best);
}

export function rescue(game: Draft, snake: Snake): void {
  if (!snake.cause) return;
  snake.cause = null;
  snake.direction = snake.headWay;
  tell(game, { type: 'relay', player: snake.player });
}

export function respawn(game: Draft, snake: Snake, draw: (count: number) => number): void {
  lift(game, snake);
  laySnake(game, snake, chooseSpawn(game, snake, draw));
  snake.cause = null;
  tell(game, { type: 'relay', player: snake.player });
}
