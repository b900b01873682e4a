import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Mode } from '../engine/modes/types.js';
import { decodeReplay } from '../engine/replay/decode.js';
import { loadFilm } from '../engine/replay/film.js';
import type { Shown } from './types.js';

interface Controls {
  frame: number;
  isPlaying: boolean;
  speed: number;
}

/** A replay on the screen: where it stands, and the game to draw for that. */
export interface PlayheadState extends Shown, Controls {
  lastFrame: number;
  control: (change: Partial<Controls>) => void;
  /** Goes on to the next tick. */
  advance: () => void;
}

export type Playhead = StoreApi<PlayheadState>;

/** Throws if the replay does not verify. */
export function createPlayhead(text: string, known: readonly Mode[]): Playhead {
  const replay = decodeReplay(text, known);
  const { lastFrame, frameAt } = loadFilm(replay);

  const showing = ({ frame, isPlaying, speed }: Controls): Controls & Pick<Shown, 'game'> => {
    const game = frameAt(frame);
    if (frame === lastFrame) return { frame, isPlaying: false, speed, game };
    const status = isPlaying ? 'running' : 'paused';
    return { frame, isPlaying, speed, game: { ...game, status, tickMs: game.tickMs / speed } };
  };

  return createStore((set, get) => ({
    ...showing({ frame: 0, isPlaying: false, speed: 1 }),
    modes: replay.setup.modes,
    hasClock: true,
    isLeadingIn: false,
    lastFrame,
    control: (change) => set(showing({ ...get(), ...change })),
    advance() {
      let { frame } = get();
      const { ticks } = frameAt(frame);
      // Moves that keys made between two ticks took no time, so they come with the next tick.
      while (frame < lastFrame && frameAt(frame).ticks === ticks) frame++;
      get().control({ frame });
    },
  }));
}
