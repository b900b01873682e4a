import { DIRECTIONS, OPPOSITE } from '../geometry.js';
import type { GameState, Spot } from '../types.js';
import { emptyItemMap, updateItemMap, type ItemMap } from './itemMap.js';
import { chartExits, exitOf, neighboursOf, type Exits } from './terrain.js';
import { followTrail, headOf, traceTrail, type Trail } from './trail.js';

/** A plan may read the whole board, so it should last one move for each so many cells. */
const CELLS_PER_MOVE = 1000;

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
  /** Where the other snake's head can be after the next move. */
  contested: Spot[];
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
    contested: [],
    movesAhead: 0,
  };
  updateItemMap(survey.items, state);
  watchOther(survey);
  return survey;
}

/** Reads only what has changed. The state must have the terrain that the survey was made on. */
export function updateSurvey(survey: Survey, state: GameState): void {
  const isNextMove = state.steps === survey.state.steps + 1;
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
  survey.contested = survey.other ? neighboursOf(exits, headOf(survey.other)) : [];
}

/** Where turning straight back would lead. */
export function spotBehind({ state, exits, own, movesAhead }: Survey): Spot {
  if (movesAhead) return own.spots.at(-2)!;
  return exitOf(exits, headOf(own), DIRECTIONS.indexOf(OPPOSITE[state.direction]));
}
