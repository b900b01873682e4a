// How the rival decides. All that it knows is in the state, so a replay needs none of its moves.
import {
  cellAt,
  DIRECTIONS,
  nextCell,
  type Cell,
  type Direction,
  type GameState,
  type Snake,
} from '../../engine/index.js';
import { distanceBetween, sameCell, type Round } from '../api.js';
import {
  findRoute,
  isOpen,
  prizesAbout,
  roomFrom,
  spotOf,
  whereIs,
  type Prize,
  type View,
} from './search.js';

/** How well the rival plays. */
export type Skill = 'easy' | 'normal' | 'hard';

interface Habits {
  /** It wanders for this many ticks, or up to twice as many, before it goes for the next prize. */
  dawdle: number;
  /** The most cells of room that it checks for before it enters a gap. */
  foresight: number;
  /** It overlooks one in so many of the dangers straight ahead, or none. */
  blunder: number | null;
}

const HABITS: Record<Skill, Habits> = {
  easy: { dawdle: 22, foresight: 1, blunder: 12 },
  normal: { dawdle: 4, foresight: 10, blunder: 60 },
  hard: { dawdle: 0, foresight: 48, blunder: null },
};

/** Cells straight ahead of the player that the rival does not cut across. */
const RIGHT_OF_WAY = 3;
/** A route with more moves left than this is kept though its prize has drifted. */
const HOMING = 8;
/** Ticks of wandering after a search that led nowhere, which also spaces such searches out. */
const RETRY = 8;
/** A wandering rival turns on one tick in so many. */
const WHIM = 6;

/** What the rival is up to. */
export interface Plan {
  /** The id of what it is going for. */
  prize: number | null;
  /** The id of the last prize to which it found no safe way. */
  shunned: number | null;
  /** The spot of its head on each tick from `start` on. Until then it wanders. */
  route: number[];
  start: number;
}

export const NO_PLAN: Plan = { prize: null, shunned: null, route: [], start: 0 };

export type RivalRound = Round<{ skill: Skill }, Plan>;

/** Straight on, then right, then left. */
function waysOf({ direction }: Snake): Direction[] {
  const ahead = DIRECTIONS.indexOf(direction);
  return [direction, DIRECTIONS[(ahead + 1) % 4]!, DIRECTIONS[(ahead + 3) % 4]!];
}

/** The cells that the player may enter next, or would have no time to steer round. */
function cellsToYield(game: GameState): Cell[] {
  const cells = waysOf(game).map((way) => nextCell(game, game.head, way));
  let ahead = cells[0]!;
  for (let count = 1; count < RIGHT_OF_WAY && cellAt(game, ahead) !== 'wall'; count++) {
    ahead = nextCell(game, ahead, game.direction);
    cells.push(ahead);
  }
  return cells;
}

/** The nearest prize, but one that the player would reach first counts as twice as far. */
function choosePrize(view: View, { head }: Snake, shunned: number | null): Prize | undefined {
  const { game } = view;
  let best: Prize | undefined;
  let leastCost = Infinity;
  for (const prize of prizesAbout(view, head)) {
    const moves = distanceBetween(game.rules, head, prize.cell);
    const isLost = distanceBetween(game.rules, game.head, prize.cell) < moves;
    const cost = prize.id === shunned ? Number.MAX_VALUE : moves * (isLost ? 2 : 1);
    if (cost < leastCost) [best, leastCost] = [prize, cost];
  }
  return best;
}

/** The plan for this tick: the old one for as long as it holds. */
function revise(round: RivalRound, view: View, rival: Snake): Plan {
  const { game } = view;
  const plan = round.state;
  const { prize, shunned, route, start } = plan;
  if (game.ticks < start) return plan;

  const goal = prize === null ? undefined : whereIs(view, prize);
  const { dawdle } = HABITS[round.options.skill];
  if (!goal && dawdle && (prize !== null || !start)) {
    return { ...NO_PLAN, start: game.ticks + dawdle + round.draw(dawdle) };
  }
  const movesLeft = route.length - 1 - (game.ticks - start);
  const isOnRoute = movesLeft > 0 && route[game.ticks - start] === spotOf(game, rival.head);
  if (goal && isOnRoute && (movesLeft > HOMING || route.at(-1) === spotOf(game, goal))) return plan;

  const next = choosePrize(view, rival, shunned);
  const found = next ? findRoute(view, rival.head, next.cell) : [];
  return next && found.length > 1
    ? { prize: next.id, shunned, route: found, start: game.ticks }
    : { ...NO_PLAN, shunned: next?.id ?? null, start: game.ticks + RETRY };
}

/** Whether every way on is blocked. */
export const isStuck = ({ game }: View, rival: Snake): boolean =>
  waysOf(rival).every((way) =>
    ['wall', 'head', 'body'].includes(cellAt(game, nextCell(game, rival.head, way))),
  );

/** The way that the rival wants to go if that is safe, and else the safest. */
export function steer(round: RivalRound): Direction {
  const view = { game: round.game, item: round.item, items: round.items };
  const { game } = view;
  const rival = game.others[0]!;
  const { foresight, blunder } = HABITS[round.options.skill];
  const plan = revise(round, view, rival);
  if (plan !== round.state) round.remember(plan);

  const cellTo = (way: Direction): Cell => nextCell(game, rival.head, way);
  const room = Math.min(foresight, rival.length + 2);
  // At peace the player may stand still for good, so it yields only often enough to break a tie.
  const yielded = game.rules.peaceful && game.ticks % 3 ? [] : cellsToYield(game);
  // From best to worst: room, harm, its own crash, and a crash that the player could not avoid.
  const safetyOf = (way: Direction): number => {
    const cell = cellTo(way);
    if (yielded.some((other) => sameCell(other, cell))) return -2;
    if (isOpen(view, cell)) return roomFrom(view, cell, rival.tail, room);
    return cellAt(game, cell) === 'item' || sameCell(cell, rival.tail) ? 0 : -1;
  };

  const ways = waysOf(rival);
  const mayErr = blunder !== null && !isOpen(view, cellTo(rival.direction));
  if (mayErr && safetyOf(rival.direction) > -2 && !round.draw(blunder)) return rival.direction;

  const nextSpot = plan.route[game.ticks - plan.start + 1];
  const wish = plan.route.length
    ? ways.find((way) => spotOf(game, cellTo(way)) === nextSpot && isOpen(view, cellTo(way)))
    : ways[round.draw(2 * WHIM)];
  let [safest, mostSafety] = [rival.direction, -Infinity];
  for (const way of new Set([wish ?? rival.direction, ...ways])) {
    const safety = safetyOf(way);
    if (safety === room) return way;
    if (safety > mostSafety) [safest, mostSafety] = [way, safety];
    if (way === wish && plan.route.length && safety > 0) {
      round.remember({ ...plan, shunned: plan.prize });
    }
  }
  return safest;
}
