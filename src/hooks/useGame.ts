import { createContext, useContext } from 'react';
import type { Sound } from '../behaviours/types.js';
import type { Binding } from '../input/bindings.js';
import type { Preset } from '../presets/types.js';
import type { StorageChoice } from '../store/storage.js';
import type { GameStore, GameStoreState } from '../store/types.js';
import { useSelected } from './useSelected.js';

/** What `<SnakeProvider>` gives the parts that a player acts through. */
export interface Game {
  store: GameStore;
  preset: Preset | undefined;
  bindings: Binding[];
  sound: Sound | undefined;
  storage: StorageChoice;
  /** The place among the `<Controls>` for the buttons of other parts. */
  slot: HTMLElement | null;
  setSlot: (slot: HTMLElement | null) => void;
}

export const GameContext = createContext<Game | null>(null);

/** `user` is named in the error if it is outside a provider. */
export function useGame(user = 'This part'): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error(`${user} must be inside <SnakeProvider>.`);
  return game;
}

/** Reads a slice of the game around this component, and renders again when that slice changes. */
export const useSnakeGame = <T>(selector: (state: GameStoreState) => T): T =>
  useSelected(useGame('useSnakeGame').store, selector);
