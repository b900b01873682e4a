import { isPlainObject, messageOf, refuse } from '../checks.js';
import { resolveOptions, type Setup } from '../createGame.js';
import { withoutPreset, type PresetOptions } from '../mergeRules.js';
import { outcomeOf, type Outcome } from '../outcome.js';
import type { Position, ResolvedRules } from '../types.js';
import { createCanonicalRecorder } from './canonical.js';
import { decodeReplay } from './decode.js';
import { loadTape, playTape, requireEnded, requireSetup } from './play.js';
import { encodeReplay } from './record.js';

/** What playing a replay showed, or why it was refused. */
export type Verdict =
  | ({
      ok: true;
      steps: number;
      rules: ResolvedRules;
      seed: number;
      /** The start, if it was laid out by hand. */
      position: Position | null;
      /** The round's canonical text, which all texts of the same round share. */
      replay: string;
    } & Outcome)
  | { ok: false; reason: string };

function readExpected(expected: PresetOptions | undefined): Setup | undefined {
  if (expected === undefined) return undefined;
  if (!isPlainObject(expected)) refuse('expected', "a game's options, or undefined", expected);
  return resolveOptions(withoutPreset(expected));
}

/**
 * Works out a round's result by playing its replay. It never throws.
 *
 * `expected` takes the options of the game that you accept. What it leaves out must be the default,
 * except that without a `seed` any will do.
 */
export function verifyReplay(text: string, expected?: PresetOptions): Verdict {
  try {
    const wanted = readExpected(expected);
    const replay = decodeReplay(text, wanted?.modes ?? []);
    if (wanted) requireSetup(replay.setup, { ...wanted, seed: expected?.seed });

    const canonical = createCanonicalRecorder();
    const game = playTape(loadTape(replay), canonical.note);
    requireEnded(game);
    const { steps, givenRules: rules, seed, position } = game;
    const canonicalText = encodeReplay(game, canonical.recording());
    return { ok: true, ...outcomeOf(game), steps, rules, seed, position, replay: canonicalText };
  } catch (error) {
    return { ok: false, reason: messageOf(error) };
  }
}
