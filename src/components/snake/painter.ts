import { sameCell } from '../../engine/geometry.js';
import { tileAt } from '../../engine/grid.js';
import { nextCell } from '../../engine/items.js';
import { snakeOf } from '../../engine/snake.js';
import type { GameState, Player, Snake } from '../../engine/types.js';
import { stopAll, windowOf } from '../../input/dom.js';
import { eventsBetween } from '../../store/selectors.js';
import type { Shown, Source } from '../../store/types.js';
import { allowsMotion } from '../motion.js';
import { createBody, type BodyPainter } from './body.js';
import { createFace, isAboutToEat } from './face.js';
import { HIDDEN, moverOf, type BoardSize, type Mover, type Timing } from './mover.js';
import { headMotions, isCurved, tailMotions, type Plan } from './plan.js';
import { extendTrail, linkAt, traceTrail, type Trail } from './trail.js';

/** A glide covers so many moves to come, so if the page stalls, the picture runs ahead no further. */
const FORESIGHT = 2.5;
/** The share of a tick by which a timer may be off before the glide is set to it again. */
const TOLERANCE = 0.25;
const STRAIGHT_SHARES = [0, 1];
/** The last but one lets a twin vanish at the very end of its move. */
const CURVED_SHARES = [0, 0.25, 0.5, 0.75, 0.9999, 1];

export interface Pieces {
  /** Where the body is drawn, unless it is made of pictures. */
  body: HTMLElement | null;
  /** Each end, then its twin if the board needs one. */
  heads: HTMLElement[];
  tails: HTMLElement[];
  faces: HTMLElement[];
}

export interface Manner {
  player: Player;
  smooth: boolean;
  isRound: boolean;
  tapers: boolean;
  /** Hears where the snake lies, whenever that changes. */
  onMove?: ((trail: Trail, length: number) => void) | undefined;
}

/** Adds the moves that will come if the player does nothing more, as far as they are plain ones. */
function foresee(trail: Trail, game: GameState, snake: Snake): void {
  let way = snake.direction;
  for (let moves = 0; moves < FORESIGHT; moves++) {
    way = snake.turns[moves] ?? way;
    const cell = nextCell(game, linkAt(trail, trail.end), way);
    if (tileAt(game.grid, cell) !== 'free') return;
    extendTrail(trail, cell, way);
  }
}

/** Starting any number of animations takes two frames, so a glide is renewed along with an item's slide. */
const hasItemMoved = ({ items }: GameState, { items: before }: GameState): boolean =>
  items.shelves !== before.shelves && items.lastId === before.lastId;

function samplesOf(plan: Plan, lastMove: number): Timing['samples'] {
  const samples: Timing['samples'] = [];
  for (let move = 0; move <= lastMove; move++) {
    const most = Math.min(1, FORESIGHT + 1 - move);
    for (const share of isCurved(plan, move) ? CURVED_SHARES : STRAIGHT_SHARES) {
      samples.push([move, share * most]);
    }
  }
  return samples;
}

/**
 * Keeps a snake's elements in step with the store. A step sets only transforms, and a glide is one
 * animation of each piece for the move just made and the next few. Returns what stops it.
 */
export function paintSnake(source: Source<Shown>, pieces: Pieces, manner: Manner): () => void {
  const { player, smooth, isRound, tapers, onMove } = manner;
  const [anyPiece] = pieces.heads as [HTMLElement]; // Cast: there is always a head.
  const view = windowOf(anyPiece);
  const showFace = createFace(pieces.faces);

  let { game } = source.getState();
  let snake = snakeOf(game, player);
  let board: BoardSize | undefined;
  let trail: Trail;
  let paintBody: BodyPainter | null;
  let heads: Mover[] = [];
  let tails: Mover[] = [];
  let hasGrown = false;
  /** When the last move was due, while a glide runs. */
  let beat: number | undefined;
  /** Whole moves to come that the running glide covers. */
  let movesCovered = 0;

  const draw = (lying: Snake): void => {
    const { hasClock, isLeadingIn } = source.getState();
    trail.end = trail.head;
    if (beat !== undefined && hasClock && !isLeadingIn && !lying.growth)
      foresee(trail, game, lying);
    const lastMove = trail.end - trail.head;
    movesCovered = Math.min(lastMove, Math.floor(FORESIGHT));

    const plan = {
      line: { trail, isRound },
      length: lying.length,
      hasGrown,
      tapers,
    };
    const timing =
      beat === undefined
        ? undefined
        : { samples: samplesOf(plan, lastMove), startTime: beat, tickMs: game.tickMs };
    showFace(game, lying);
    paintBody?.(plan, lastMove, timing);
    headMotions(plan).forEach((motion, index) => heads[index]?.(motion, timing));
    tailMotions(plan).forEach((motion, index) => tails[index]?.(motion, timing));
  };

  const standStill = (): void => {
    beat = undefined;
    if (snake) draw(snake);
  };

  /** This also ends the animations. */
  const clear = (): void => {
    for (const move of [...heads, ...tails]) move(HIDDEN, undefined);
    pieces.body?.replaceChildren();
  };

  const layOut = (): void => {
    clear();
    board = game.rules;
    heads = pieces.heads.map((head) => moverOf(head, game.rules));
    tails = pieces.tails.map((tail) => moverOf(tail, game.rules));
    paintBody = pieces.body && createBody(pieces.body, game.rules);
  };

  const retrace = (lying: Snake): void => {
    if (board !== game.rules) layOut();
    trail = traceTrail(game, lying);
    hasGrown = false;
    standStill();
    onMove?.(trail, lying.length);
  };

  const advance = (now: Snake, before: Snake, lastGame: GameState): void => {
    const { tickMs } = lastGame;
    const wasForeseen = movesCovered > 0 && linkAt(trail, trail.head + 1).way === now.headWay;
    hasGrown = now.length > before.length;
    if (!wasForeseen) {
      trail.end = trail.head;
      extendTrail(trail, now.head, now.headWay);
    }
    trail.head++;
    onMove?.(trail, now.length);
    if (!smooth || game.status !== 'running') return standStill();

    const time = view.performance.now();
    const due = (beat ?? -Infinity) + tickMs;
    const isOnTime = Math.abs(time - due) < TOLERANCE * tickMs;
    beat = isOnTime ? due : time;
    const isAsPlanned =
      wasForeseen && isOnTime && now.length === before.length && tickMs === game.tickMs;
    if (!isAsPlanned || hasItemMoved(game, lastGame)) {
      return allowsMotion(anyPiece) ? draw(now) : standStill();
    }
    movesCovered--;
    // A frame for the eyes alone is worth it only after a turn, and one for the mouth near food.
    const isFaceNew =
      now.turns !== before.turns || isAboutToEat(game, now) !== isAboutToEat(lastGame, before);
    if (isFaceNew) showFace(game, now);
  };

  const follow = (): void => {
    const [lastGame, before] = [game, snake];
    ({ game } = source.getState());
    snake = snakeOf(game, player);
    if (game === lastGame || !snake) return;
    const isRelaid = eventsBetween(game, lastGame).some(
      (event) => event.type === 'relay' && event.player === player,
    );
    if (!before || isRelaid || game.rules !== lastGame.rules) return retrace(snake);

    const isNextMove =
      snake.steps === before.steps + 1 &&
      sameCell(nextCell(game, before.head, snake.headWay), snake.head);
    if (isNextMove) return advance(snake, before, lastGame);
    if (snake.head !== before.head || snake.length !== before.length) return retrace(snake);
    if (game.status !== 'running' || game.ticks !== lastGame.ticks) return standStill();
    // A waiting turn, or another speed, changes what is to come.
    if (snake.turns !== before.turns || game.tickMs !== lastGame.tickMs) draw(snake);
  };

  if (snake) retrace(snake);
  return stopAll([source.subscribe(follow), clear]);
}
