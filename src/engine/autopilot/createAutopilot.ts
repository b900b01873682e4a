import { cellOf, directionBetween, spotOf } from '../geometry.js';
import type { Direction, GameState } from '../types.js';
import { createLanePilot } from './lanePilot.js';
import { createMazePilot } from './mazePilot.js';
import { createRingPilot } from './ringPilot.js';
import { surveyScene, surveyTerrain, type Pilot, type Route, type Terrain } from './survey.js';

/** Chooses the next move. */
export type Bot = (state: GameState) => Direction;

/** The pilots that suit a board, best first. */
function hirePilots(terrain: Terrain, { rules }: GameState): Pilot[] {
  const { width, height } = terrain;
  const isOpen = !rules.maze?.some((row) => row.includes('#'));
  const createCyclePilot = width % 2 || height % 2 ? createRingPilot : createLanePilot;
  const cyclePilots = isOpen ? [true, false].map((way) => createCyclePilot(terrain, way)) : [];
  return [...cyclePilots, createMazePilot(terrain)];
}

function createPlanner(start: GameState): (state: GameState) => Route {
  const terrain = surveyTerrain(start);
  let pilots = hirePilots(terrain, start);
  return (state) => {
    const scene = surveyScene(terrain, state);
    for (const pilot of pilots) {
      const route = pilot(scene);
      if (!route) continue;
      // A cycle pilot that has taken over goes first from now on, or two could undo each other's work.
      if (pilot !== pilots.at(-1)) pilots = [...new Set([pilot, ...pilots])];
      return route;
    }
    return [];
  };
}

/**
 * A bot that fills any open board under the default rules, and otherwise plays safely for as long
 * as it can. Ask it once before each move: it remembers its plan.
 */
export function createAutopilot(): Bot {
  let plan: (state: GameState) => Route;
  let route: Route = [];
  let last: GameState | undefined;

  return (state) => {
    const { rules, head } = state;
    if (state.grid !== last?.grid) {
      const followedRoute =
        state.steps - 1 === last?.steps && spotOf(rules.width, head) === route.shift();
      if (!followedRoute) plan = createPlanner(state);
      if (!followedRoute || !route.length) route = plan(state);
      last = state;
    }
    const [next] = route;
    return next === undefined
      ? state.direction
      : directionBetween(rules, head, cellOf(rules.width, next))!;
  };
}
