import { nextCell } from '../items.js';
import { dangerAt } from '../rules/collision.js';
import { isReversal } from '../rules/turns.js';
import { snakeOf, snakesOf } from '../snake.js';
import type { Direction, GameAction, GameState, Snake } from '../types.js';
import { TURNS } from './format.js';
import { BLANK_RECORDING, record, type Recording } from './record.js';

/** The turn that stands for what a tick made of this snake's waiting turns. */
function turnTaken(snake: Snake, before: GameState, game: GameState): Direction | undefined {
  const [turn] = snake.turns;
  const isShut = (way: Direction): boolean =>
    dangerAt(before, snake, nextCell(before, snake.head, way)) !== null;
  const wasHeld = before.rules.peaceful && snakeOf(game, snake.player)!.steps === snake.steps;
  if (!turn || !wasHeld || !isShut(turn)) return turn;
  // At peace, every way that is shut has the same result.
  if (isShut(snake.direction)) return undefined;
  return TURNS.find((way) => isShut(way) && !isReversal({ ...snake, turns: [] }, way));
}

/**
 * Records what a round's inputs did, and not when they came. Each turn stands just before the tick
 * that took it, and inputs that changed nothing or undid each other are left out.
 */
export function createCanonicalRecorder(): {
  note: (action: GameAction, before: GameState, game: GameState) => void;
  recording: () => Recording;
} {
  let recording = BLANK_RECORDING;
  /** The changes of speed since the last move, each with the speed that it left. */
  let speedChanges: { action: GameAction; from: string }[] = [];
  const speedOf = ({ basePace }: GameState): string => `${basePace.tickMs} ${basePace.foodValue}`;
  const add = (action: GameAction): void => void (recording = record(recording, action));

  const note = (action: GameAction, before: GameState, game: GameState): void => {
    if (game === before || (action.type === 'turn' && !game.rules.stepOnTurn)) return;
    if (action.type === 'faster' || action.type === 'slower') {
      speedChanges.push({ action, from: speedOf(before) });
      const undone = speedChanges.findIndex(({ from }) => from === speedOf(game));
      if (undone >= 0) speedChanges.length = undone;
      return;
    }
    if (action.type !== 'quit') for (const change of speedChanges) add(change.action);
    speedChanges = [];
    for (const snake of action.type === 'tick' ? snakesOf(before) : []) {
      const direction = snake.isComputer ? undefined : turnTaken(snake, before, game);
      if (direction) add({ type: 'turn', direction, player: snake.player });
    }
    add(action);
  };

  return { note, recording: () => recording };
}
