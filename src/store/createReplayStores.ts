import type { Film } from '../engine/replay/film.js';
import type { GameState } from '../engine/types.js';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { createUnshuffledStore } from './createGameStore.js';
import type { GameStore } from './types.js';

export interface PlayheadState {
  frame: number;
  isPlaying: boolean;
  speed: number;
}

export interface ReplayStores {
  /** What the board draws. Its ticks are frames of the film, and it takes no commands. */
  store: GameStore;
  playhead: StoreApi<PlayheadState>;
  lastFrame: number;
}

export function createReplayStores({ lastFrame, frameAt }: Film): ReplayStores {
  const playhead = createStore<PlayheadState>(() => ({ frame: 0, isPlaying: false, speed: 1 }));

  const shown = ({ frame, isPlaying, speed }: PlayheadState): GameState => {
    const game = frameAt(frame);
    if (frame === lastFrame) return game;
    return { ...game, status: isPlaying ? 'running' : 'paused', tickMs: game.tickMs / speed };
  };

  const advance = ({ frame }: PlayheadState): Partial<PlayheadState> => {
    const { elapsedMs } = frameAt(frame);
    // Moves that keys made between two ticks took no time, so they come with the next tick.
    while (frame < lastFrame && frameAt(frame).elapsedMs === elapsedMs) frame++;
    return { frame, isPlaying: frame < lastFrame };
  };

  const store: GameStore = createStore(() => ({
    ...createUnshuffledStore({}).getState(),
    game: shown(playhead.getState()),
    send: () => false,
    dispatch: ({ type }) => playhead.setState(type === 'tick' ? advance : { isPlaying: false }),
  }));
  playhead.subscribe((state) => store.setState({ game: shown(state) }));
  return { store, playhead, lastFrame };
}
