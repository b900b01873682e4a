// Version 1 of the replay text, as docs/replays.md describes it. Stored replays depend on all of it.

export const VERSION = '1';

/** Each character of the inputs stands for its index here. */
export const SYMBOLS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** Symbols below `LONG_WAIT` are `4 × ticks + direction`: so many ticks, then a turn. */
export const LONG_WAIT = 56;
export const LONG_WAIT_TICKS = 14;

/** The symbols that follow `LONG_WAIT`, one action each. */
export const PLAIN_ACTIONS: readonly ('tick' | 'faster' | 'slower' | 'quit')[] = [
  'tick',
  'faster',
  'slower',
  'quit',
];
