import type { ComponentType } from 'react';
import type { Bot } from '../engine/autopilot/createAutopilot.js';
import type { Cause, GameState } from '../engine/types.js';
import type { Bindings } from '../input/bindings.js';
import type { ScoreStorage } from '../store/bestScores.js';
import type { GameStore } from '../store/types.js';

/** How a round ended. */
export interface GameResult {
  score: number;
  /** `null` after a win. */
  cause: Cause | null;
  won: boolean;
  /** The whole round as URL-safe text, for `verifyReplay` and `<SnakeReplay>`. */
  replay: string;
}

/** How the game behaves in its page. Callbacks come once per event of the player's own rounds. */
export interface BehaviourProps {
  /** `'manual'`: only dispatched ticks move the game, for stories and tests. */
  clock?: 'interval' | 'manual';
  /** Keys act while the game has `'focus'`, anywhere on the `'page'`, or are `'off'`. */
  keyboard?: 'focus' | 'page' | 'off';
  /** While true the player cannot start or resume. When it turns false the game waits for them. */
  paused?: boolean;
  /** `false`: pause only in a hidden tab, and not when out of view or out of focus. */
  autoPause?: boolean;
  /** Focuses the board on mount. */
  autoFocus?: boolean;
  /** Where best scores are kept: `localStorage` by default, `false` for memory only. */
  storage?: ScoreStorage | false;
  /** Plays until the visitor joins in: `createAutopilot`, or any function that makes a bot. */
  autopilot?: () => Bot;
  /** Sound effects, with a mute button: the imported `beeps`. */
  sound?: ComponentType;
  /** A round began. */
  onStart?: (game: GameState) => void;
  /** The snake ate a food or a bonus. */
  onEat?: (game: GameState) => void;
  /** A round was lost, quit or won. */
  onGameOver?: (result: GameResult) => void;
  /** `game.status` changed. */
  onStatusChange?: (game: GameState) => void;
}

/** One job that a mounted game does for its host. It gets the newest props, and returns its clean-ups. */
export type Duty = (
  store: GameStore,
  root: HTMLElement,
  props: BehaviourProps & { bindings: Bindings },
) => (() => unknown)[];
