'use client';

import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { GameStore, GameStoreState } from './types.js';

export const StoreContext = /* @__PURE__ */ createContext<GameStore | null>(null);

export function useGameStore(user: string): GameStore {
  const store = useContext(StoreContext);
  if (!store) throw new Error(`${user} must be used inside <SnakeProvider> or <SnakeGame>.`);
  return store;
}

/** Reads a slice of the game around this component, and renders again when that slice changes. */
export const useSnakeGame = <T>(selector: (state: GameStoreState) => T): T =>
  useStore(useGameStore('useSnakeGame'), selector);
