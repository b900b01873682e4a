import { setTile } from '../grid.js';
import type { Draft } from '../types.js';
import { drawFreeCell, refillFood } from './food.js';

/** After a meal: puts out a bonus if one is due. */
export function offerBonus(game: Draft): void {
  const rule = game.rules.bonus;
  if (!rule || game.bonus || game.meals % rule.every) return;
  const cell = drawFreeCell(game);
  if (!cell) return;
  setTile(game, cell, 'bonus');
  game.bonus = { cell, ticksLeft: rule.ticks, value: rule.value };
}

/** After a tick: runs the bonus down, and takes it away when its time is up. */
export function ageBonus(game: Draft): void {
  const rule = game.rules.bonus;
  if (!rule || !game.bonus) return;
  const { cell } = game.bonus;
  const ticksLeft = game.bonus.ticksLeft - 1;
  if (ticksLeft) {
    game.bonus = { cell, ticksLeft, value: Math.ceil((rule.value * ticksLeft) / rule.ticks) };
  } else {
    game.bonus = null;
    setTile(game, cell, 'free');
    // The bonus may have held the last cell that food could take.
    refillFood(game);
  }
}
