// The replay text, as docs/replays.md describes it. Stored replays depend on all of it.
import type { Direction, GameAction, Rules } from '../types.js';

/**
 * The rules in a header, in order. This list is frozen: a header of version 1 or 2 has these 16
 * values and no others, so a new rule needs a new version for the games that turn it on.
 */
export const HEADER_RULES = [
  'width',
  'height',
  'edges',
  'tickMs',
  'foodCount',
  'foodValue',
  'maze',
  'startLength',
  'startDirection',
  'startArea',
  'stepOnTurn',
  'solidTail',
  'peaceful',
  'speeds',
  'levels',
  'bonus',
] as const satisfies readonly (keyof Rules)[];

export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** A digit below `LONG_WAIT` is 4 × the ticks before a turn, plus the place of that turn here. */
export const TURNS: readonly Direction[] = ['right', 'down', 'left', 'up'];

export const LONG_WAIT = 56;
export const LONG_WAIT_TICKS = 14;

/** The digits after `LONG_WAIT`. */
export const SINGLES = [
  'tick',
  'faster',
  'slower',
  'quit',
] as const satisfies readonly GameAction['type'][];

/** From version 2: the turn in the next digit is the second player's. */
export const SECOND_PLAYER = 61;
