import { createStore } from 'zustand/vanilla';
import { gameReducer } from '../engine/reducer.js';
import { record } from '../engine/replay/record.js';
import type { GameAction, GameState } from '../engine/types.js';
import { botTick } from './botTick.js';
import { runCommand } from './commands.js';
import { roundOf, seedFor } from './round.js';
import type { GameStore, GameStoreOptions, GameStoreState } from './types.js';

function nextGame({ game, bot, isHeld, options }: GameStoreState, action: GameAction): GameState {
  const { type } = action;
  if (isHeld && (type === 'start' || type === 'resume')) return game;
  if (bot && type === 'tick' && game.status === 'running') return botTick(game, bot);
  return gameReducer(
    game,
    type === 'restart' ? { type, seed: action.seed ?? seedFor(options) } : action,
  );
}

/** A store that has drawn nothing at random yet, so that a server and a browser make the same. */
export const createUnshuffledStore = (options: GameStoreOptions): GameStore =>
  createStore((set, get, store) => {
    // Watchers say which calls a change makes due. Those come after all subscribers have seen it,
    // once each and in order, so a host's callback is free to dispatch or to throw.
    const due: (() => void)[] = [];
    const callDue = (): void => {
      try {
        due[0]?.();
      } finally {
        if (due.shift()) callDue();
      }
    };
    const commit = (change: Partial<GameStoreState>): void => {
      const before = get();
      const isIdle = !due.length;
      for (const watcher of before.watchers) watcher({ ...before, ...change }, before, due);
      try {
        set(change);
      } finally {
        if (isIdle) callDue();
      }
    };

    return {
      ...roundOf(options, options.seed),
      best: 0,
      options,
      screen: 0,
      watchers: new Set(),

      dispatch(action) {
        const state = get();
        const game = nextGame(state, action);
        if (game === state.game) return;
        const beatsBest = !state.bot && game.score > state.best;
        commit({
          game,
          recording: record(state.recording, action),
          best: beatsBest ? game.score : state.best,
          isRecord: beatsBest || (state.isRecord && game.score > 0),
          screen: action.type === 'start' ? Infinity : state.screen,
        });
      },

      send: (command) => runCommand(store, command),

      configure(options) {
        commit({ ...roundOf(options, seedFor(options)), options, screen: 0, best: 0 });
      },
    };
  });

/** A store for one game, to drive it from outside: pass it as the `store` prop. */
export function createGameStore(options: GameStoreOptions = {}): GameStore {
  const store = createUnshuffledStore(options);
  // Server rendering and hydration read the store's initial state, which keeps the fixed seed.
  store.getState().dispatch({ type: 'restart' });
  return store;
}
