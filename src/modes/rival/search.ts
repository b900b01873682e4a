// What the rival can see of the board. Each search has a limit, so no board makes a move slow.
import { cellAt, DIRECTIONS, nextCell, type Cell, type GameState } from '../../engine/index.js';
import { distanceBetween, sameCell, type Round } from '../api.js';

/** The part of a round that a search reads. */
export type View = Pick<Round<unknown, unknown>, 'game' | 'item' | 'items'>;

/** Cells that a search for a route may go on from. */
const MAX_SEARCH = 160;
/** Food this near is found without listing all that is on the board. */
const NEARBY = 5;
/** No item has this id. */
const BONUS = 0;

/** Something worth fetching. */
export interface Prize {
  id: number;
  cell: Cell;
}

export const spotOf = ({ rules }: GameState, { x, y }: Cell): number => y * rules.width + x;

/** Whether a snake can enter a cell without harm. */
export function isOpen({ game, item }: View, cell: Cell): boolean {
  const content = cellAt(game, cell);
  if (content !== 'item') return content === 'empty' || content === 'food' || content === 'bonus';
  const { effect, cause } = item(cell)!;
  return effect !== 'harmful' && !cause;
}

/** Where a prize is now, if it can still be had. */
export function whereIs({ game, item }: View, id: number): Cell | undefined {
  if (id === BONUS) return game.bonus?.cell;
  const found = item(id);
  return found?.effect === 'wanted' ? found.cell : undefined;
}

/** The prizes near a cell, or all of them if none is near. */
export function prizesAbout({ game, items }: View, cell: Cell): Prize[] {
  const wanted = (near?: Cell): Prize[] =>
    items(near, NEARBY).filter(({ effect }) => effect === 'wanted');
  const nearby = game.rules.foodCount > NEARBY ? wanted(cell) : [];
  const prizes = nearby.length ? nearby : wanted();
  return game.bonus ? [...prizes, { id: BONUS, cell: game.bonus.cell }] : prizes;
}

/** How many cells lie open from this one, up to `most`. A way to the tail never runs out. */
export function roomFrom(view: View, start: Cell, tail: Cell, most: number): number {
  const { game } = view;
  const seen = new Set([spotOf(game, start)]);
  const stack = [start];
  for (let from = stack.pop(); from && seen.size < most; from = stack.pop()) {
    for (const direction of DIRECTIONS) {
      const cell = nextCell(game, from, direction);
      if (from !== start && sameCell(cell, tail)) return most;
      if (!isOpen(view, cell) || seen.has(spotOf(game, cell))) continue;
      seen.add(spotOf(game, cell));
      stack.push(cell);
    }
  }
  return Math.min(seen.size, most);
}

interface Trail {
  cell: Cell;
  /** How far the goal is from here, if nothing were in the way. */
  gap: number;
  before?: Trail;
}

/**
 * The spots of a route to the goal, or to the nearest cell that was found, with the start first.
 * The search always goes on from the cell that is nearest to the goal.
 */
export function findRoute(view: View, start: Cell, goal: Cell): number[] {
  const { game } = view;
  let nearest: Trail = { cell: start, gap: distanceBetween(game.rules, start, goal) };
  const seen = new Set([spotOf(game, start)]);
  // Kept in order, with the nearest last.
  const frontier = [nearest];
  for (let count = 0; count < MAX_SEARCH && nearest.gap && frontier.length; count++) {
    const before = frontier.pop()!;
    for (const direction of DIRECTIONS) {
      const cell = nextCell(game, before.cell, direction);
      if (!isOpen(view, cell) || seen.has(spotOf(game, cell))) continue;
      seen.add(spotOf(game, cell));
      const trail = { cell, gap: distanceBetween(game.rules, cell, goal), before };
      if (trail.gap < nearest.gap) nearest = trail;
      let place = frontier.length;
      for (; place && frontier[place - 1]!.gap < trail.gap; place--) {
        frontier[place] = frontier[place - 1]!;
      }
      frontier[place] = trail;
    }
  }
  const route: number[] = [];
  for (let trail: Trail | undefined = nearest; trail; trail = trail.before) {
    route.push(spotOf(game, trail.cell));
  }
  return route.reverse();
}
