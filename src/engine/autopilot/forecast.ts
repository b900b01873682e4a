// What a spot will hold on a later move. The next move is move 1.
import type { Item, Spot } from '../types.js';
import { spotBehind, type Survey } from './survey.js';
import { exitOf, neighboursOf, NOWHERE, WAYS } from './terrain.js';
import { headOf, leavesAt, lengthOf, type Trail } from './trail.js';

/** The item on a spot, unless an imagined move has taken it or its time will be up. */
export function itemOn(
  { items, own, state, movesAhead }: Survey,
  spot: Spot,
  move = 1,
): Item | undefined {
  const item = items.at[spot];
  if (!item || own.lastIndex[spot]! >= own.spots.length - movesAhead) return undefined;
  return item.life && item.life.until < state.ticks + movesAhead + move ? undefined : item;
}

export const isWanted = (survey: Survey, spot: Spot, move = 1): boolean =>
  itemOn(survey, spot, move)?.effect === 'wanted';

/** Moves for which entering a spot holds the tail up. A food that shrinks is not counted on. */
export function growthOn(survey: Survey, spot: Spot): number {
  const item = itemOn(survey, spot);
  return item?.isFood ? Math.max(0, item.grow ?? 1) : 0;
}

/** Whether a snake is still on a spot after so many moves of its own. */
export function holds({ state }: Survey, trail: Trail, spot: Spot, moves: number): boolean {
  const leaves = leavesAt(trail, spot);
  return leaves > 0 && leaves + Number(state.rules.solidTail) > moves;
}

/** Whether a move can enter a spot without a crash. */
export function isOpen(survey: Survey, spot: Spot, move: number): boolean {
  const { own, other, movesAhead } = survey;
  if (holds(survey, own, spot, move)) return false;
  if (other && holds(survey, other, spot, movesAhead + move)) return false;
  const item = itemOn(survey, spot, move);
  return !item || (item.effect !== 'solid' && item.cause === undefined);
}

/** How many of a spot's neighbours are open now. */
export function openSides(survey: Survey, spot: Spot): number {
  let count = 0;
  for (let way = 0; way < WAYS; way++) {
    const side = exitOf(survey.exits, spot, way);
    if (side !== NOWHERE && isOpen(survey, side, 0)) count++;
  }
  return count;
}

/** The spots that the rules let the next move enter, and survive. */
export function nextSpots(survey: Survey): Spot[] {
  const { exits, own } = survey;
  const behind = spotBehind(survey);
  // A start position may face sideways, so the neck is not always straight behind.
  const neck = lengthOf(own) > 1 ? own.spots.at(-2) : behind;
  return neighboursOf(exits, headOf(own)).filter(
    (spot) => spot !== behind && spot !== neck && isOpen(survey, spot, 1),
  );
}
