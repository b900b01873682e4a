import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { GameStore, GameStoreState } from './types.js';

export const GameContext = /* @__PURE__ */ createContext<{ store: GameStore } | null>(null);

/** `user` is named in the error if it is outside a provider. */
export function useGameContext(user?: string): { store: GameStore } {
  const context = useContext(GameContext);
  if (!context) throw new Error(`${user} must be inside <SnakeProvider>.`);
  return context;
}

/** Reads a slice of the game around this component, and renders again when that slice changes. */
export const useSnakeGame = <T>(selector: (state: GameStoreState) => T): T =>
  useStore(useGameContext('useSnakeGame').store, selector);
