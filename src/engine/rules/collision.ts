import { isDirection, sameCell } from '../geometry.js';
import { tileAt } from '../grid.js';
import type { Cause, Cell, GameState } from '../types.js';

/** What would kill the snake if its head entered this cell now. */
export function dangerAt(state: GameState, cell: Cell): Cause | null {
  const tile = tileAt(state.grid, cell);
  if (tile === 'wall') return 'wall';
  const tailLeavesInTime = sameCell(cell, state.tail) && !state.rules.solidTail;
  return isDirection(tile) && !tailLeavesInTime ? 'self' : null;
}
