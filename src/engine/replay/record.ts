import { namesOf } from '../modeList.js';
import { fingerprint } from '../random.js';
import type { GameAction, GameState } from '../types.js';
import {
  DIGITS,
  HEADER_RULES,
  LONG_WAIT,
  LONG_WAIT_TICKS,
  SECOND_PLAYER,
  SINGLES,
  TURNS,
} from './format.js';

/** A round's inputs so far: their digits, and the ticks since then, which the next input spells. */
export interface Recording {
  digits: string;
  ticks: number;
}

export const BLANK_RECORDING: Recording = { digits: '', ticks: 0 };

const digitOf = (type: string): string | undefined => {
  const index = SINGLES.findIndex((single) => single === type);
  return index < 0 ? undefined : DIGITS[LONG_WAIT + 1 + index];
};

const spellAll = ({ digits, ticks }: Recording): string => digits + digitOf('tick')!.repeat(ticks);

/** Adds an action that changed the game. Starts and pauses leave no trace. */
export function record(recording: Recording, action: GameAction): Recording {
  const { digits, ticks } = recording;
  if (action.type === 'tick') {
    return ticks + 1 === LONG_WAIT_TICKS
      ? { digits: digits + DIGITS[LONG_WAIT], ticks: 0 }
      : { digits, ticks: ticks + 1 };
  }
  if (action.type === 'turn') {
    const player = action.player ? DIGITS[SECOND_PLAYER] : '';
    const turn = DIGITS[4 * ticks + TURNS.indexOf(action.direction)]!;
    return { digits: digits + player + turn, ticks: 0 };
  }
  const digit = digitOf(action.type);
  return digit ? { digits: spellAll(recording) + digit, ticks: 0 } : recording;
}

/** `btoa` takes only Latin-1, so JSON's own escapes stand for all that is not ASCII. */
function toBase64Url(value: unknown): string {
  const ascii = JSON.stringify(value).replace(
    /[^ -~]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return btoa(ascii).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function encodeReplay(game: GameState, recording: Recording): string {
  const { givenRules, seed, position, modes } = game;
  const start = [HEADER_RULES.map((name) => givenRules[name]), seed, position];
  const [version, header] = modes.length ? [2, [...start, namesOf(modes)]] : [1, start];
  const body = [version, toBase64Url(header), spellAll(recording)].join('.');
  return `${body}.${fingerprint(body)}`;
}
