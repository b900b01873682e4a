import { tell } from '../draft.js';
import { itemsOf } from '../items.js';
import type { Draft, GameState, Player, Snake } from '../types.js';

export const isAnySnakeDown = (game: GameState): boolean =>
  game.cause !== null || game.others.some(({ cause }) => cause !== null);

/** No cell is free, and none will be: nothing is left to eat, and no item has a time. */
const isFull = (game: GameState): boolean =>
  !game.items.foods &&
  !game.bonus &&
  game.grid.every((row) => !row.free) &&
  itemsOf(game).every(({ life }) => !life);

const ahead = (first: number, second: number): Player | null => {
  if (first === second) return null;
  return first > second ? 0 : 1;
};

/** The higher score, if there are two snakes. */
export const leaderOf = (game: GameState): Player | null =>
  game.others[0] ? ahead(game.score, game.others[0].score) : null;

/** Of two people, the one who did not crash wins. A computer always comes back, so scores decide. */
function winnerAfterCrash(game: GameState, other: Snake | undefined): Player | null {
  if (!other || other.isComputer) return leaderOf(game);
  return ahead(Number(!game.cause), Number(!other.cause));
}

export function endRound(game: Draft, status: 'over' | 'won', winner: Player | null): void {
  game.status = status;
  game.winner = winner;
  tell(game, { type: status === 'won' ? 'win' : 'lose' });
}

/** What the computer wins, the player has lost. */
export function winRound(game: Draft, winner: Player | null): void {
  const isLost = winner === 1 && game.others[0]!.isComputer;
  if (isLost) game.cause = 'outplayed';
  endRound(game, isLost ? 'over' : 'won', winner);
}

/** After a move: a crash that no mode has undone loses the round, and a full board wins it. */
export function endIfDecided(game: Draft, before: GameState): void {
  if (game.status !== 'running') return;
  const hasMoved = game.steps > before.steps || game.others.length > 0;
  if (isAnySnakeDown(game)) endRound(game, 'over', winnerAfterCrash(game, game.others[0]));
  else if (hasMoved && isFull(game)) winRound(game, leaderOf(game));
}
