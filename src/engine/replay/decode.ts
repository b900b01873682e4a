import { messageOf } from '../checks.js';
import { resolveOptions, type Setup } from '../createGame.js';
import { findMode } from '../modeList.js';
import type { Mode } from '../modes/types.js';
import { fingerprint } from '../random.js';
import type { GameAction, Player } from '../types.js';
import {
  DIGITS,
  HEADER_RULES,
  LONG_WAIT,
  LONG_WAIT_TICKS,
  SECOND_PLAYER,
  SINGLES,
  TURNS,
} from './format.js';

const MAX_LENGTH = 1_000_000;
/** By version. A tick with modes can cost many times a plain one. */
const MAX_STEPS: Partial<Record<string, number>> = { 1: 1_000_000, 2: 100_000 };

const TICK: GameAction = { type: 'tick' };

type Header = [unknown[], unknown, unknown, [string, number, unknown][]];

/** The options of a round, and all that was done to it after its start. */
export interface Replay {
  setup: Setup;
  /** Reads the inputs, which can wait until the options have been accepted. */
  readActions: () => GameAction[];
}

function readHeader(text: string, version: string, known: readonly Mode[]): Setup {
  // Cast: each value is checked below, and a header of another shape throws on the way there.
  const header = JSON.parse(atob(text.replaceAll('-', '+').replaceAll('_', '/'))) as Header;
  const [values, seed, position, names] = header;
  if (values.length !== HEADER_RULES.length) throw new Error('It has the wrong number of rules.');
  if (version !== '1' && !names.length) throw new Error('It names no mode.');
  const rules = Object.fromEntries(HEADER_RULES.map((name, index) => [name, values[index]]));
  // A start mark would have a board built for it, and no game writes one here.
  if (/[^#.\s,]/.test([rules.maze].join())) {
    throw new Error('Its maze has marks other than # and .');
  }
  const modes = (version === '1' ? [] : names).map(([id, version, options]) =>
    findMode(known, { id, version, options }).withOptions(options),
  );
  return resolveOptions({ rules, seed, position, modes });
}

function readInputs(text: string, { rules, modes }: Setup, maxSteps: number): GameAction[] {
  const hasTwoPlayers = modes.some(({ definition }) => definition.secondSnake === 'person');
  const actions: GameAction[] = [];
  let player: Player = 0;
  let steps = 0;
  const wait = (ticks: number): void => {
    for (let count = 0; count < ticks; count++) actions.push(TICK);
    steps += ticks;
  };

  for (const mark of text) {
    const digit = DIGITS.indexOf(mark);
    const single = SINGLES[digit - LONG_WAIT - 1];
    if (digit >= 0 && digit < LONG_WAIT) {
      wait(digit >> 2);
      actions.push({ type: 'turn', direction: TURNS[digit % 4]!, player });
      steps += Number(rules.stepOnTurn);
    } else if (digit === LONG_WAIT) wait(LONG_WAIT_TICKS);
    else if (single === 'tick') wait(1);
    else if (single) actions.push({ type: single });
    else if (digit !== SECOND_PLAYER || !hasTwoPlayers) {
      throw new Error('The replay is garbled: it has an unknown input.');
    }
    player = digit === SECOND_PLAYER ? 1 : 0;
    if (steps > maxSteps) throw new Error(`The replay is longer than ${maxSteps} steps.`);
  }
  return actions;
}

/** Reads a replay without building its board. Throws an error that says what is wrong with it. */
export function decodeReplay(text: unknown, known: readonly Mode[]): Replay {
  if (typeof text !== 'string') throw new Error('The replay is not a string.');
  if (text.length > MAX_LENGTH) throw new Error('The replay is larger than 1 MB.');
  const [version = '', header = '', inputs = '', checksum, excess] = text.trim().split('.', 5);
  if (!/^\d{1,4}$/.test(version)) throw new Error('The text is not a replay.');
  const maxSteps = MAX_STEPS[version];
  if (!maxSteps) throw new Error(`The replay has the unknown version ${version}.`);
  if (excess !== undefined || checksum !== fingerprint([version, header, inputs].join('.'))) {
    throw new Error('The replay is cut short or garbled: its checksum does not match.');
  }
  try {
    const setup = readHeader(header, version, known);
    return { setup, readActions: () => readInputs(inputs, setup, maxSteps) };
  } catch (cause) {
    throw new Error(`The replay's header cannot be used: ${messageOf(cause)}`, { cause });
  }
}
