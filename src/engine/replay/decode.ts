import { createGame } from '../createGame.js';
import { isDirection } from '../geometry.js';
import { fingerprint } from '../random.js';
import { gameReducer } from '../reducer.js';
import type { GameAction, GameState, Position, Rules } from '../types.js';
import { digitOf, INPUTS, LONG_WAIT, LONG_WAIT_TICKS, TICK, VERSION } from './format.js';

const MAX_LENGTH = 1_000_000;
const MAX_STEPS = 1_000_000;

/** The header lists the rules' values in this order. A new rule goes at the end, off by default. */
const RULE_ORDER: readonly (keyof Rules)[] = [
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
];

type Header = [unknown[], number, Position];

/** A round as it was just after its start, and all that was then done to it. */
export interface Replay {
  start: GameState;
  actions: GameAction[];
}

function readHeader(text: string): GameState {
  // Cast: createGame checks each value, and a header of another shape throws on the way there.
  const header = JSON.parse(atob(text.replaceAll('-', '+').replaceAll('_', '/'))) as Header;
  const [values, seed, position] = header;
  if (values.length !== RULE_ORDER.length) throw new Error('it has the wrong number of rules');
  const rules = Object.fromEntries(RULE_ORDER.map((name, index) => [name, values[index]]));
  return createGame({ rules, seed, position });
}

// Cast: INPUTS holds directions and then types of action.
const toAction = (name: string): GameAction =>
  isDirection(name) ? { type: 'turn', direction: name } : ({ type: name } as GameAction);

/** None for a symbol that this version does not use. */
function actionsOf(symbol: number): GameAction[] {
  const ticks = (count: number): number[] => Array<number>(count).fill(TICK);
  let inputs = [TICK + symbol - LONG_WAIT - 1];
  if (symbol < LONG_WAIT) inputs = [...ticks(symbol >> 2), symbol % 4];
  if (symbol === LONG_WAIT) inputs = ticks(LONG_WAIT_TICKS);
  return inputs.flatMap((input) => INPUTS[input] ?? []).map(toAction);
}

function readInputs(text: string, { stepOnTurn }: Rules): GameAction[] {
  const meanings = new Map(
    Array.from({ length: 64 }, (_, symbol) => [digitOf(symbol), actionsOf(symbol)]),
  );
  const actions: GameAction[] = [];
  let steps = 0;
  for (const mark of text) {
    const meaning = meanings.get(mark);
    if (!meaning?.length) throw new Error('The replay is garbled: it has an unknown input.');
    for (const action of meaning) {
      actions.push(action);
      if (action.type === 'tick' || (stepOnTurn && action.type === 'turn')) steps++;
    }
    if (steps > MAX_STEPS) throw new Error(`The replay is longer than ${MAX_STEPS} steps.`);
  }
  return actions;
}

/** Reads a replay without playing it. Throws an error that says what is wrong with the text. */
export function decodeReplay(text: unknown): Replay {
  if (typeof text !== 'string') throw new Error('The replay is not a string.');
  if (text.length > MAX_LENGTH) throw new Error('The replay is larger than 1 MB.');
  const [version = '', header = '', inputs = '', checksum, excess] = text.trim().split('.', 5);
  if (!/^\d{1,4}$/.test(version)) throw new Error('The text is not a replay.');
  if (version !== VERSION) throw new Error(`The replay has the unknown version ${version}.`);
  if (excess !== undefined || checksum !== fingerprint([version, header, inputs].join('.'))) {
    throw new Error('The replay is cut short or garbled: its checksum does not match.');
  }
  let game: GameState;
  try {
    game = readHeader(header);
  } catch (cause) {
    throw new Error(`The replay's header is garbled: ${messageOf(cause)}`, { cause });
  }
  return { start: gameReducer(game, { type: 'start' }), actions: readInputs(inputs, game.rules) };
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : 'an unknown error';
