// Passing the time until a meal is safe.
import type { Spot } from '../types.js';
import { nextSpots, openSides } from './forecast.js';
import { buildRoute } from './imagine.js';
import { isNoWorse, outlookAfter, TRAPPED, type Outlook } from './outlook.js';
import { isHarmful, isRisky } from './risk.js';
import type { Route, Survey } from './survey.js';
import { lengthOf } from './trail.js';

/** One choice in so many takes the short way round. */
const WHIM = 7;

/** The next move along walls and the body, but not into a dead end. */
function hug(survey: Survey): Spot | undefined {
  const rank = (spot: Spot): number => openSides(survey, spot) || Number.MAX_VALUE;
  return nextSpots(survey)
    .filter((spot) => !isRisky(survey, spot, 1))
    .sort((a, b) => rank(a) - rank(b))[0];
}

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

/** As much of a stride along walls and the body as gives nothing up, or else a single move. */
export function stall(survey: Survey, now: Outlook, hungryMoves: number): Route | undefined {
  let route = buildRoute(survey, survey.stride, () => hug(survey));
  for (; route.length > 1; route = route.slice(0, route.length >> 2)) {
    if (isNoWorse(outlookAfter(survey, route), now)) return route;
  }
  return sidestep(survey, hungryMoves);
}
