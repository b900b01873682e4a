import type { ComponentType } from 'react';
import type { Bot } from '../engine/autopilot/createAutopilot.js';
import type { Outcome } from '../engine/outcome.js';
import type { GameState, Meal, Optional } from '../engine/types.js';
import type { Binding } from '../input/bindings.js';
import type { Stop } from '../input/dom.js';
import type { ScoreStorage } from '../store/storage.js';
import type { GameStore } from '../store/types.js';

/** How a round ended. */
export interface GameResult extends Outcome {
  /** The whole round as URL-safe text, for `verifyReplay` and `<SnakeReplay>`. */
  replay: string;
  length: number;
  elapsedMs: number;
}

/** For the `sound` prop: the imported `beeps`, or what `createSound` makes. */
export interface Sound {
  /** @internal */
  play: Behaviour;
  /** @internal */
  MuteButton: ComponentType;
}

/** How the game behaves in its page. Callbacks come once per event of the player's own rounds. */
export interface BehaviourOptions {
  /** `'manual'`: only dispatched ticks move the game, for stories and tests. */
  clock: 'interval' | 'manual';
  /** Keys act while the game has `'focus'`, anywhere on the `'page'`, or are `'off'`. */
  keyboard: 'focus' | 'page' | 'off';
  /** While true the player cannot start or resume. When it turns false the game waits for them. */
  paused: boolean;
  /** `false`: pause only in a hidden tab, and not when out of view or out of focus. */
  autoPause: boolean;
  /** Focuses the board on mount. */
  autoFocus: boolean;
  /** Where best scores are kept: `localStorage` by default, `false` for memory only. */
  storage: ScoreStorage | false;
  /** Plays until the visitor joins in: `createAutopilot`, or any function that makes a bot. */
  autopilot: () => Bot;
  /** Sound effects, with a mute button: the imported `beeps`, or what `createSound` makes. */
  sound: Sound;
  /** A round began. */
  onStart: (game: GameState) => void;
  /** A player's snake ate a food or a bonus. */
  onEat: (game: GameState, meal: Meal) => void;
  /** A round was lost, quit or won. */
  onGameOver: (result: GameResult) => void;
  /** `game.status` changed. */
  onStatusChange: (game: GameState) => void;
}

/** A game in a page. */
export interface MountedGame {
  store: GameStore;
  root: HTMLElement;
  /** The props as they are now. */
  props: () => Optional<BehaviourOptions> & { bindings: Binding[] };
}

/** One thing that a game does while it is mounted. It returns what stops it. */
export type Behaviour = (game: MountedGame) => Stop[];
