// What a spot will hold on a later move. The next move is move 1.
import type { Item, Spot } from '../types.js';
import { spotBehind, type Route, type Survey } from './survey.js';
import { exitOf, neighboursOf, NOWHERE, WAYS } from './terrain.js';
import { extend, headOf, leavesAt, lengthOf, rewind } from './trail.js';

/** The item on a spot, unless an imagined move has taken it or its time will be up. */
function itemOn({ items, own, state, movesAhead }: Survey, spot: Spot, move = 1): Item | undefined {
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

function holdsSnake({ own, other, state, movesAhead }: Survey, spot: Spot, move: number): boolean {
  // The other snake may eat on any move, and then its tail stays one more.
  const otherLeavesAt = other ? leavesAt(other, spot) : 0;
  const lastLeavesAt = Math.max(
    leavesAt(own, spot),
    otherLeavesAt && otherLeavesAt + 1 - movesAhead,
  );
  return lastLeavesAt > 0 && lastLeavesAt + Number(state.rules.solidTail) > move;
}

/** Whether a move can enter a spot without a crash. */
export function isOpen(survey: Survey, spot: Spot, move: number): boolean {
  if (holdsSnake(survey, spot, move)) return false;
  const item = itemOn(survey, spot, move);
  return !item || (item.effect !== 'solid' && item.cause === undefined);
}

/** Whether an open spot may still do harm: by its item, by a blast or by the other snake's head. */
export function isRisky(survey: Survey, spot: Spot, move: number): boolean {
  const { items, contested, state, movesAhead } = survey;
  return (
    itemOn(survey, spot, move)?.effect === 'harmful' ||
    items.blasts[spot]?.includes(state.ticks + movesAhead + move) === true ||
    contested.includes(spot)
  );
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

/** Makes a move in the survey alone. It is only for use within `imagine`. */
export function advance(survey: Survey, spot: Spot): void {
  const { own } = survey;
  own.growth += growthOn(survey, spot);
  if (own.growth) own.growth--;
  else own.tailIndex++;
  extend(own, spot);
  survey.movesAhead++;
}

/** Calls `look` with the survey as it would be after a route, and then takes every move back. */
export function imagine<T>(survey: Survey, route: Route, look: () => T): T {
  const { own, movesAhead } = survey;
  const { tailIndex, growth } = own;
  for (const spot of route) advance(survey, spot);
  const result = look();
  rewind(own, survey.movesAhead - movesAhead, tailIndex);
  own.growth = growth;
  survey.movesAhead = movesAhead;
  return result;
}

/** A route of at most `moves` moves, each chosen after the one before. It ends where none is. */
export function buildRoute(
  survey: Survey,
  moves: number,
  choose: (route: Route) => Spot | undefined,
): Route {
  return imagine(survey, [], () => {
    const route: Route = [];
    while (route.length < moves) {
      const spot = choose(route);
      if (spot === undefined) break;
      route.push(spot);
      advance(survey, spot);
    }
    return route;
  });
}
