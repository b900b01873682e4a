export { createGame } from './createGame.js';
export { gameReducer } from './reducer.js';
export { cellAt, foodCells, snakeCells, type CellContent } from './inspect.js';
export { mazes } from './mazes.js';
export { verifyReplay, type Verdict } from './replay/verify.js';
export type {
  Cause,
  Cell,
  Direction,
  GameAction,
  GameOptions,
  GameState,
  Position,
  Rules,
  Status,
} from './types.js';
export { createAutopilot, type Bot } from './autopilot/createAutopilot.js';
