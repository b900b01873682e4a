import type { GameEvent, GameState } from '../engine/types.js';
import type { GameStoreState } from './types.js';

/** How long a result is safe from the keys and swipes that were meant for the snake. */
const RESULT_GUARD_MS = 500;

export const isUnderWay = ({ status }: GameState): boolean =>
  status === 'running' || status === 'paused';

/** Whether a person has the snake moving under their hand. */
export const isSteering = ({ game, demo }: GameStoreState): boolean =>
  game.status === 'running' && !demo;

export const hasTwoPlayers = ({ others }: GameState): boolean =>
  others.some(({ isComputer }) => !isComputer);

export function isResultGuarded({ endedAt }: GameStoreState): boolean {
  return endedAt !== null && Math.abs(Date.now() - endedAt) < RESULT_GUARD_MS;
}

/** What happened between two states that follow each other. */
export const eventsBetween = (game: GameState, before: GameState): readonly GameEvent[] =>
  game.events === before.events ? [] : game.events;
