// Passing the time until a meal is safe.
import type { Spot } from '../types.js';
import { nextSpots, openSides } from './forecast.js';
import { buildRoute } from './imagine.js';
import { isNoWorse, outlookAfter, TRAPPED, type Outlook } from './outlook.js';
import { isHarmful, isRisky } from './risk.js';
import type { Route, Survey } from './survey.js';
import { WAYS } from './terrain.js';
import { lengthOf } from './trail.js';

/** One choice in so many takes the short way round. */
const WHIM = 7;
/** How many times shorter the next try is, when a route gives too much up. */
const SHORTER = 6;
/** To keep every cell of a large room, it would have to search the room again at each move. */
const ROOM_TO_KEEP = 0.95;

/** Ranks a spot by its open sides, the best lowest. */
type Style = (openSides: number) => number;

/** Along walls and the body, which wastes no room, but not into a dead end. */
const hug: Style = (sides) => sides || WAYS;
/** Away from them, for where hugging leads into a blind alley. */
const roam: Style = (sides) => -sides;

const wander = (survey: Survey, style: Style, moves: number): Route =>
  buildRoute(survey, moves, () => {
    const rank = (spot: Spot): number => style(openSides(survey, spot));
    return nextSpots(survey)
      .filter((spot) => !isRisky(survey, spot, 1))
      .sort((a, b) => rank(a) - rank(b))[0];
  });

/** The safest single move. */
function sidestep(survey: Survey, hungryMoves: number): Route | undefined {
  const choices = nextSpots(survey).map((spot) => {
    const { safety, moves } = outlookAfter(survey, [spot]);
    // The long way round reshapes the body, and so does a change of mind now and then.
    const takesShortWay = safety !== TRAPPED && (hungryMoves + spot) % WHIM === 0;
    return {
      spot,
      doom: Number(safety === TRAPPED && moves <= lengthOf(survey.own)),
      risk: Number(isRisky(survey, spot, 1)) + Number(isHarmful(survey, spot, 1)),
      safety,
      moves: takesShortWay ? -moves : moves,
    };
  });
  const [best] = choices.sort(
    (a, b) => a.doom - b.doom || a.risk - b.risk || b.safety - a.safety || b.moves - a.moves,
  );
  return best && [best.spot];
}

/** A stride of moves that gives little up, or else a part of one, or else a single move. */
export function stall(survey: Survey, now: Outlook, hungryMoves: number): Route | undefined {
  for (let moves = survey.stride; moves > 1; moves = Math.floor(moves / SHORTER)) {
    for (const style of [hug, roam]) {
      const route = wander(survey, style, moves);
      if (route.length && isNoWorse(outlookAfter(survey, route), now, ROOM_TO_KEEP)) return route;
    }
  }
  return sidestep(survey, hungryMoves);
}
