import { useRef } from 'react';
import { useSlice } from '../store/context.js';
import type { GameStore, GameStoreState } from '../store/types.js';

export const secondsPlayed = ({ game }: GameStoreState): number =>
  Math.floor(game.elapsedMs / 1000);

/**
 * The store's state as of the last change that a part shows. A plain move is not one, so it costs
 * the built-in parts one comparison between them, and no render.
 */
export function useScene(store: GameStore): GameStoreState {
  const last = useRef<{ state?: GameStoreState; signs: unknown[] }>({ signs: [] });
  return useSlice(store, (state) => {
    const { game, best, screen, bot, isHeld } = state;
    const { status, rules, food, bonus } = game;
    const signs = [
      status,
      rules,
      food,
      bonus,
      game.foodValue,
      best,
      screen,
      bot,
      isHeld,
      rules.levels && secondsPlayed(state),
      state === store.getInitialState(),
    ];
    if (signs.some((sign, index) => sign !== last.current.signs[index]))
      last.current = { state, signs };
    return last.current.state!;
  });
}
