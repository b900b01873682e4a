import type { Direction, Rules } from '../engine/types.js';
import type { Theme } from '../themes/types.js';

/**
 * What a player can ask for, with any device. Each applies only where it makes sense: `start` goes
 * on from a screen, a pause or an end, `restart` waits at the start, and `playAgain` does not.
 */
export type Command =
  | Direction
  | 'start'
  | 'pause'
  | 'resume'
  | 'restart'
  | 'playAgain'
  | 'quit'
  | 'faster'
  | 'slower'
  | 'yes'
  | 'no';

/** The keys for each command, as `KeyboardEvent.code` (a place) or `.key` (a character) values. */
export type KeyBindings = Partial<Record<Command, readonly string[]>>;

/** A whole game as plain JSON: rules, keys, screens and look. */
export interface Preset {
  /** They work in the bare engine too. */
  rules: Partial<Rules>;
  /** In place of the default keys. */
  keys?: KeyBindings;
  theme?: Theme;
  /** What the player steps through before the first round. */
  screens?: readonly ('welcome' | 'instructions')[];
  /** The end screen asks whether to play again; "no" leads back to the first screen. */
  askAgain?: boolean;
  /** The commands that get a button, in place of those that the rules call for. */
  buttons?: readonly Command[];
  /** `stacked` keeps the score above the board at any width; `aside` moves the overlay to the panel. */
  layout?: 'stacked' | 'aside';
  /** `false` makes the snake step from cell to cell. */
  smooth?: boolean;
}
