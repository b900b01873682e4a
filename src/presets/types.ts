import type { Optional, Rules } from '../engine/types.js';
import type { Command, KeyBindings } from '../store/commands.js';
import type { Theme } from '../themes/types.js';

/** What a player can be shown before the first round. */
export type Screen = 'welcome' | 'instructions';

/** A whole game as plain JSON: rules, keys, screens and look. */
export interface Preset extends Optional<{
  /** In place of the default keys. */
  keys: KeyBindings;
  theme: Theme;
  /** What the player steps through before the first round. */
  screens: readonly Screen[];
  /** The end screen asks whether to play again; "no" leads back to the first screen. */
  askAgain: boolean;
  /** The commands that get a button, in place of those that the rules call for. */
  buttons: readonly Command[];
  /**
   * `stacked`, the default, has a bar above the board. `side` stands a panel beside the board
   * where there is room, and `aside` moves the overlay into that panel too.
   */
  layout: 'stacked' | 'side' | 'aside';
  /** `false` makes the snake step from cell to cell. */
  smooth: boolean;
}> {
  /** They work in the bare engine too. */
  rules: Optional<Rules>;
}
