import type { StoreApi } from 'zustand/vanilla';
import type { Bot } from '../engine/autopilot/createAutopilot.js';
import type { Recording } from '../engine/replay/record.js';
import type { GameAction, GameOptions, GameState } from '../engine/types.js';
import type { Command, Preset } from '../presets/types.js';

/** What `createGameStore` takes. */
export interface GameStoreOptions extends GameOptions {
  /** A whole game: rules, keys, screens and look. `rules` wins over the preset's. */
  preset?: Preset;
}

/** What a store holds, and what `useSnakeGame` selects from. */
export interface GameStoreState {
  game: GameState;
  /** The best score under these rules. */
  best: number;
  /** Whether this round has beaten the best score before it. */
  isRecord: boolean;
  /** Applies an action of the engine. */
  dispatch: (action: GameAction) => void;
  /** Does what a key or button for this command does. Returns whether it applied. */
  send: (command: Command) => boolean;
  /** @internal */
  options: GameStoreOptions;
  /** @internal Starts a new game. */
  configure: (options: GameStoreOptions) => void;
  /** @internal */
  recording: Recording;
  /** @internal How many of the preset's screens the player has passed. */
  screen: number;
  /** @internal The host's `paused` prop. */
  isHeld?: boolean;
  /** @internal Nobody can see the game. */
  isAway?: boolean;
  /** @internal Who plays until the visitor joins in. */
  bot?: Bot;
  /** @internal Each adds the calls that a change makes due. */
  watchers: Set<Watcher>;
}

export type Watcher = (now: GameStoreState, before: GameStoreState, due: (() => void)[]) => void;

/** One game's zustand store. */
export type GameStore = StoreApi<GameStoreState>;
