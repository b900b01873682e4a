import { createGame } from '../createGame.js';
import { gameReducer, hasEnded } from '../reducer.js';
import type { Cause, GameOptions, GameState, Position, ResolvedRules } from '../types.js';
import { decodeReplay, messageOf, type Replay } from './decode.js';

/** What playing a replay showed, or why it was refused. */
export type Verdict =
  | {
      ok: true;
      score: number;
      cause: Cause | null;
      won: boolean;
      steps: number;
      rules: ResolvedRules;
      seed: number;
      /** The start, if it was laid out by hand. */
      position: Position | null;
    }
  | { ok: false; reason: string };

function checkExpected(game: GameState, expected: GameOptions): void {
  const wanted = createGame({ ...expected, seed: expected.seed ?? game.seed });
  for (const field of ['rules', 'seed', 'position'] as const) {
    if (JSON.stringify(game[field]) !== JSON.stringify(wanted[field])) {
      throw new Error(`The replay was not played with the expected ${field}.`);
    }
  }
}

/** Plays to the end, showing each state to `visit`. Throws unless the inputs are one whole round. */
export function playReplay(
  { start, actions }: Replay,
  visit?: (game: GameState, played: number) => void,
): GameState {
  let game = start;
  actions.forEach((action, index) => {
    if (hasEnded(game)) throw new Error('The replay goes on after its round has ended.');
    game = gameReducer(game, action);
    visit?.(game, index + 1);
  });
  if (!hasEnded(game)) throw new Error('The replay stops before its round has ended.');
  return game;
}

/**
 * Works out a round's result by playing its replay. It never throws.
 *
 * `expected` takes the options of the game that you accept. Rules that it leaves out must be the
 * defaults, and without a `position` there must be none; without a `seed`, any will do.
 */
export function verifyReplay(text: string, expected?: GameOptions): Verdict {
  try {
    const replay = decodeReplay(text);
    if (expected) checkExpected(replay.start, expected);
    const { score, cause, status, steps, rules, seed, position } = playReplay(replay);
    return { ok: true, score, cause, won: status === 'won', steps, rules, seed, position };
  } catch (error) {
    return { ok: false, reason: messageOf(error) };
  }
}
