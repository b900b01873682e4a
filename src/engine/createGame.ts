import { integer, shape } from './checks.js';
import { spotOf } from './geometry.js';
import { countFree } from './grid.js';
import { checkPosition, layPosition } from './position.js';
import { seedRandom } from './random.js';
import { resolveRules } from './resolveRules.js';
import { refillFood } from './rules/food.js';
import { layBoard } from './rules/maze.js';
import { chooseStart } from './rules/start.js';
import type { Draft, GameOptions, GameState, Position, ResolvedRules } from './types.js';

export const checkSeed = integer(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

const checkOptions = shape<{ rules: ResolvedRules; seed: number; position: unknown }>(
  { rules: resolveRules, seed: checkSeed, position: (position) => position },
  { seed: 1 },
);

/** A round that is ready to start, from options that were checked. */
export function newRound(rules: ResolvedRules, seed: number, position: Position | null): GameState {
  const source = { dice: seedRandom(seed) };
  const grid = layBoard(rules, position?.snake[0]);
  const start = position ?? chooseStart(grid, rules, source);
  layPosition(grid, rules, start);

  const { snake, direction, food = [] } = start;
  const { tickMs } = rules;
  const { foodValue } = rules.speeds?.find((speed) => speed.tickMs === tickMs) ?? rules;
  const game: Draft = {
    status: 'ready',
    cause: null,
    score: 0,
    level: 1,
    steps: 0,
    elapsedMs: 0,
    tickMs,
    foodValue,
    direction,
    head: snake[0]!,
    length: snake.length,
    bonus: null,
    rules,
    seed,
    position,
    grid,
    tail: snake.at(-1)!,
    food: food.map((cell) => spotOf(rules.width, cell)),
    turns: [],
    meals: 0,
    bite: null,
    capacity: countFree(grid) + snake.length + food.length,
    basePace: { tickMs, foodValue },
    dice: source.dice,
  };
  if (!start.food) refillFood(game);
  return game;
}

/** A game that is ready to start. Bad options throw an error that names the cause. */
export function createGame(options: GameOptions = {}): GameState {
  const { rules, seed, position } = checkOptions(options, 'options');
  return newRound(rules, seed, position ? checkPosition(position, rules) : null);
}
