import { shift } from '../../engine/geometry.js';
import { tileAt } from '../../engine/grid.js';
import { onwardFrom } from '../../engine/inspect.js';
import { stopAll, windowOf } from '../../input/listen.js';
import type { GameStore } from '../../store/types.js';
import { drawMiddle } from './middle.js';
import { outlineOf, posesOf } from './outline.js';
import { extendTrail, linkAt, traceTrail } from './trail.js';

/** If the page stalls, the picture runs ahead by no more than this. */
const MAX_CRUISE_CELLS = 12;
/** The share of a tick by which a timer may be off before the glide is set to it again. */
const TOLERANCE = 0.25;

/**
 * Keeps the elements of `<Snake>` in step with the store: a plain move sets only transforms, and a
 * glide is one animation for a whole straight stretch. Returns what stops it.
 */
export function paintSnake(
  store: GameStore,
  layer: HTMLElement,
  smooth: boolean,
  hasTimer: boolean,
): () => void {
  const paths = [...layer.querySelectorAll('path')];
  const pieces = [...layer.querySelectorAll('i')];
  const view = windowOf(layer);
  // False where nothing is to glide in any case. jsdom cannot animate.
  const reducedMotion = smooth && 'animate' in layer && view.matchMedia('(prefers-reduced-motion)');

  let { game } = store.getState();
  let trail = traceTrail(game);
  let drawn: string[] = [];
  const transforms: string[] = [];
  /** One for each piece, used again and again: cancelled ones slow the page until they are collected. */
  const animations: Animation[] = [];
  /** When the last move was due, and how many more the running animations cover. */
  let beat = 0;
  let movesCovered = 0;

  const draw = (glides = false, tailMoved = false): void => {
    const outline = outlineOf(trail, game.length);
    drawMiddle(paths, drawn, trail, outline);

    const tailRun =
      outline.lastBend < outline.firstBend ? MAX_CRUISE_CELLS : outline.firstBend - outline.pivot;
    const most = glides && tailMoved && hasTimer ? Math.min(MAX_CRUISE_CELLS, tailRun) : 0;
    movesCovered = 0;
    while (
      movesCovered < most &&
      tileAt(game.grid, shift(game.head, game.direction, movesCovered + 1)) === 'free'
    )
      movesCovered++;

    posesOf(trail, outline, game, Number(tailMoved)).forEach((pose, index) => {
      const piece = pieces[index]!;
      const transform = pose(0);
      if (!glides || pose(-1) === transform) {
        animations[index]?.cancel();
        if (transform !== transforms[index]) piece.style.transform = transforms[index] = transform;
        return;
      }
      // The last tick of it holds still, since near an animation's end Chromium wakes the page each frame.
      const ticks = movesCovered + 2;
      const end = pose(movesCovered);
      const animation = (animations[index] ??= piece.animate(null));
      animation.effect = new KeyframeEffect(
        piece,
        {
          transform: [pose(-1), transform, end, end],
          offset: [0, 1 / ticks, (ticks - 1) / ticks, 1],
        },
        { duration: ticks * game.tickMs, fill: 'both' },
      );
      animation.startTime = beat;
    });
  };

  const follow = (): void => {
    const before = game;
    ({ game } = store.getState());
    const { rules, head } = game;
    const isSameRound = rules === before.rules;

    if (isSameRound && head === before.head) {
      // A waiting turn changes nothing yet. Anything else here means that the snake stands still.
      if (game !== before && game.turns.length <= before.turns.length) draw();
    } else if (isSameRound && game.steps === before.steps + 1) {
      extendTrail(trail, head, onwardFrom(game, head));
      if (!reducedMotion) return draw();
      const now = view.performance.now();
      const isOnTime = Math.abs(now - beat - before.tickMs) < TOLERANCE * before.tickMs;
      beat = isOnTime ? beat + before.tickMs : now;
      const tailMoved = game.length === before.length;
      if (isOnTime && tailMoved && movesCovered && !linkAt(trail, trail.head).startsRun)
        movesCovered--;
      else draw(!reducedMotion.matches && game.status === 'running', tailMoved || game.length < 3);
    } else {
      trail = traceTrail(game);
      drawn = [];
      draw();
    }
  };

  draw();
  // Drawing without a glide also ends the animations.
  return stopAll([draw, store.subscribe(follow)]);
}
