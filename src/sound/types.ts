import type { GameStore } from '../store/types.js';

/** Gives a mounted game its sound, and returns what takes it away again. */
export type Sound = (store: GameStore, root: HTMLElement) => () => void;
