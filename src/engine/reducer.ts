import { oneOf, refuse } from './checks.js';
import { checkSeed, newRound } from './createGame.js';
import { draftOf, withFields } from './draft.js';
import { DIRECTIONS } from './geometry.js';
import { hasEnded } from './inspect.js';
import { checkModes, findMode, refereeOf } from './modeList.js';
import type { Mode } from './modes/types.js';
import { ageBonus } from './rules/bonus.js';
import { endIfDecided } from './rules/ending.js';
import { changeSpeed } from './rules/pace.js';
import { isReversal, queueTurn } from './rules/turns.js';
import { requireSnake } from './snake.js';
import { step } from './step.js';
import type { Direction, Draft, GameAction, GameState, Player } from './types.js';

/** The game after an action. It never mutates, and returns `state` itself when nothing changes. */
export type GameReducer = (state: GameState, action: GameAction) => GameState;

const NO_MODES: readonly Mode[] = [];

/** A reducer for games that have any of these modes. Their options come from the state. */
export function createGameReducer(modes: readonly Mode[] = []): GameReducer {
  const known = checkModes(modes, 'modes');
  return (state, action) =>
    reduce(
      state,
      action,
      state.modes.length ? state.modes.map((m) => findMode(known, m)) : NO_MODES,
    );
}

/** The reducer for games without modes. It never mutates, and returns `state` when nothing changes. */
export const gameReducer: GameReducer = createGameReducer();

function reduce(state: GameState, action: GameAction, modes: readonly Mode[]): GameState {
  const { status } = state;
  switch (action.type) {
    case 'tick':
      return status === 'running' ? tick(state, modes) : state;
    case 'turn':
      return status === 'running' ? turn(state, modes, action.direction, action.player) : state;
    case 'start':
      return status === 'ready' ? withFields(state, { status: 'running' }) : state;
    case 'pause':
      return status === 'running' ? withFields(state, { status: 'paused' }) : state;
    case 'resume':
      return status === 'paused' ? withFields(state, { status: 'running' }) : state;
    case 'quit':
      return status === 'running' || status === 'paused'
        ? withFields(state, { status: 'over', cause: 'quit' })
        : state;
    case 'faster':
    case 'slower':
      return hasEnded(state) ? state : changeSpeed(state, action.type);
    case 'restart':
      return restart(state, modes, checkSeed(action.seed ?? state.seed, 'seed'));
    default:
      return refuse('action', 'a game action', action satisfies never);
  }
}

function restart(state: GameState, modes: readonly Mode[], seed: number): GameState {
  const { status, givenRules, position } = state;
  const untouched =
    status === 'ready' && seed === state.seed && state.tickMs === state.rules.tickMs;
  if (untouched) return state;
  const withOptions = modes.map((mode, index) => ({
    ...mode,
    options: state.modes[index]!.options,
  }));
  return newRound({ rules: givenRules, seed, position, modes: withOptions });
}

function turn(
  state: GameState,
  modes: readonly Mode[],
  direction: Direction,
  player: Player = 0,
): GameState {
  oneOf(DIRECTIONS)(direction, 'direction');
  const snake = requireSnake(state, player);
  if (snake.isComputer || isReversal(snake, direction)) return state;
  if (!state.rules.stepOnTurn) return queueTurn(state, snake, direction);

  const game = draftOf(state);
  game.turns = [direction];
  play(game, modes, state, step);
  return game.steps > state.steps || game.events.length ? game : state;
}

function tick(state: GameState, modes: readonly Mode[]): GameState {
  const game = draftOf(state);
  game.ticks++;
  game.elapsedMs += state.tickMs;
  play(game, modes, state, stepAndAge);
  return game;
}

function stepAndAge(game: Draft): void {
  const { bonus } = game;
  step(game);
  if (game.bonus === bonus) ageBonus(game);
}

function play(
  game: Draft,
  modes: readonly Mode[],
  before: GameState,
  move: (game: Draft) => void,
): void {
  const referee = refereeOf(modes);
  if (referee) referee.playMove(game, modes, before, move);
  else move(game);
  endIfDecided(game, before);
}
