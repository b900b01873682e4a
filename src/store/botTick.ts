import type { Bot } from '../engine/autopilot/createAutopilot.js';
import { gameReducer } from '../engine/reducer.js';
import type { GameState } from '../engine/types.js';

/** One tick of a running game in which the bot chooses the one move. */
export function botTick(game: GameState, bot: Bot): GameState {
  const turned = gameReducer(game, { type: 'turn', direction: bot(game) });
  // Under `stepOnTurn` the turn was the move.
  const next = turned.steps > game.steps ? turned : gameReducer(turned, { type: 'tick' });
  // A peaceful snake that is boxed in would stand there for ever.
  return next.steps > game.steps ? next : gameReducer(next, { type: 'quit' });
}
