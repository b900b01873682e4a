import { OPPOSITE } from '../geometry.js';
import { tileAt } from '../grid.js';
import type { Direction, GameState } from '../types.js';

const MAX_WAITING = 3;

export function isReversal(state: GameState, direction: Direction): boolean {
  const back = OPPOSITE[direction];
  if (state.turns.length) return back === state.turns.at(-1);
  // A start position may face sideways, so the neck is not always straight behind.
  return back === state.direction || back === tileAt(state.grid, state.head);
}

export function queueTurn(state: GameState, direction: Direction): GameState {
  const { turns } = state;
  const changesNothing = direction === (turns.at(-1) ?? state.direction);
  return changesNothing || turns.length === MAX_WAITING
    ? state
    : { ...state, turns: [...turns, direction] };
}
