import { integer, refuse, shape } from './checks.js';
import { NO_EVENTS } from './draft.js';
import { noItems } from './items.js';
import { checkModes, refereeOf } from './modeList.js';
import type { Mode } from './modes/types.js';
import { checkPosition, layFood, laySnake } from './position.js';
import { seedRandom } from './random.js';
import { resolveRules } from './resolveRules.js';
import { refillFood } from './rules/food.js';
import { layBoard } from './rules/maze.js';
import { firstPace } from './rules/pace.js';
import { chooseStart } from './rules/start.js';
import type { Draft, GameOptions, GameState, Position, ResolvedRules } from './types.js';

export const checkSeed = integer(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** Options that were checked and completed. Equal ones have the same JSON. */
export interface Setup {
  rules: ResolvedRules;
  seed: number;
  position: Position | null;
  modes: readonly Mode[];
}

const checkOptions = shape<Omit<Setup, 'position'> & { position: unknown }>(
  { rules: resolveRules, seed: checkSeed, position: (position) => position, modes: checkModes },
  { seed: 1, modes: [] },
);

/** The rules of a round's first board. */
const rulesInForce = (rules: ResolvedRules, modes: readonly Mode[]): ResolvedRules =>
  refereeOf(modes)?.firstRules(rules, modes) ?? rules;

/** Checks options without building a board. */
export function resolveOptions(options: unknown): Setup {
  const { rules, seed, position: given, modes } = checkOptions(options, 'options');
  const board = rulesInForce(rules, modes);
  const position = given ? checkPosition(given, board) : null;
  if (position?.others && !modes.some(({ definition }) => definition.secondSnake)) {
    refuse('position.others', 'left out, unless a mode has a second snake', position.others);
  }
  return { rules, seed, position, modes };
}

/** A board with the first snake on it, and nothing else. */
export function newBoard(rules: ResolvedRules, dice: number, position: Position | null): Draft {
  const pace = firstPace(rules);
  const origin = { x: 0, y: 0 };
  const game: Draft = {
    status: 'ready',
    player: 0,
    head: origin,
    tail: origin,
    direction: 'right',
    length: 0,
    score: 0,
    cause: null,
    steps: 0,
    isComputer: false,
    headWay: 'right',
    tailWay: 'right',
    turns: [],
    growth: 0,
    others: [],
    winner: null,
    level: 1,
    ticks: 0,
    elapsedMs: 0,
    tickMs: pace.tickMs,
    foodValue: pace.foodValue,
    bonus: null,
    rules,
    seed: 0,
    position,
    modes: [],
    givenRules: rules,
    grid: layBoard(rules, position?.snake[0]),
    items: noItems(),
    events: NO_EVENTS,
    meals: 0,
    foodSupply: position?.food ? 'waiting' : 'on',
    basePace: pace,
    dice,
  };
  laySnake(game, game, position ?? chooseStart(game));
  return game;
}

/** A round that is ready to start. */
export function newRound({ rules, seed, position, modes }: Setup): GameState {
  const game = newBoard(rulesInForce(rules, modes), seedRandom(seed), position);
  game.seed = seed;
  game.givenRules = rules;
  layFood(game, position?.food ?? []);
  refereeOf(modes)?.openRound(game, modes);
  refillFood(game);
  return game;
}

/** A game that is ready to start. Bad options throw an error that names the cause. */
export const createGame = (options: GameOptions = {}): GameState =>
  newRound(resolveOptions(options));
