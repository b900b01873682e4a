import { countFree, freeCellAt } from '../grid.js';
import { setItem } from '../items.js';
import { draw } from '../random.js';
import type { Cell, Draft } from '../types.js';

/** A free cell, each as likely as the next, or none on a full board. */
export function drawFreeCell(game: Draft): Cell | undefined {
  const free = countFree(game.grid);
  return free ? freeCellAt(game.grid, draw(game, free)) : undefined;
}

export function putFood(game: Draft, cell: Cell): void {
  const id = game.items.lastId + 1;
  setItem(game, id, { id, kind: 'food', cell, effect: 'wanted', isFood: true });
}

export function refillFood(game: Draft): void {
  while (game.foodSupply === 'on' && game.items.foods < game.rules.foodCount) {
    const cell = drawFreeCell(game);
    if (!cell) return;
    putFood(game, cell);
  }
}
