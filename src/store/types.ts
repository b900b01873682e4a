import type { StoreApi } from 'zustand/vanilla';
import type { Mode } from '../engine/modes/types.js';
import type { Recording } from '../engine/replay/record.js';
import type { GameAction, GameOptions, GameState, Player } from '../engine/types.js';
import type { Preset } from '../presets/types.js';
import type { Choices } from './choices.js';
import type { Command } from './commands.js';
import type { Config } from './config.js';

/** What `createGameStore` takes. */
export interface GameStoreOptions extends GameOptions {
  /** A whole game: rules, keys, screens and look. `rules` wins over the preset's. */
  preset?: Preset | undefined;
}

/** All that a board needs to draw a round, be it played or replayed. */
export interface Shown {
  game: GameState;
  /** @internal The code, texts and pictures of the game's modes. */
  modes: readonly Mode[];
  /** @internal A timer moves the game, so the next move can be foreseen. */
  hasClock: boolean;
  /** @internal The round runs, but the clock gives the player time to react. */
  isLeadingIn: boolean;
}

/** A store that can only be read. */
export type Source<State> = Pick<StoreApi<State>, 'getState' | 'getInitialState' | 'subscribe'>;

/** The autopilot at the controls. It takes the ticks and commands, and its rounds count for nothing. */
export interface Demo {
  tick: (game: GameState) => GameState;
  send: (command: Command) => boolean;
}

/** Hears of each change once and in order, after the page has seen it. It is free to dispatch. */
export type Watcher = (now: GameStoreState, before: GameStoreState) => void;

/** What a store holds, and what `useSnakeGame` selects from. */
export interface GameStoreState extends Shown {
  /** The best score under these rules and modes. */
  best: number;
  /** Whether this round has beaten the best score before it. */
  isRecord: boolean;
  /** Applies an action of the engine. */
  dispatch: (action: GameAction) => void;
  /** Does what a key or button for this command does. Returns whether it applied. */
  send: (command: Command, player?: Player) => boolean;

  /** @internal The one way in which the state changes. */
  update: (change: Partial<GameStoreState>) => void;
  /** @internal Returns what removes the watcher. */
  watch: (watcher: Watcher) => () => void;
  /** @internal The game as the host gave it. */
  hostConfig: Config;
  /** @internal The game in force, with the player's choices. */
  config: Config;
  /** @internal Choices that wait for the next round. */
  nextConfig: Config | null;
  /** @internal What the player has picked in `<Settings>`. */
  choices: Choices;
  /** @internal False for a round that began under another `storage`. */
  countsForBest: boolean;
  /** @internal */
  recording: Recording;
  /** @internal How many of the preset's screens the player has passed. */
  screensPassed: number;
  /** @internal A command, and not the host's `dispatch`, last started or resumed the round. */
  isSummoned: boolean;
  /** @internal When a move last ended a round, by `Date.now()`. */
  endedAt: number | null;
  /** @internal An error in a mode ended the round. */
  hasFailed: boolean;
  /** @internal Rounds won by each of two snakes. */
  tally: readonly [number, number];
  /** @internal The host's `paused` prop. */
  isHeld: boolean;
  /** @internal How much of the board can be seen. */
  sight: 'clear' | 'partial' | 'none';
  /** @internal What the player last used, once that is known. */
  device: 'keys' | 'touch' | 'gamepad' | null;
  /** @internal */
  demo: Demo | null;
}

/** One game's zustand store. */
export type GameStore = StoreApi<GameStoreState>;
