import { withFields } from '../draft.js';
import { OPPOSITE } from '../geometry.js';
import type { Direction, GameState, Snake } from '../types.js';

const MAX_WAITING = 3;

export function isReversal(snake: Snake, direction: Direction): boolean {
  const back = OPPOSITE[direction];
  if (snake.turns.length) return back === snake.turns.at(-1);
  // A start position may face sideways, so the neck is not always straight behind.
  return back === snake.direction || back === snake.headWay;
}

export function queueTurn(state: GameState, snake: Snake, direction: Direction): GameState {
  const changesNothing = direction === (snake.turns.at(-1) ?? snake.direction);
  if (changesNothing || snake.turns.length === MAX_WAITING) return state;
  const turns = [...snake.turns, direction];
  return withFields(state, snake.player ? { others: [{ ...snake, turns }] } : { turns });
}
