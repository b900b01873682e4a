// How the state changes when a round is made, and when an action is applied to it.
import { newRound } from '../engine/createGame.js';
import { hasEnded } from '../engine/inspect.js';
import { BLANK_RECORDING, record } from '../engine/replay/record.js';
import { isReversal } from '../engine/rules/turns.js';
import { snakeOf } from '../engine/snake.js';
import type { GameAction, GameState } from '../engine/types.js';
import { seedFor, type Config } from './config.js';
import { FIRST_SCREEN, PAST_SCREENS } from './screens.js';
import { eventsBetween, hasTwoPlayers } from './selectors.js';
import type { GameStoreState } from './types.js';

export type Change = Partial<GameStoreState>;

/** All that belongs to a round, but for the game itself. */
export const UNPLAYED = {
  recording: BLANK_RECORDING,
  countsForBest: true,
  isRecord: false,
  isLeadingIn: false,
  endedAt: null,
  hasFailed: false,
};

/** All that belongs to a game, as it is before the first round. */
export const newGame = (config: Config, seed = seedFor(config)) =>
  ({
    ...UNPLAYED,
    ...FIRST_SCREEN,
    config,
    nextConfig: null,
    game: newRound({ ...config.setup, seed }),
    modes: config.setup.modes,
    best: 0,
    tally: [0, 0],
  }) as const satisfies Change;

/** The next round, under any choices that have waited for it. */
export function nextRound({ config, nextConfig, game }: GameStoreState, seed?: number): Change {
  if (nextConfig) return { ...newGame(nextConfig, seed), ...PAST_SCREENS };
  return {
    ...UNPLAYED,
    game: config.reduce(game, { type: 'restart', seed: seed ?? seedFor(config) }),
  };
}

function beatsBest({ best, countsForBest, demo, modes }: GameStoreState, game: GameState): boolean {
  if (game.score <= best || !countsForBest || demo || hasTwoPlayers(game)) return false;
  return hasEnded(game) || !modes.some((mode) => mode.definition.lowersScore?.(mode.options));
}

/** A tick ends a lead-in, and so does a lone player's turn. A snake that was laid again gets a new one. */
function leadsIn(state: GameStoreState, action: GameAction, game: GameState): boolean {
  if (!state.hasClock || state.demo || game.status !== 'running') return false;
  const isRelaid = eventsBetween(game, state.game).some(
    (event) => event.type === 'relay' && !snakeOf(game, event.player)?.isComputer,
  );
  if (isRelaid) return true;
  if (!state.isLeadingIn || action.type === 'tick') return false;
  return action.type !== 'turn' || hasTwoPlayers(game) || isReversal(state.game, action.direction);
}

/** For an end that the player did not ask for: their next presses were meant for the snake. */
export const guardResult = ({ hasClock, demo }: GameStoreState): Change => ({
  endedAt: hasClock && !demo ? Date.now() : null,
});

function afterEnd(state: GameStoreState, { winner, cause }: GameState): Change {
  const [first, second] = state.tally;
  return {
    ...(cause !== 'quit' && guardResult(state)),
    tally: [first + Number(winner === 0), second + Number(winner === 1)],
  };
}

/** What follows from `action` having led to `game`, or nothing if all is as it was. */
export function afterAction(
  state: GameStoreState,
  action: GameAction,
  game: GameState,
): Change | undefined {
  const isLeadingIn = leadsIn(state, action, game);
  if (game === state.game) return isLeadingIn === state.isLeadingIn ? undefined : { isLeadingIn };
  return {
    game,
    isLeadingIn,
    recording: record(state.recording, action),
    ...(beatsBest(state, game) && { best: game.score, isRecord: true }),
    ...(game.status !== state.game.status && { ...PAST_SCREENS, isSummoned: false }),
    ...(hasEnded(game) && !state.demo && afterEnd(state, game)),
  };
}
