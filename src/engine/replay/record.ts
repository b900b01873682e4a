import { fingerprint } from '../random.js';
import type { GameAction, GameState } from '../types.js';
import { digitOf, INPUTS, LONG_WAIT, TICK, VERSION } from './format.js';

/** A round so far: for each action that changed it, one digit, its index in `INPUTS`. */
export type Recording = string;

export function record(recording: Recording, action: GameAction): Recording {
  if (action.type === 'restart') return '';
  const input = INPUTS.indexOf(action.type === 'turn' ? action.direction : action.type);
  return input < 0 ? recording : recording + input;
}

/** What one symbol stands for: a turn with the ticks before it, a long wait, or a single input. */
const PHRASE = /4{0,13}[0-3]|4{14}|./g;

function spell(phrase: string): string {
  const input = Number(phrase.at(-1));
  const ticks = phrase.length - 1;
  if (input < TICK) return digitOf(4 * ticks + input);
  return digitOf(ticks ? LONG_WAIT : LONG_WAIT + 1 + input - TICK);
}

export function encodeReplay({ rules, seed, position }: GameState, recording: Recording): string {
  const header = btoa(JSON.stringify([Object.values(rules), seed, position]));
  const body = `${VERSION}.${header}.${recording.replace(PHRASE, spell)}`
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `${body}.${fingerprint(body)}`;
}
