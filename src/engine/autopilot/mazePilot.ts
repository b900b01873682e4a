import { findRoute } from './search.js';
import {
  bodyAfter,
  canEnter,
  sceneOf,
  type Pilot,
  type Route,
  type Scene,
  type Terrain,
} from './survey.js';

/** Boardfuls of moves without a meal, after which it takes a risk rather than circle for ever. */
const PATIENCE = 10;

/** For mazes, and for a body that fits no cycle. It eats when it can still reach its tail after. */
export function createMazePilot(terrain: Terrain): Pilot {
  const { exits } = terrain;
  let hungryMoves = 0;
  let lastLength = 0;

  const sceneAfter = (scene: Scene, route: Route): Scene =>
    sceneOf(
      terrain,
      bodyAfter(scene, route),
      scene.meals.filter((meal) => meal !== route.at(-1)),
    );

  /** A route onto its own trail, which it can then follow for ever. Meals on the way would stall the tail. */
  const findEscape = (scene: Scene): Route | undefined =>
    findRoute(exits, scene, scene.body, (_, to) => (scene.meals.includes(to) ? Infinity : 0));

  const roomFrom = ({ head, opensAt }: Scene): number => {
    const room = new Set([head]);
    for (const spot of room) for (const exit of exits[spot]!) if (!opensAt[exit]) room.add(exit);
    return room.size;
  };

  return (scene) => {
    hungryMoves = scene.body.length === lastLength ? hungryMoves + 1 : 0;
    lastLength = scene.body.length;

    // Hugging walls and itself leaves the free cells in one piece.
    const toMeal = findRoute(
      exits,
      scene,
      scene.meals,
      (_, to) => exits[to]!.filter((exit) => !scene.opensAt[exit]).length,
    );
    const isStarving = hungryMoves > PATIENCE * exits.length;
    if (toMeal && (isStarving || findEscape(sceneAfter(scene, toMeal)))) return toMeal;

    const options = exits[scene.head]!.filter((spot) => canEnter(scene, spot)).map((spot) => {
      const next = sceneAfter(scene, [spot]);
      const escape = findEscape(next);
      // The long way round reshapes the body, and so does a change of mind now and then.
      const sign = (hungryMoves + spot) % 7 ? 1 : -1;
      return { spot, merit: escape ? 2 * exits.length + sign * escape.length : roomFrom(next) };
    });
    const [best] = options.sort((a, b) => b.merit - a.merit);
    return best && [best.spot];
  };
}
