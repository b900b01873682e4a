import { isDirection } from '../engine/geometry.js';
import { isBoxedIn } from '../engine/rules/collision.js';
import type { GameAction, GameState } from '../engine/types.js';
import { afterAction, guardResult, nextRound, type Change } from './rounds.js';
import type { GameStore, GameStoreState } from './types.js';

function nextGame({ game, config, demo, isHeld }: GameStoreState, action: GameAction): GameState {
  if (isHeld && (action.type === 'start' || action.type === 'resume')) return game;
  if (demo && action.type === 'tick' && game.status === 'running') return demo.tick(game);
  return config.reduce(game, action);
}

const isMove = (action: GameAction, { rules }: GameState): boolean =>
  action.type === 'tick' ||
  (action.type === 'turn' && rules.stepOnTurn && isDirection(action.direction));

/** Applies an action of the engine. If that changes the game, `more` changes along with it. */
export function applyAction(store: GameStore, action: GameAction, more?: Change): void {
  const state = store.getState();
  if (action.type === 'restart') {
    const change = nextRound(state, action.seed);
    if (change.game !== state.game) state.update(change);
    return;
  }

  let game: GameState;
  try {
    game = nextGame(state, action);
  } catch (error) {
    // A mode or a bot that failed in this move would fail in each of the next.
    if (isMove(action, state.game)) {
      applyAction(store, { type: 'quit' }, { ...guardResult(state), hasFailed: true });
    }
    throw error;
  }
  const change = afterAction(state, action, game);
  if (change) state.update({ ...change, ...more });

  // Nothing else would end a peaceful round whose snake cannot move.
  const isHeldUp = action.type === 'tick' && game.rules.peaceful && game.steps === state.game.steps;
  if (isHeldUp && store.getState().game === game && game.status === 'running' && isBoxedIn(game)) {
    applyAction(store, { type: 'quit' }, guardResult(state));
  }
}
