import { draftOf, tell } from '../draft.js';
import { power } from '../power.js';
import type { Draft, GameState, Rules } from '../types.js';

/** The row of the speed table that has the rules' tick, or else the rules' own values. */
export function firstPace({ speeds, tickMs, foodValue }: Rules): Draft['basePace'] {
  const row = speeds?.find((speed) => speed.tickMs === tickMs);
  return { tickMs, foodValue: row?.foodValue ?? foodValue, tickScale: 1 };
}

/** Works out the level, the tick and a food's worth from the speed and the meals so far. */
export function applyPace(game: Draft): void {
  const { levels } = game.rules;
  const { foodValue, tickScale } = game.basePace;
  let { tickMs } = game.basePace;
  if (levels) {
    const level = 1 + Math.floor(game.meals / levels.every);
    if (level > game.level) tell(game, { type: 'level', level });
    game.level = level;
    const quickened = Math.round(tickMs * power(levels.tickFactor, level - 1));
    tickMs = Math.min(tickMs, Math.max(levels.minTickMs, quickened));
  }
  game.foodValue = foodValue * game.level;
  game.tickMs = tickMs * tickScale;
}

/** Moves one row along the speed table, which is sorted from slow to fast. */
export function changeSpeed(state: GameState, way: 'faster' | 'slower'): GameState {
  const now = state.basePace.tickMs;
  const speeds = state.rules.speeds ?? [];
  const speed =
    way === 'faster'
      ? speeds.find(({ tickMs }) => tickMs < now)
      : speeds.filter(({ tickMs }) => tickMs > now).at(-1);
  if (!speed) return state;
  const game = draftOf(state);
  game.basePace = { ...state.basePace, ...speed };
  applyPace(game);
  return game;
}
