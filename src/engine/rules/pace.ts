import type { Draft, GameState } from '../types.js';

/** Works out the level, the tick and a food's worth from the speed and the meals so far. */
export function applyPace(game: Draft): void {
  const { levels } = game.rules;
  const { tickMs, foodValue } = game.basePace;
  game.level = levels ? 1 + Math.floor(game.meals / levels.every) : 1;
  game.foodValue = foodValue * game.level;
  game.tickMs = tickMs;
  if (levels) {
    const quickened = Math.round(tickMs * levels.tickFactor ** (game.level - 1));
    game.tickMs = Math.min(tickMs, Math.max(levels.minTickMs, quickened));
  }
}

/** Moves one row along the speed table, which is sorted from slow to fast. */
export function changeSpeed(state: GameState, way: 'faster' | 'slower'): GameState {
  const now = state.basePace.tickMs;
  const speed =
    way === 'faster'
      ? state.rules.speeds?.find(({ tickMs }) => tickMs < now)
      : state.rules.speeds?.findLast(({ tickMs }) => tickMs > now);
  if (!speed) return state;
  const game = { ...state, basePace: speed };
  applyPace(game);
  return game;
}
