import { createContext, useContext, useSyncExternalStore } from 'react';
import type { GameStore, GameStoreState } from './types.js';

export const StoreContext = /* @__PURE__ */ createContext<GameStore | null>(null);

export function needsProvider(user?: string): never {
  throw new Error(`${user} must be used inside <SnakeProvider> or <SnakeGame>.`);
}

/** zustand's `useStore`, without the debugging aids that it would add to every app. */
export const useSlice = <T>(store: GameStore, selector: (state: GameStoreState) => T): T =>
  useSyncExternalStore(
    store.subscribe,
    () => selector(store.getState()),
    () => selector(store.getInitialState()),
  );

/** Reads a slice of the game around this component, and renders again when that slice changes. */
export const useSnakeGame = <T>(selector: (state: GameStoreState) => T): T =>
  useSlice(useContext(StoreContext) ?? needsProvider('useSnakeGame'), selector);
