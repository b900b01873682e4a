import { useState, useSyncExternalStore } from 'react';
import type { GameStore, GameStoreState } from '../store/types.js';

export const secondsPlayed = ({ game }: GameStoreState): number =>
  Math.floor(game.elapsedMs / 1000);

/**
 * The store's state as of the last change that a part shows. A plain move is not one, so it costs
 * the built-in parts one comparison between them, and no render.
 */
export function useScene(store: GameStore): GameStoreState {
  const [select] = useState(() => {
    let scene: GameStoreState;
    let lastSigns: unknown[] = [];
    return (state: GameStoreState): GameStoreState => {
      const { game, best, screen, bot, isHeld } = state;
      const { status, rules, food, bonus, foodValue } = game;
      const time = rules.levels && secondsPlayed(state);
      const signs = [status, rules, food, bonus, foodValue, time, best, screen, bot, isHeld];
      if (signs.some((sign, index) => sign !== lastSigns[index])) scene = state;
      lastSigns = signs;
      return scene;
    };
  });
  return useSyncExternalStore(
    store.subscribe,
    () => select(store.getState()),
    () => select(store.getInitialState()),
  );
}
