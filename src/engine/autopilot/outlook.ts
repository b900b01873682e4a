import type { Spot } from '../types.js';
import { growthOn } from './forecast.js';
import { imagine } from './imagine.js';
import { hasTimeToLeave, isHarmful, isInReach, isRisky } from './risk.js';
import { search, type Search } from './search.js';
import { spotBehind, type Route, type Survey } from './survey.js';
import { leavesAt, reversed } from './trail.js';

/** Meals that may yet land on a way out, each of which holds the tail up for a move. */
const MARGIN = 2;

/** No way back to its own trail is in sight. */
export const TRAPPED = 0;
/** It can get back to its trail as things stand. */
const LIKELY = 1;
/** It can get back to its trail without a risk, even if more food comes. */
export const SURE = 2;

/** How the snake would stand at the end of a route. */
export interface Outlook {
  safety: typeof TRAPPED | typeof LIKELY | typeof SURE;
  /** The moves that it has ahead of it: to its trail, or at most if it is trapped. */
  moves: number;
}

/** Looks for a way onto the snake's own trail, which it can then follow for ever. */
function findEscape(survey: Survey, avoids: (spot: Spot, move: number) => boolean): Search {
  // A snake of one cell has no trail but the spot that it came from.
  const behind = spotBehind(survey);
  const isRefuge = (spot: Spot, move: number): boolean =>
    (spot === behind || leavesAt(survey.own, spot) > 0) && hasTimeToLeave(survey, spot, move);
  return search(survey, isRefuge, (_, to, move) => (avoids(to, move) ? Infinity : 0));
}

/** Whether it can escape with its tail held up, by spots that the other snake cannot reach first. */
function escapesAtWorst(survey: Survey): boolean {
  const isUncertain = (spot: Spot, move: number): boolean =>
    isRisky(survey, spot, move) || isInReach(survey, spot, survey.movesAhead + move);
  return imagine(survey, [], () => {
    survey.own.growth += MARGIN;
    return findEscape(survey, isUncertain).route !== undefined;
  });
}

function outlookOf(survey: Survey, movesSoFar: number): Outlook {
  // The edge of a blast that may be smaller is a better chance than a dead end.
  const { route: escape, room } = findEscape(survey, (spot, move) => isHarmful(survey, spot, move));
  if (!escape) return { safety: TRAPPED, moves: movesSoFar + room };
  // Right behind the tail there is no cell for a meal to land on.
  const isSure = escape.length === 1 || escapesAtWorst(survey);
  return { safety: isSure ? SURE : LIKELY, moves: escape.length };
}

export function outlookAfter(survey: Survey, route: Route): Outlook {
  const turnsRound = survey.turnsRoundAtMeals && route.some((spot) => growthOn(survey, spot));
  return imagine(survey, route, () => {
    const { own } = survey;
    // In place, since a copy of the survey would slow every search by having another shape.
    if (turnsRound) survey.own = reversed(own);
    const outlook = outlookOf(survey, route.length);
    survey.own = own;
    return outlook;
  });
}

/** Whether an outlook has a way out, or else this share of the room of another that has none. */
export const isNoWorse = (outlook: Outlook, other: Outlook, share: number): boolean =>
  outlook.safety !== TRAPPED || (other.safety === TRAPPED && outlook.moves >= share * other.moves);
