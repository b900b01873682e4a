import type { Spot } from '../types.js';
import { imagine, isRisky } from './forecast.js';
import { search, type Search } from './search.js';
import { spotBehind, type Route, type Survey } from './survey.js';
import { leavesAt } from './trail.js';

/** Meals that may yet land on a way out, each of which holds the tail up for a move. */
const MARGIN = 2;
/** In a large room, a few cells are not worth another search. */
const ROOM_TO_KEEP = 0.99;

/** No way back to its own trail is in sight. */
export const TRAPPED = 0;
/** It can get back to its trail as things stand. */
export const LIKELY = 1;
/** It can get back to its trail even if more food comes. */
export const SURE = 2;

/** How the snake would stand at the end of a route. */
export interface Outlook {
  safety: typeof TRAPPED | typeof LIKELY | typeof SURE;
  /** The moves that it has ahead of it: to its trail, or at most if it is trapped. */
  moves: number;
}

/** Looks for a way onto the snake's own trail, which it can then follow for ever. */
function findEscape(survey: Survey): Search {
  // A snake of one cell has no trail but the spot that it came from.
  const behind = spotBehind(survey);
  const isRefuge = (spot: Spot): boolean =>
    (spot === behind || leavesAt(survey.own, spot) > 0) && !survey.items.blasts[spot];
  return search(survey, isRefuge, (_, to, move) => (isRisky(survey, to, move) ? Infinity : 0));
}

export const outlookAfter = (survey: Survey, route: Route): Outlook =>
  imagine(survey, route, () => {
    const { route: escape, room } = findEscape(survey);
    if (!escape) return { safety: TRAPPED, moves: route.length + room };
    survey.own.growth += MARGIN;
    // Right behind the tail there is no cell for a meal to land on.
    const isSure = escape.length === 1 || findEscape(survey).route !== undefined;
    return { safety: isSure ? SURE : LIKELY, moves: escape.length };
  });

/** Whether an outlook has a way out, or else nearly all the room of another that has none. */
export const isNoWorse = (outlook: Outlook, other: Outlook): boolean =>
  outlook.safety !== TRAPPED ||
  (other.safety === TRAPPED && outlook.moves >= ROOM_TO_KEEP * other.moves);
