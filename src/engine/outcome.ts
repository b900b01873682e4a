import type { Cause, GameState, Player } from './types.js';

/** How a round ended. */
export interface Outcome {
  score: number;
  /** Why the first snake lost, or `null`. */
  cause: Cause | null;
  won: boolean;
  /** Only with a second snake: the one that won, or `null` for a draw. */
  winner?: Player | null;
}

export const outcomeOf = ({ score, cause, status, others, winner }: GameState): Outcome => ({
  score,
  cause,
  won: status === 'won',
  ...(others.length > 0 && { winner }),
});
