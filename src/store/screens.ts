// A preset's screens are no statuses of the engine: the game is ready all through them.
import type { Screen } from '../presets/types.js';
import type { GameStoreState } from './types.js';

export const FIRST_SCREEN = { screensPassed: 0 };
export const PAST_SCREENS = { screensPassed: Infinity };

const screensLeft = ({ game, config, screensPassed }: GameStoreState): readonly Screen[] =>
  game.status === 'ready' ? (config.options.preset?.screens?.slice(screensPassed) ?? []) : [];

export const screenOf = (state: GameStoreState): Screen | undefined => screensLeft(state)[0];

export const hasNextScreen = (state: GameStoreState): boolean => screensLeft(state).length > 1;

export const nextScreen = ({ screensPassed }: GameStoreState): typeof FIRST_SCREEN => ({
  screensPassed: screensPassed + 1,
});
