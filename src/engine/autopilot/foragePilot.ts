import { openSides } from './forecast.js';
import { isNoWorse, outlookAfter, SURE, TRAPPED, type Outlook } from './outlook.js';
import { isRisky } from './risk.js';
import { routesToMeals, type Penalty } from './search.js';
import { stall } from './stall.js';
import type { Pilot, Survey } from './survey.js';
import { lengthOf } from './trail.js';

/** Boardfuls of moves without a meal, after which it takes a risk rather than circle for ever. */
const PATIENCE = 10;
const PATIENCE_WITH_MODES = 1;
/** From this share of the board on, a snake gives up a few moves to keep the free cells together. */
const LONG_SHARE = 1 / 8;
/** The share of its room that a trapped snake must still have after a meal. */
const ROOM_TO_KEEP = 0.99;
const BLAST_PENALTY = 6;
const RISK_PENALTY = 60;

function penaltyOf(survey: Survey, isStarving: boolean): Penalty {
  const hugs = lengthOf(survey.own) > LONG_SHARE * survey.size && !isStarving;
  return (_, to, move) => {
    if (isRisky(survey, to, move)) return isStarving ? RISK_PENALTY : Infinity;
    return (survey.items.blasts[to] ? BLAST_PENALTY : 0) + (hugs ? openSides(survey, to) : 0);
  };
}

/**
 * For mazes, for modes, and for a body that fits no cycle. It goes for the nearest meal if it can
 * still reach its own trail afterwards, and otherwise stalls.
 */
export function createForagePilot(survey: Survey): Pilot {
  const patience = survey.size * (survey.state.modes.length ? PATIENCE_WITH_MODES : PATIENCE);
  let lastFed = survey.state;

  return () => {
    const { state } = survey;
    if (state.score !== lastFed.score || state.length !== lastFed.length) lastFed = state;
    const hungryMoves = state.steps - lastFed.steps;
    const isStarving = hungryMoves > patience;

    let now: Outlook | undefined;
    for (const route of routesToMeals(survey, penaltyOf(survey, isStarving))) {
      const after = outlookAfter(survey, route);
      if (after.safety === SURE || isStarving) return route;
      now ??= outlookAfter(survey, []);
      // A snake that is trapped already has nothing to gain by going hungry.
      if (now.safety === TRAPPED && isNoWorse(after, now, ROOM_TO_KEEP)) return route;
    }
    return stall(survey, now ?? outlookAfter(survey, []), hungryMoves);
  };
}
