import { neighbour, sameCell, shift } from '../../engine/geometry.js';
import { tileAt } from '../../engine/grid.js';
import { onwardFrom } from '../../engine/inspect.js';
import type { GameState } from '../../engine/types.js';
import { windowOf } from '../../input/listen.js';
import type { Motion } from '../root/view.js';
import { sectionsOf, type Section } from './middle.js';
import { outlineOf, posesOf } from './outline.js';
import { extendTrail, linkAt, traceTrail } from './trail.js';

/** If the page stalls, the picture runs ahead by no more than this. */
const MAX_CRUISE_CELLS = 12;
/** The share of a tick by which a timer may be off before the glide is set to it again. */
const TOLERANCE = 0.25;

function freeCellsAhead({ grid, head, direction }: GameState): number {
  let cells = 0;
  while (cells < MAX_CRUISE_CELLS && tileAt(grid, shift(head, direction, cells + 1)) === 'free')
    cells++;
  return cells;
}

/** Whether `game` is one move on from `last`, and not another round or a jump in a replay. */
const followsOn = (game: GameState, last: GameState): boolean =>
  game.rules === last.rules &&
  game.steps === last.steps + 1 &&
  sameCell(game.head, neighbour(game.rules, last.head, onwardFrom(game, game.head)));

/**
 * Keeps the elements of `<Snake>` in step with a game, without React: a plain move sets only
 * transforms, and a glide is one animation for a whole straight stretch.
 */
export function createPainter(
  layer: HTMLElement,
  first: GameState,
  motion: Motion,
): { paint: (game: GameState) => void; stop: () => void } {
  const paths = layer.querySelectorAll('path');
  const pieces = layer.querySelectorAll('i');
  const view = windowOf(layer);
  // jsdom cannot animate.
  const calm =
    motion !== 'step' && 'animate' in layer && view.matchMedia('(prefers-reduced-motion)');

  let last = first;
  let trail = traceTrail(first);
  let sections: Section[] = [];
  let pivot = 0;
  const transforms: string[] = [];
  let animations: Animation[] = [];
  /** When the last move was due, and how many more the running animations cover. */
  let beat = 0;
  let movesCovered = 0;

  const stop = (): void => {
    for (const animation of animations) animation.cancel();
    animations = [];
    movesCovered = 0;
  };

  const draw = (game: GameState, glides: boolean): void => {
    stop();
    const outline = outlineOf(trail, game.length);
    const before = sections;
    sections = sectionsOf(trail, outline, before);
    sections.forEach((section, index) => {
      if (section !== before[index]) paths[index]?.setAttribute('d', section.data);
    });

    const tailSpeed = outline.pivot > pivot ? 1 : 0;
    if (glides && tailSpeed && motion === 'cruise') {
      const tailRun =
        outline.lastBend < outline.firstBend ? Infinity : outline.firstBend - outline.pivot;
      movesCovered = Math.min(tailRun, freeCellsAhead(game));
    }
    pivot = outline.pivot;

    posesOf(trail, outline, game, tailSpeed).forEach((pose, index) => {
      const piece = pieces[index]!;
      const transform = pose(0);
      if (transform !== transforms[index]) piece.style.transform = transforms[index] = transform;
      if (!glides || pose(-1) === transform) return;
      const animation = piece.animate(
        {
          transform: [pose(-1), transform, pose(movesCovered)],
          offset: [0, 1 / (movesCovered + 1), 1],
        },
        { duration: (movesCovered + 1) * game.tickMs, fill: 'both' },
      );
      animation.startTime = beat;
      animations.push(animation);
    });
  };

  const move = (game: GameState, before: GameState): void => {
    extendTrail(trail, game.head, onwardFrom(game, game.head));
    if (!calm || calm.matches || game.status !== 'running') return draw(game, false);
    const now = view.performance.now();
    const isOnTime = Math.abs(now - beat - before.tickMs) < TOLERANCE * before.tickMs;
    beat = isOnTime ? beat + before.tickMs : now;
    const isAsForeseen =
      isOnTime && game.length === before.length && !linkAt(trail, trail.head).startsRun;
    if (!isAsForeseen || !movesCovered) return draw(game, true);
    movesCovered--;
    pivot++;
  };

  const paint = (game: GameState): void => {
    const before = last;
    last = game;
    if (followsOn(game, before)) return move(game, before);
    if (game.head !== before.head || game.rules !== before.rules) {
      trail = traceTrail(game);
      sections = [];
    } else if (game.turns.length > before.turns.length || game === before) {
      return;
    }
    draw(game, false);
  };

  draw(first, false);
  return { paint, stop };
}
