import type { Spot } from '../types.js';
import { createForagePilot } from './foragePilot.js';
import { isOpen, isWanted, nextSpots } from './forecast.js';
import { createLanePilot } from './lanePilot.js';
import { createRingPilot } from './ringPilot.js';
import { isRisky } from './risk.js';
import type { Pilot, Route, Survey } from './survey.js';

/** The spot for the next move, if any is open. The snake must have entered the last one it gave. */
export type Planner = () => Spot | undefined;

/** The pilots that suit a board, best first. A mode can break any cycle, and may not leave time. */
function hirePilots(survey: Survey): Pilot[] {
  const { rules, modes } = survey.state;
  const hasCycle = !modes.length && !rules.maze?.some((row) => row.includes('#'));
  const createCyclePilot = rules.width % 2 || rules.height % 2 ? createRingPilot : createLanePilot;
  const cyclePilots = hasCycle ? [true, false].map((way) => createCyclePilot(survey, way)) : [];
  return [...cyclePilots, createForagePilot(survey)];
}

export function createPlanner(survey: Survey): Planner {
  const hasModes = survey.state.modes.length > 0;
  let pilots = hirePilots(survey);
  let route: Route = [];
  /** The spots of the route that held something wanted when it was planned. */
  let goals = new Set<Spot>();

  const askPilots = (): Route => {
    for (const pilot of pilots) {
      const offer = pilot();
      if (!offer) continue;
      // A cycle pilot that has taken over goes first from now on, or two could undo each other's work.
      if (pilot !== pilots.at(-1)) pilots = [...new Set([pilot, ...pilots])];
      return offer;
    }
    return [];
  };

  const isSpoilt = (spot: Spot, index: number): boolean =>
    !isOpen(survey, spot, index + 1) ||
    isRisky(survey, spot, index + 1) ||
    (goals.has(spot) && !isWanted(survey, spot));

  const isStale = (): boolean =>
    !nextSpots(survey).includes(route[0]!) || (hasModes && route.some(isSpoilt));

  return () => {
    if (!route.length || isStale()) {
      route = askPilots();
      // A mode may also open a better way, or shut the way out, so no plan is trusted for long.
      if (hasModes) route = route.slice(0, survey.stride);
      goals = new Set(route.filter((spot) => isWanted(survey, spot)));
    }
    goals.delete(route[0]!);
    return route.shift();
  };
}
