import { DIRECTIONS, sameCell } from '../geometry.js';
import { isSegment, tileAt } from '../grid.js';
import { itemAt, itemById, nextCell } from '../items.js';
import { headingOf, snakeOf, snakesInTurn, snakesOf } from '../snake.js';
import type { Cause, Cell, Direction, GameState, Item, Snake } from '../types.js';
import { isReversal } from './turns.js';

/** What a snake is about to do, and what would come of it. */
export interface Move {
  snake: Snake;
  direction: Direction;
  target: Cell;
  item: Item | undefined;
  /** The points for a food there, which the other snake's meal on this tick does not change. */
  worth: number;
  /** The cells that it has to grow, this meal included. */
  growth: number;
  danger: Cause | null;
}

/** What would kill this snake in a cell, if every tail that can leave in time did. */
export function dangerAt(game: GameState, snake: Snake, cell: Cell): Cause | null {
  const tile = tileAt(game.grid, cell);
  if (typeof tile === 'string') return tile === 'wall' ? 'wall' : null;
  if (!isSegment(tile)) {
    const { cause, effect } = itemById(game, tile)!;
    return cause ?? (effect === 'solid' ? 'wall' : null);
  }
  const owner = snakeOf(game, tile.player)!;
  if (sameCell(cell, owner.tail) && !game.rules.solidTail && !owner.growth) return null;
  return tile.player === snake.player ? 'self' : 'snake';
}

function planMove(game: GameState, snake: Snake): Move {
  const direction = headingOf(snake);
  const target = nextCell(game, snake.head, direction);
  const item = itemAt(game, target);
  const isBonus = game.bonus !== null && sameCell(game.bonus.cell, target);
  const growth = snake.growth + (item?.isFood ? (item.grow ?? 1) : Number(isBonus));
  const worth = item?.value ?? game.foodValue;
  return { snake, direction, target, item, worth, growth, danger: dangerAt(game, snake, target) };
}

/** Adds the crashes that come of two snakes moving at once. */
function judgePair(first: Move, second: Move): void {
  const pairs = [
    [first, second],
    [second, first],
  ] as const;
  for (const [own, other] of pairs) {
    const losesHeadOn =
      sameCell(own.target, other.target) && own.snake.length <= other.snake.length;
    if (losesHeadOn) own.danger ??= 'snake';
  }
  // A tail does not leave if its snake grows or crashes. One such crash can hold the other tail too.
  for (const [own, other] of [...pairs, ...pairs]) {
    const tailStays = other.danger !== null || other.growth > 0;
    if (tailStays && sameCell(own.target, other.snake.tail)) own.danger ??= 'snake';
  }
}

/** Each snake's next move. */
export function planMoves(game: GameState): Move[] {
  const moves = snakesInTurn(game).map((snake) => planMove(game, snake));
  if (moves[1]) judgePair(moves[0]!, moves[1]);
  return moves;
}

/** An item with a time leaves, and a computer's snake moves on or starts again. */
function willClear(game: GameState, cell: Cell): boolean {
  const tile = tileAt(game.grid, cell);
  return isSegment(tile) ? snakeOf(game, tile.player)!.isComputer : !!itemAt(game, cell)?.life;
}

/** Whether no person's snake has a way to go, now or later. */
export const isBoxedIn = (game: GameState): boolean =>
  snakesOf(game).every(
    (snake) =>
      snake.isComputer ||
      DIRECTIONS.every((direction) => {
        const cell = nextCell(game, snake.head, direction);
        const isShut = dangerAt(game, snake, cell) !== null && !willClear(game, cell);
        return isShut || isReversal(snake, direction);
      }),
  );
