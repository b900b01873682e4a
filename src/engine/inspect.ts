import { sameCell, wrapCell } from './geometry.js';
import { isSegment, tileAt } from './grid.js';
import { itemById, itemsOf } from './items.js';
import { requireSnake, snakeOf, walkSnake } from './snake.js';
import type { Cell, GameState, Item, Player, Snake } from './types.js';

/** What `cellAt` can find. An `'item'` is a mode's, and is neither solid nor safe food. */
export type CellContent = 'head' | 'body' | 'food' | 'bonus' | 'wall' | 'item' | 'empty';

export const hasEnded = ({ status }: GameState): boolean => status === 'over' || status === 'won';

/** @internal Whether the move just made left this snake crashed. */
export const hasCrashed = (game: GameState, { player, cause }: Snake): boolean =>
  cause !== null && game.events.some((event) => event.type === 'crash' && event.player === player);

export const isSafeFood = (item: Item): boolean => item.isFood === true && item.effect === 'wanted';

/** A snake's cells, head first. Takes time in proportion to its length. */
export function snakeCells(state: GameState, player: Player = 0): Cell[] {
  const snake = requireSnake(state, player);
  const cells: Cell[] = [];
  walkSnake(state, snake, (cell) => cells.push(cell));
  return cells.reverse();
}

/** The cells of the food that is safe to eat now, oldest first. A bonus is in `state.bonus`. */
export const foodCells = (state: GameState): Cell[] =>
  itemsOf(state)
    .filter(isSafeFood)
    .map(({ cell }) => ({ ...cell }));

/** All that modes have put on the board, oldest first. */
export const itemCells = (state: GameState): Pick<Item, 'kind' | 'cell' | 'effect'>[] =>
  itemsOf(state)
    .filter((item) => item.kind !== 'food' || !isSafeFood(item))
    .map(({ kind, cell, effect }) => ({ kind, cell: { ...cell }, effect }));

/** What is in a cell. Just past the border that is a wall, or the far side if the edges wrap. */
export function cellAt(state: GameState, cell: Cell): CellContent {
  const wrapped = wrapCell(state.rules, cell);
  const tile = tileAt(state.grid, wrapped);
  if (typeof tile === 'string') return tile === 'free' || tile === 'sealed' ? 'empty' : tile;
  if (isSegment(tile))
    return sameCell(wrapped, snakeOf(state, tile.player)!.head) ? 'head' : 'body';
  const item = itemById(state, tile)!;
  if (item.effect === 'solid') return 'wall';
  return isSafeFood(item) ? 'food' : 'item';
}
