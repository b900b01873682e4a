export { createGame } from './createGame.js';
export { createGameReducer, gameReducer, type GameReducer } from './reducer.js';
export { cellAt, foodCells, itemCells, snakeCells, type CellContent } from './inspect.js';
export { nextCell } from './items.js';
export { DIRECTIONS, offsetBetween } from './geometry.js';
export { mazes } from './mazes.js';
export { verifyReplay, type Verdict } from './replay/verify.js';
export { createAutopilot, type Bot } from './autopilot/createAutopilot.js';
export type { Mode } from './modes/types.js';
export type {
  Cause,
  Cell,
  Direction,
  Effect,
  GameAction,
  GameOptions,
  GameState,
  Item,
  Maze,
  Meal,
  Player,
  Position,
  Rules,
  Snake,
  Status,
} from './types.js';
