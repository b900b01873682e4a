import { cellOf } from '../geometry.js';
import type { Spot } from '../types.js';
import { isWanted, nextSpots } from './forecast.js';
import { buildRoute, imagine } from './imagine.js';
import { layLanes, type Lanes } from './lanes.js';
import { routesToMeals, type Penalty } from './search.js';
import type { Pilot, Survey } from './survey.js';
import { NOWHERE } from './terrain.js';
import { fitTour, type Tour } from './tour.js';
import { bodyOf, headOf, leavesAt } from './trail.js';

function movesToMeal(survey: Survey, tour: Tour): number {
  const head = headOf(survey.own);
  let moves = 1;
  for (let spot = tour[head]!; !isWanted(survey, spot) && spot !== head; spot = tour[spot]!)
    moves++;
  return moves;
}

/**
 * Keeps to the lanes. It prefers, even at a few moves more, a route that runs along the border and
 * the body, and back through gates that are open already. That leaves the free blocks in one piece.
 */
function keepCompact({ state, own, items }: Survey, { circle, cross, partner }: Lanes): Penalty {
  const { width } = state.rules;
  const [oldestMeal = 0] = items.wanted;
  const meal = cellOf(width, oldestMeal);

  const leavesBlockAt = (corner: Spot): number => {
    let last = leavesAt(own, corner);
    for (let spot = circle[corner]!; spot !== corner; spot = circle[spot]!) {
      last = Math.max(last, leavesAt(own, spot));
    }
    return last;
  };

  return (from, to, move) => {
    const beside = cross[from]!;
    if (to !== beside && to !== circle[from]) return Infinity;
    if (beside === NOWHERE) return -1;
    // Only the part of the body that is still there at the meal counts.
    const { x, y } = cellOf(width, to);
    const arrival = move + Math.abs(x - meal.x) + Math.abs(y - meal.y);
    const bodyStaysUntil = to === beside ? leavesAt(own, partner[from]!) : leavesBlockAt(beside);
    return bodyStaysUntil > arrival ? 0 : 1;
  };
}

/**
 * For open boards with even sides. It always holds a tour that runs along the body, which is safe to
 * follow for ever, and leaves it only for a route at whose end the body fits a tour again.
 */
export function createLanePilot(survey: Survey, clockwise: boolean): Pilot {
  const lanes = layLanes(survey.state.rules, clockwise);
  const fitBody = (wish?: Spot[]): Tour | undefined => fitTour(lanes, bodyOf(survey.own), wish);
  let held: Tour | undefined;

  const follow = (tour: Tour): Spot | undefined =>
    nextSpots(survey).find((spot) => spot === tour[headOf(survey.own)]);

  return () => {
    const tour = held ?? fitBody();
    held = undefined;
    if (!tour) return;

    const routes = routesToMeals(survey, keepCompact(survey, lanes));
    const safeRoute = routes.find((route) => imagine(survey, route, fitBody));
    if (safeRoute) return safeRoute;

    // The route would wall off some blocks: this tour takes them in on the way.
    const detour = routes[0] && fitBody([headOf(survey.own), ...routes[0]]);
    const best = detour && movesToMeal(survey, detour) < movesToMeal(survey, tour) ? detour : tour;
    const route = buildRoute(survey, survey.stride, () => follow(best));
    if (!route.length) return;
    held = best;
    return route;
  };
}
