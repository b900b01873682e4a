import { gameReducer } from '../reducer.js';
import type { GameState } from '../types.js';
import { decodeReplay } from './decode.js';
import { playReplay } from './verify.js';

/** Bounds the memory that a long replay on a large board can take. */
const MAX_KEYFRAMES = 500;

/** A replay as frames: the start, then the game after each tick and each move between ticks. */
export interface Film {
  lastFrame: number;
  frameAt: (frame: number) => GameState;
}

interface Mark {
  frame: number;
  game: GameState;
  /** How many actions led here. */
  played: number;
}

const isNewFrame = (game: GameState, before: GameState): boolean =>
  game.elapsedMs !== before.elapsedMs ||
  game.steps !== before.steps ||
  game.status !== before.status;

/** Plays the replay once, and keeps states along the way so that any frame is near one. */
export function loadFilm(text: string): Film {
  const replay = decodeReplay(text);
  const spacing = Math.ceil(replay.actions.length / MAX_KEYFRAMES);
  let mark: Mark = { frame: 0, game: replay.start, played: 0 };
  const keyframes = [mark];
  playReplay(replay, (game, played) => {
    if (!isNewFrame(game, mark.game)) return;
    mark = { frame: mark.frame + 1, game, played };
    if (mark.frame % spacing === 0) keyframes.push(mark);
  });

  return {
    lastFrame: mark.frame,
    frameAt(wanted) {
      const keyframe = keyframes[Math.floor(wanted / spacing)]!;
      let { frame, game, played } =
        mark.frame <= wanted && mark.frame > keyframe.frame ? mark : keyframe;
      while (frame < wanted) {
        const before = game;
        game = gameReducer(game, replay.actions[played++]!);
        if (isNewFrame(game, before)) frame++;
      }
      mark = { frame, game, played };
      return game;
    },
  };
}
