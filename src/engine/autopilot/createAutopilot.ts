import { DIRECTIONS, spotOf } from '../geometry.js';
import { nextCell } from '../items.js';
import { dangerAt } from '../rules/collision.js';
import { isReversal } from '../rules/turns.js';
import type { Direction, GameState, Spot } from '../types.js';
import { createPlanner, type Planner } from './planner.js';
import { createSurvey, updateSurvey, type Survey } from './survey.js';
import { isSameTerrain } from './terrain.js';

/** Chooses the next move. */
export type Bot = (state: GameState) => Direction;

/** The way to a spot. Without one, any way that is not sure to be fatal. */
function wayTo(state: GameState, spot: Spot | undefined): Direction {
  const ways = DIRECTIONS.filter((way) => !isReversal(state, way));
  const way = ways.find((way) => {
    const cell = nextCell(state, state.head, way);
    return spot === undefined
      ? !dangerAt(state, state, cell)
      : spotOf(state.rules.width, cell) === spot;
  });
  return way ?? state.direction;
}

/**
 * A bot that fills any open board under the default rules. In a maze or with modes, it eats for as
 * long as it can. It steers the first snake. Ask it once before each move: it remembers its plan.
 */
export function createAutopilot(): Bot {
  let survey: Survey | undefined;
  let plan: Planner;
  let next: Spot | undefined;

  return (state) => {
    const last = survey?.state;
    if (state.grid === last?.grid) return wayTo(state, next);

    const { rules, head, steps } = state;
    if (survey && isSameTerrain(rules, survey.state.rules)) {
      updateSurvey(survey, state);
      const wentAsPlanned = steps - 1 === last?.steps && spotOf(rules.width, head) === next;
      if (!wentAsPlanned) plan = createPlanner(survey);
    } else {
      survey = createSurvey(state);
      plan = createPlanner(survey);
    }
    next = plan();
    return wayTo(state, next);
  };
}
