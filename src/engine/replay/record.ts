import { DIRECTIONS } from '../geometry.js';
import { fingerprint } from '../random.js';
import type { GameAction, GameState } from '../types.js';
import { LONG_WAIT, LONG_WAIT_TICKS, PLAIN_ACTIONS, SYMBOLS, VERSION } from './format.js';

/** The inputs of a round so far, and the ticks since the last of them. */
export interface Recording {
  inputs: string;
  ticks: number;
}

export const BLANK_RECORDING: Recording = { inputs: '', ticks: 0 };

const write = (inputs: string, symbol: number): Recording => ({
  inputs: inputs + SYMBOLS.charAt(symbol),
  ticks: 0,
});

const withTicksSpelledOut = ({ inputs, ticks }: Recording): string =>
  inputs + SYMBOLS.charAt(LONG_WAIT + 1).repeat(ticks);

/** Adds an action that changed the game. */
export function record(recording: Recording, action: GameAction): Recording {
  const { inputs, ticks } = recording;
  switch (action.type) {
    case 'tick':
      return ticks + 1 < LONG_WAIT_TICKS ? { inputs, ticks: ticks + 1 } : write(inputs, LONG_WAIT);
    case 'turn':
      return write(inputs, 4 * ticks + DIRECTIONS.indexOf(action.direction));
    case 'faster':
    case 'slower':
    case 'quit':
      return write(
        withTicksSpelledOut(recording),
        LONG_WAIT + 1 + PLAIN_ACTIONS.indexOf(action.type),
      );
    case 'restart':
      return BLANK_RECORDING;
    default:
      return recording;
  }
}

export function encodeReplay({ rules, seed, position }: GameState, recording: Recording): string {
  const header = btoa(JSON.stringify([Object.values(rules), seed, position]))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  const body = [VERSION, header, withTicksSpelledOut(recording)].join('.');
  return `${body}.${fingerprint(body)}`;
}
