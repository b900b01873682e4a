import type { Draft, GameEvent, GameState } from './types.js';

export const NO_EVENTS: readonly GameEvent[] = [];

/** Each field is named, because a spread of this many takes longer than all the rest of a tick. */
const copyOf = (state: GameState): Draft => ({
  status: state.status,
  player: state.player,
  head: state.head,
  tail: state.tail,
  direction: state.direction,
  length: state.length,
  score: state.score,
  cause: state.cause,
  steps: state.steps,
  isComputer: state.isComputer,
  headWay: state.headWay,
  tailWay: state.tailWay,
  turns: state.turns,
  growth: state.growth,
  others: state.others,
  winner: state.winner,
  level: state.level,
  ticks: state.ticks,
  elapsedMs: state.elapsedMs,
  tickMs: state.tickMs,
  foodValue: state.foodValue,
  bonus: state.bonus,
  rules: state.rules,
  seed: state.seed,
  position: state.position,
  modes: state.modes,
  givenRules: state.givenRules,
  grid: state.grid,
  items: state.items,
  events: NO_EVENTS,
  meals: state.meals,
  foodSupply: state.foodSupply,
  basePace: state.basePace,
  dice: state.dice,
});

/** A copy that the rules may write to, snakes and grid included. */
export function draftOf(state: GameState): Draft {
  const game = copyOf(state);
  game.grid = state.grid.slice();
  if (state.others.length) game.others = state.others.map((snake) => ({ ...snake }));
  return game;
}

/** The state after a change in which nothing moves. */
export const withFields = (state: GameState, fields: Partial<Draft>): GameState =>
  Object.assign(copyOf(state), fields);

export function tell(game: Draft, event: GameEvent): void {
  game.events = [...game.events, event];
}
