import { oneOf, refuse } from './checks.js';
import { checkSeed, newRound } from './createGame.js';
import { DIRECTIONS, neighbour, sameCell, spotOf } from './geometry.js';
import { tileAt, withTile } from './grid.js';
import { onwardFrom } from './inspect.js';
import { ageBonus, offerBonus } from './rules/bonus.js';
import { dangerAt } from './rules/collision.js';
import { refillFood } from './rules/food.js';
import { applyPace, changeSpeed } from './rules/pace.js';
import { isReversal, queueTurn } from './rules/turns.js';
import type { Cause, Cell, Direction, Draft, GameAction, GameState } from './types.js';

export const hasEnded = ({ status }: GameState): boolean => status === 'over' || status === 'won';

/** The game after an action. It never mutates, and returns `state` itself when nothing changes. */
export function gameReducer(state: GameState, action: GameAction): GameState {
  const { status } = state;
  switch (action.type) {
    case 'tick':
      return status === 'running' ? tick(state) : state;
    case 'turn':
      return status === 'running' ? turn(state, action.direction) : state;
    case 'start':
      return status === 'ready' ? { ...state, status: 'running' } : state;
    case 'pause':
      return status === 'running' ? { ...state, status: 'paused' } : state;
    case 'resume':
      return status === 'paused' ? { ...state, status: 'running' } : state;
    case 'quit':
      return status === 'running' || status === 'paused'
        ? { ...state, status: 'over', cause: 'quit' }
        : state;
    case 'faster':
    case 'slower':
      return hasEnded(state) ? state : changeSpeed(state, action.type);
    case 'restart':
      return restart(state, checkSeed(action.seed ?? state.seed, 'seed'));
    default:
      return refuse('action', 'a game action', action satisfies never);
  }
}

function restart(state: GameState, seed: number): GameState {
  const { status, rules, position } = state;
  const untouched = status === 'ready' && seed === state.seed && state.tickMs === rules.tickMs;
  return untouched ? state : newRound(rules, seed, position);
}

function turn(state: GameState, direction: Direction): GameState {
  oneOf(DIRECTIONS)(direction, 'direction');
  if (isReversal(state, direction)) return state;
  if (!state.rules.stepOnTurn) return queueTurn(state, direction);
  const game = { ...state };
  step(game, direction);
  return game.steps > state.steps || hasEnded(game) ? game : state;
}

function tick(state: GameState): GameState {
  const game = { ...state };
  const queued = state.turns[0];
  if (queued) game.turns = state.turns.slice(1);
  game.elapsedMs += state.tickMs;
  step(game, queued ?? state.direction);
  if (game.bonus === state.bonus) ageBonus(game);
  return game;
}

function step(game: Draft, direction: Direction): void {
  const target = neighbour(game.rules, game.head, direction);
  const danger = dangerAt(game, target);
  if (danger) return game.rules.peaceful ? hold(game) : die(game, direction, danger);

  const tile = tileAt(game.grid, target);
  const isMeal = tile === 'food' || tile === 'bonus';
  // The old head points onward first, since at length 1 it is the tail too.
  game.grid = withTile(game.grid, game.head, direction);
  if (isMeal) grow(game);
  else pullTail(game);
  move(game, direction, target);
  if (isMeal) eat(game);
  if (game.length === game.capacity) game.status = 'won';
}

function move(game: Draft, direction: Direction, target: Cell): void {
  game.grid = withTile(game.grid, target, direction);
  game.head = target;
  game.direction = direction;
  game.steps++;
}

function pullTail(game: Draft): void {
  const { tail } = game;
  game.tail = neighbour(game.rules, tail, onwardFrom(game, tail));
  game.grid = withTile(game.grid, tail, 'free');
}

/** The tail stays where it is for this move. */
function grow(game: Draft): void {
  game.length++;
}

function eat(game: Draft): void {
  game.bite = game.head;
  if (game.bonus && sameCell(game.bonus.cell, game.head)) {
    game.score += game.bonus.value;
    game.bonus = null;
    return;
  }
  game.food = game.food.slice();
  game.food.splice(game.food.indexOf(spotOf(game.rules.width, game.head)), 1);
  game.score += game.foodValue;
  game.meals++;
  refillFood(game);
  offerBonus(game);
  applyPace(game);
}

function die(game: Draft, direction: Direction, cause: Cause): void {
  game.status = 'over';
  game.cause = cause;
  game.direction = direction;
}

/** The waiting turns were judged against a move that did not happen, so they go too. */
function hold(game: Draft): void {
  game.turns = [];
}
