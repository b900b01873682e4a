import { useEffect, useRef } from 'react';
import { NO_CHOICES } from '../store/choices.js';
import type { Config } from '../store/config.js';
import { newGame } from '../store/rounds.js';
import type { GameStore } from '../store/types.js';

/** Starts a new game when the options come to mean another. A host's own store has no `config`. */
export function useConfig(store: GameStore, config: Config | undefined): void {
  const isShuffled = useRef(false);
  useEffect(() => {
    if (!config) return;
    const { hostConfig, update, dispatch } = store.getState();
    if (config.identity !== hostConfig.identity) {
      update({ ...newGame(config), hostConfig: config, choices: NO_CHOICES });
    } else if (!isShuffled.current) {
      // A server has rendered the first round with a fixed seed.
      dispatch({ type: 'restart' });
    }
    isShuffled.current = true;
  }, [store, config]);
}
