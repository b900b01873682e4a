import { isPlainObject, refuse } from '../engine/checks.js';
import { resolveOptions, type Setup } from '../engine/createGame.js';
import { withoutPreset } from '../engine/mergeRules.js';
import { namesOf } from '../engine/modeList.js';
import { createGameReducer, type GameReducer } from '../engine/reducer.js';
import type { GameStoreOptions } from './types.js';

/** A game's options, checked and ready for rounds to be made from. */
export interface Config {
  options: GameStoreOptions;
  setup: Setup;
  reduce: GameReducer;
  /** The same for all options that mean the same game. */
  identity: string;
}

/** Throws an error that names the option at fault. It builds no board. */
export function resolveConfig(options: GameStoreOptions): Config {
  const given: unknown = options;
  if (!isPlainObject(given)) refuse('options', 'an object', given);
  const setup = resolveOptions(withoutPreset(options));
  const { rules, position, modes } = setup;
  const meaning = [rules, options.seed, position, namesOf(modes), options.preset?.screens];
  return { options, setup, reduce: createGameReducer(modes), identity: JSON.stringify(meaning) };
}

export const seedFor = ({ options }: Config): number =>
  options.seed ?? Math.floor(Math.random() * 2 ** 32);
