import { cellOf } from '../geometry.js';
import { layLanes, type Lanes } from './lanes.js';
import { findRoute, type Penalty } from './search.js';
import { bodyAfter, canEnter, type Pilot, type Scene, type Terrain } from './survey.js';
import { fitTour, type Tour } from './tour.js';

function movesToMeal(tour: Tour, { head, meals }: Scene): number {
  const isMeal = new Set(meals);
  let moves = 1;
  for (let spot = tour[head]!; !isMeal.has(spot) && spot !== head; spot = tour[spot]!) moves++;
  return moves;
}

/**
 * Prefers, even at a few moves more, a route that runs along the border and the body, and back
 * through gates that are open already. That leaves the free blocks in one piece for later meals.
 */
function keepCompact({ width }: Terrain, lanes: Lanes, { body, opensAt, meals }: Scene): Penalty {
  const { block, circle, cross, partner } = lanes;
  const blockOpensAt = new Int32Array(block.length / 4);
  for (const spot of body) blockOpensAt[block[spot]!] = opensAt[spot]!;
  const meal = cellOf(width, meals[0] ?? 0);

  return (from, to, move) => {
    const beside = cross[from]!;
    if (beside < 0) return -1;
    // Only the part of the body that is still there at the meal counts.
    const { x, y } = cellOf(width, to);
    const arrival = move + Math.abs(x - meal.x) + Math.abs(y - meal.y);
    const bodyStaysUntil =
      to === circle[from] ? blockOpensAt[block[beside]!]! : opensAt[partner[from]!]!;
    return bodyStaysUntil > arrival ? 0 : 1;
  };
}

/**
 * For open boards with even sides. It always holds a tour that runs along the body, which is safe to
 * follow for ever, and leaves it only for a route at whose end the body fits a tour again.
 */
export function createLanePilot(terrain: Terrain, clockwise: boolean): Pilot {
  const lanes = layLanes(terrain, clockwise);
  let held: Tour | undefined;

  return (scene) => {
    const { body, head, meals } = scene;
    let tour = held ?? fitTour(lanes, body);
    held = undefined;
    if (!tour) return;

    const route = findRoute(lanes.exits, scene, meals, keepCompact(terrain, lanes, scene));
    if (route && fitTour(lanes, bodyAfter(scene, route))) return route;

    // The route would wall off some blocks: this tour takes them in on the way.
    const detour = route && fitTour(lanes, body, [head, ...route]);
    if (detour && movesToMeal(detour, scene) < movesToMeal(tour, scene)) tour = detour;
    const next = tour[head]!;
    if (!canEnter(scene, next)) return;
    held = tour;
    return [next];
  };
}
