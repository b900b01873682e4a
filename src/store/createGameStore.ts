import { createStore } from 'zustand/vanilla';
import { applyAction } from './actions.js';
import { NO_CHOICES } from './choices.js';
import { sendCommand } from './commands.js';
import { resolveConfig, type Config } from './config.js';
import { newGame } from './rounds.js';
import type { GameStore, GameStoreOptions, Watcher } from './types.js';

/** A store that has drawn nothing at random yet, so that a server and a browser make the same. */
export const createUnshuffledStore = (config: Config): GameStore =>
  createStore((set, get, store) => {
    const watchers = new Set<Watcher>();
    // A watcher may dispatch or throw. The others still hear of each change, in order.
    const due: (() => void)[] = [];
    const callDue = (): void => {
      try {
        due[0]?.();
      } finally {
        if (due.shift()) callDue();
      }
    };

    return {
      ...newGame(config, config.setup.seed),
      hostConfig: config,
      choices: NO_CHOICES,
      hasClock: false,
      isSummoned: false,
      isHeld: false,
      sight: 'clear',
      device: null,
      demo: null,

      dispatch: (action) => applyAction(store, action),
      send: (command, player) => sendCommand(store, command, player),

      update(change) {
        const before = get();
        const now = { ...before, ...change };
        const isIdle = !due.length;
        for (const watcher of watchers)
          due.push(() => watchers.has(watcher) && watcher(now, before));
        try {
          set(now, true);
        } finally {
          if (isIdle) callDue();
        }
      },

      watch(watcher) {
        watchers.add(watcher);
        return () => watchers.delete(watcher);
      },
    };
  });

/** A store for one game, to drive it from outside: pass it as the `store` prop. */
export function createGameStore(options: GameStoreOptions = {}): GameStore {
  const store = createUnshuffledStore(resolveConfig(options));
  // Server rendering and hydration read the store's initial state, which keeps the fixed seed.
  store.getState().dispatch({ type: 'restart' });
  return store;
}
