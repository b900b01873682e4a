import type { Spot } from '../types.js';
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
/** Meals that may yet land on a way out, each of which holds the tail up for a move. */
const MARGIN = 2;

function sceneAfter(terrain: Terrain, scene: Scene, route: Route): Scene {
  const meals = scene.meals.filter((meal) => meal !== route.at(-1));
  return sceneOf(terrain, bodyAfter(scene, route), meals);
}

/** A route onto the snake's own trail, which it can then follow for ever. */
const findEscape = ({ exits }: Terrain, scene: Scene): Route | undefined =>
  findRoute(exits, scene, scene.body, (_, to) => (scene.meals.includes(to) ? Infinity : 0));

function roomFrom({ exits }: Terrain, { head, opensAt }: Scene): number {
  const room = new Set([head]);
  for (const spot of room) for (const exit of exits[spot]!) if (!opensAt[exit]) room.add(exit);
  return room.size;
}

/** For mazes, and for a body that fits no cycle. It eats when it can still reach its tail after. */
export function createMazePilot(terrain: Terrain): Pilot {
  const { exits } = terrain;
  const wary = { ...terrain, tailLag: terrain.tailLag + MARGIN };
  let hungryMoves = 0;
  let lastLength = 0;

  /** Safety is 2 if it can escape whatever food comes, 1 if it can as things stand, and otherwise 0. */
  const judge = (scene: Scene, route: Route): { safety: number; moves: number } => {
    const next = sceneAfter(terrain, scene, route);
    const escape = findEscape(terrain, next);
    if (!escape) return { safety: 0, moves: roomFrom(terrain, next) };
    const isSure = escape.length === 1 || findEscape(wary, sceneAfter(wary, scene, route));
    return { safety: isSure ? 2 : 1, moves: escape.length };
  };

  return (scene) => {
    hungryMoves = scene.body.length === lastLength ? hungryMoves + 1 : 0;
    lastLength = scene.body.length;

    // Hugging walls and itself leaves the free cells in one piece.
    const openSides = (spot: Spot): number =>
      exits[spot]!.filter((exit) => !scene.opensAt[exit]).length;
    const toMeal = findRoute(exits, scene, scene.meals, (_, to) => openSides(to));
    const isStarving = hungryMoves > PATIENCE * exits.length;
    if (toMeal && (isStarving || judge(scene, toMeal).safety === 2)) return toMeal;

    const [best] = exits[scene.head]!.filter((spot) => canEnter(scene, spot))
      .map((spot) => {
        const { safety, moves } = judge(scene, [spot]);
        // The long way round reshapes the body, and so does a change of mind now and then.
        const takesShortWay = safety > 0 && (hungryMoves + spot) % 7 === 0;
        return { spot, safety, moves: takesShortWay ? -moves : moves };
      })
      .sort((a, b) => b.safety - a.safety || b.moves - a.moves);
    return best && [best.spot];
  };
}
