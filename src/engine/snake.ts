import { refuse } from './checks.js';
import { OPPOSITE, spotOf } from './geometry.js';
import { setTile, tileAt } from './grid.js';
import { nextCell } from './items.js';
import type { Cell, Direction, Draft, GameState, Player, Segment, Snake } from './types.js';

/** The first snake is the state itself. */
export const snakesOf = (game: GameState): Snake[] => [game, ...game.others];

export const snakeOf = (game: GameState, player: Player): Snake | undefined =>
  player === 0 ? game : game.others[player - 1];

export const requireSnake = (game: GameState, player: Player): Snake =>
  snakeOf(game, player) ?? refuse('player', 'a snake of this game', player);

/** In the reading order of their heads, so that swapping the players' places swaps all that happens. */
export function snakesInTurn(game: GameState): Snake[] {
  const [other] = game.others;
  if (!other) return [game];
  const { width } = game.rules;
  return spotOf(width, game.head) < spotOf(width, other.head) ? [game, other] : [other, game];
}

/** The way that the snake's next move will take. */
export const headingOf = (snake: Snake): Direction => snake.turns[0] ?? snake.direction;

/** The tile of a cell that a snake enters one way and leaves another, or the same. */
export const segment = (player: Player, wayIn: Direction, wayOut: Direction): Segment => ({
  player,
  sideA: OPPOSITE[wayIn],
  sideB: wayOut,
});

/** The way out of a cell of a snake, for a walk along the body that came in by `wayIn`. */
function wayOutOf(game: GameState, cell: Cell, wayIn: Direction): Direction {
  // Cast: a walk along a body meets only segments.
  const { sideA, sideB } = tileAt(game.grid, cell) as Segment;
  return sideA === OPPOSITE[wayIn] ? sideB : sideA;
}

/** Visits each cell from tail to head, with the way by which the snake came into it. */
export function walkSnake(
  game: GameState,
  snake: Snake,
  visit: (cell: Cell, wayIn: Direction) => void,
): void {
  let cell = { ...snake.tail };
  let way = snake.tailWay;
  visit(cell, way);
  for (let count = 1; count < snake.length; count++) {
    cell = nextCell(game, cell, way);
    visit(cell, way);
    way = wayOutOf(game, cell, way);
  }
}

/** Frees the tail's cell. The body must go on beyond it. */
export function pullTail(game: Draft, snake: Snake): void {
  const { tail, tailWay } = snake;
  snake.tail = nextCell(game, tail, tailWay);
  snake.tailWay = snake.length > 1 ? wayOutOf(game, snake.tail, tailWay) : tailWay;
  setTile(game, tail, 'free');
}

/** Adds cells over the next moves, or takes them off the tail at once. One cell always stays. */
export function resize(game: Draft, snake: Snake, cells: number): void {
  snake.growth += cells;
  for (; snake.growth < 0 && snake.length > 1; snake.growth++) {
    pullTail(game, snake);
    snake.length--;
  }
  snake.growth = Math.max(0, snake.growth);
}
