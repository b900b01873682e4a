import { cellOf, isDirection, neighbour, sameCell, wrapCell } from './geometry.js';
import { tileAt } from './grid.js';
import type { Cell, Direction, GameState } from './types.js';

/** What `cellAt` can find. */
export type CellContent = 'head' | 'body' | 'food' | 'bonus' | 'wall' | 'empty';

/** The way from a cell of the snake to the next; for the head, the way it came in. */
export const onwardFrom = (state: GameState, cell: Cell): Direction =>
  tileAt(state.grid, cell) as Direction; // Callers pass cells of the snake, which hold directions.

export const hasEaten = (game: GameState, before: GameState): boolean =>
  game.bite !== null && game.bite !== before.bite;

/** The snake's cells, head first. Takes time in proportion to its length. */
export function snakeCells(state: GameState): Cell[] {
  let cell = { ...state.tail };
  const cells = [cell];
  while (cells.length < state.length) {
    cell = neighbour(state.rules, cell, onwardFrom(state, cell));
    cells.push(cell);
  }
  return cells.reverse();
}

/** The cells that hold food, oldest first. A bonus is in `state.bonus`. */
export const foodCells = (state: GameState): Cell[] =>
  state.food.map((spot) => cellOf(state.rules.width, spot));

/** What is in a cell. Just past the border that is a wall, or the far side if the edges wrap. */
export function cellAt(state: GameState, cell: Cell): CellContent {
  const wrapped = wrapCell(state.rules, cell);
  const tile = tileAt(state.grid, wrapped);
  if (isDirection(tile)) return sameCell(wrapped, state.head) ? 'head' : 'body';
  return tile === 'free' || tile === 'sealed' ? 'empty' : tile;
}
