// Version 1 of the replay text, as docs/replays.md describes it. Stored replays depend on all of it.

export const VERSION = '1';

/** The turns, then the other actions that a replay holds. */
export const INPUTS: readonly string[] = [
  'right',
  'down',
  'left',
  'up',
  'tick',
  'faster',
  'slower',
  'quit',
];
export const TICK = 4;

/**
 * A symbol below this one is `4 × ticks + turn`. This one is `LONG_WAIT_TICKS` ticks, and those
 * above it are the other inputs, from `TICK` on.
 */
export const LONG_WAIT = 56;
export const LONG_WAIT_TICKS = 14;

/** A symbol is written as one base64 digit. */
export const digitOf = (symbol: number): string => btoa(String.fromCharCode(symbol * 4))[0]!;
