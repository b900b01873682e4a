import type { Draft, GameEvent, GameState } from './types.js';

export const NO_EVENTS: readonly GameEvent[] = [];

/** A copy that the rules may write to, snakes and grid included. */
export function draftOf(state: GameState): Draft {
  const game = { ...state };
  game.events = NO_EVENTS;
  game.grid = state.grid.slice();
  if (state.others.length) game.others = state.others.map((snake) => ({ ...snake }));
  return game;
}

/** The state after a change in which nothing moves. */
export const withFields = (state: GameState, fields: Partial<Draft>): GameState => ({
  ...state,
  ...fields,
  events: NO_EVENTS,
});

export function tell(game: Draft, event: GameEvent): void {
  game.events = [...game.events, event];
}
