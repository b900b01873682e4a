import { newRound, type Setup } from '../createGame.js';
import { hasEnded } from '../inspect.js';
import { namesOf } from '../modeList.js';
import { createGameReducer, type GameReducer } from '../reducer.js';
import type { GameAction, GameState } from '../types.js';
import type { Replay } from './decode.js';

/** A replay that is ready to be played. */
export interface Tape {
  start: GameState;
  actions: GameAction[];
  reduce: GameReducer;
}

export function loadTape({ setup, readActions }: Replay): Tape {
  const actions = readActions();
  const reduce = createGameReducer(setup.modes);
  return { start: reduce(newRound(setup), { type: 'start' }), actions, reduce };
}

/** Plays all the actions, and shows each of them to `visit` with the states around it. */
export function playTape(
  { start, actions, reduce }: Tape,
  visit: (action: GameAction, before: GameState, game: GameState) => void,
): GameState {
  return actions.reduce((before, action) => {
    if (hasEnded(before)) throw new Error('The replay goes on after its round has ended.');
    const game = reduce(before, action);
    visit(action, before, game);
    return game;
  }, start);
}

export function requireEnded(game: GameState): void {
  if (!hasEnded(game)) throw new Error('The replay stops before its round has ended.');
}

/** The mode whose options differ, or else the whole list that was wanted. */
function modesInWords(played: Setup, wanted: Pick<Setup, 'modes'>): string {
  const optionsIn = ({ modes }: typeof wanted, id: string): string | undefined =>
    JSON.stringify(modes.find((mode) => mode.id === id)?.options);
  const ids = wanted.modes.map(({ id }) => id);
  const odd = ids.find(
    (id) => optionsIn(played, id) && optionsIn(played, id) !== optionsIn(wanted, id),
  );
  return odd ? `${odd} had the options ${optionsIn(played, odd)?.slice(0, 80)}` : ids.join(', ');
}

/** Throws unless a replay has these options. Without a seed, any will do. */
export function requireSetup(
  played: Setup,
  wanted: Omit<Setup, 'seed'> & { seed: number | undefined },
): void {
  const pairs = {
    modes: [namesOf(played.modes), namesOf(wanted.modes)],
    rules: [played.rules, wanted.rules],
    seed: [played.seed, wanted.seed ?? played.seed],
    position: [played.position, wanted.position],
  };
  for (const [name, [got, expected]] of Object.entries(pairs)) {
    if (JSON.stringify(got) === JSON.stringify(expected)) continue;
    const ids = name === 'modes' ? ` (${modesInWords(played, wanted)})` : '';
    throw new Error(`The replay was not played with the expected ${name}${ids}.`);
  }
}
