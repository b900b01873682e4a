// Trying moves out on the survey. It costs only the moves, however long the snake is.
import type { Spot } from '../types.js';
import { growthOn } from './forecast.js';
import type { Route, Survey } from './survey.js';
import { extend, rewind } from './trail.js';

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
