import { createGame } from '../engine/createGame.js';
import { toGameOptions } from './mergeRules.js';
import type { GameStoreOptions, GameStoreState } from './types.js';

export const seedFor = ({ seed }: GameStoreOptions): number =>
  seed ?? Math.floor(Math.random() * 2 ** 32);

/** The part of a store's state that belongs to one round. */
export const roundOf = (
  options: GameStoreOptions,
  seed: number | undefined,
): Pick<GameStoreState, 'game' | 'recording' | 'isRecord'> => ({
  game: createGame({ ...toGameOptions(options), seed }),
  recording: '',
  isRecord: false,
});
