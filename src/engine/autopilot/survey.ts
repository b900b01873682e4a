import { DIRECTIONS, OPPOSITE, sameCell } from '../geometry.js';
import type { GameState, Spot } from '../types.js';
import { emptyItemMap, updateItemMap, type ItemMap } from './itemMap.js';
import { chartExits, exitOf, neighboursOf, type Exits } from './terrain.js';
import { followTrail, headOf, leavesAt, traceTrail, type Trail } from './trail.js';

/** A plan may read the whole board, so it should last one move for each so many cells. */
const CELLS_PER_MOVE = 1000;
/** How far it thinks ahead for the other snake: enough not to be pinned to a wall, and still bold. */
const OTHER_SIGHT = 4;

/** Spots to enter, one a move. */
export type Route = Spot[];

/** A way of playing: the next moves, or nothing where it cannot vouch for any. */
export type Pilot = () => Route | undefined;

/** What the autopilot knows of one board. It is kept up to date in place, move by move. */
export interface Survey {
  state: GameState;
  /** Spots on the board. */
  size: number;
  /** The moves that a plan should last, for a move to cost the same on any board. */
  stride: number;
  exits: Exits;
  items: ItemMap;
  own: Trail;
  other: Trail | undefined;
  /** The spots near the other snake's head, each with the moves that it needs to get there. */
  otherReach: Map<Spot, number>;
  /** Whether a meal has been seen to make the tail the head. */
  turnsRoundAtMeals: boolean;
  /** How many moves at the end of `own` are only imagined. */
  movesAhead: number;
}

export function createSurvey(state: GameState): Survey {
  const size = state.rules.width * state.rules.height;
  const survey: Survey = {
    state,
    size,
    stride: Math.ceil(size / CELLS_PER_MOVE),
    exits: chartExits(state),
    items: emptyItemMap(size),
    own: traceTrail(state, state),
    other: undefined,
    otherReach: new Map(),
    turnsRoundAtMeals: false,
    movesAhead: 0,
  };
  updateItemMap(survey.items, state);
  watchOther(survey);
  return survey;
}

/** Reads only what has changed. The state must have the terrain that the survey was made on. */
export function updateSurvey(survey: Survey, state: GameState): void {
  const last = survey.state;
  const isNextMove = state.steps === last.steps + 1;
  // A tail stays put while its snake grows, so no ordinary move can bring the head there.
  const hasTurnedRound = state.length > last.length && sameCell(state.head, last.tail);
  survey.turnsRoundAtMeals = isNextMove && (survey.turnsRoundAtMeals || hasTurnedRound);
  survey.state = state;
  if (updateItemMap(survey.items, state).some(({ twin }) => twin)) survey.exits = chartExits(state);
  survey.own = isNextMove
    ? followTrail(survey.own, survey.exits, state, state)
    : traceTrail(state, state);
  if (!isNextMove) survey.other = undefined;
  watchOther(survey);
}

function watchOther(survey: Survey): void {
  const { state, exits, other } = survey;
  const [snake] = state.others;
  survey.other =
    snake && (other ? followTrail(other, exits, state, snake) : traceTrail(state, snake));
  survey.otherReach = survey.other ? reachOf(survey, survey.other) : new Map<Spot, number>();
}

function reachOf({ exits, own }: Survey, other: Trail): Map<Spot, number> {
  const reach = new Map([[headOf(other), 0]]);
  for (const [from, moves] of reach) {
    if (moves === OTHER_SIGHT) break;
    for (const to of neighboursOf(exits, from)) {
      const isLeft = Math.max(leavesAt(own, to), leavesAt(other, to)) <= moves + 1;
      if (isLeft && !reach.has(to)) reach.set(to, moves + 1);
    }
  }
  reach.delete(headOf(other));
  return reach;
}

/** Where turning straight back would lead. */
export function spotBehind({ state, exits, own, movesAhead }: Survey): Spot {
  if (movesAhead) return own.spots.at(-2)!;
  return exitOf(exits, headOf(own), DIRECTIONS.indexOf(OPPOSITE[state.direction]));
}
