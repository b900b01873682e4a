import type { GameState } from '../types.js';
import type { Replay } from './decode.js';
import { loadTape, playTape, requireEnded } from './play.js';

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
export function loadFilm(replay: Replay): Film {
  const tape = loadTape(replay);
  const spacing = Math.ceil(tape.actions.length / MAX_KEYFRAMES);
  let mark: Mark = { frame: 0, game: tape.start, played: 0 };
  const keyframes = [mark];
  let played = 0;
  const end = playTape(tape, (_action, _before, game) => {
    played++;
    if (!isNewFrame(game, mark.game)) return;
    mark = { frame: mark.frame + 1, game, played };
    if (mark.frame % spacing === 0) keyframes.push(mark);
  });
  requireEnded(end);

  return {
    lastFrame: mark.frame,
    frameAt(wanted) {
      const keyframe = keyframes[Math.floor(wanted / spacing)]!;
      let { frame, game, played } =
        mark.frame <= wanted && mark.frame > keyframe.frame ? mark : keyframe;
      while (frame < wanted) {
        const before = game;
        game = tape.reduce(game, tape.actions[played++]!);
        if (isNewFrame(game, before)) frame++;
      }
      mark = { frame, game, played };
      return game;
    },
  };
}
