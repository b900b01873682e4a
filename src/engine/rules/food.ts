import { spotOf } from '../geometry.js';
import { countFree, freeCellAt, withTile } from '../grid.js';
import { draw } from '../random.js';
import type { Cell, Draft } from '../types.js';

/** Puts a tile on a free cell, each as likely as the next. On a full board it does nothing. */
export function scatter(game: Draft, tile: 'food' | 'bonus'): Cell | undefined {
  const free = countFree(game.grid);
  if (!free) return;
  const cell = freeCellAt(game.grid, draw(game, free));
  game.grid = withTile(game.grid, cell, tile);
  return cell;
}

export function refillFood(game: Draft): void {
  while (game.food.length < game.rules.foodCount) {
    const cell = scatter(game, 'food');
    if (!cell) return;
    game.food = [...game.food, spotOf(game.rules.width, cell)];
  }
}
