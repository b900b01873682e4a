import { itemAt, nextCell } from '../items.js';
import { dangerAt } from '../rules/collision.js';
import { changeSpeed } from '../rules/pace.js';
import { isReversal } from '../rules/turns.js';
import { snakeOf, snakesOf } from '../snake.js';
import type { Direction, GameAction, GameState, Snake } from '../types.js';
import { TURNS } from './format.js';
import { BLANK_RECORDING, record, type Recording } from './record.js';

/** The turn that stands for what a tick made of this snake's waiting turns. */
function turnTaken(snake: Snake, before: GameState, game: GameState): Direction | undefined {
  const [turn] = snake.turns;
  // A mode may answer a bump into one of its items, so those ways are not alike.
  const isShut = (way: Direction): boolean => {
    const cell = nextCell(before, snake.head, way);
    return dangerAt(before, snake, cell) !== null && !itemAt(before, cell);
  };
  const wasHeld = before.rules.peaceful && snakeOf(game, snake.player)!.steps === snake.steps;
  if (!turn || !wasHeld || !isShut(turn)) return turn;
  // At peace, every way that is shut has the same result.
  if (isShut(snake.direction)) return undefined;
  return TURNS.find((way) => isShut(way) && !isReversal({ ...snake, turns: [] }, way));
}

const speedOf = ({ basePace }: GameState): string => `${basePace.tickMs} ${basePace.foodValue}`;

/** The fewest changes that lead from one state's speed to another's. */
function speedChanges(from: GameState, to: GameState): GameAction[] {
  const paths = new Map([[speedOf(from), { game: from, actions: [] as GameAction[] }]]);
  for (const [speed, { game, actions }] of paths) {
    if (speed === speedOf(to)) return actions;
    for (const type of ['faster', 'slower'] as const) {
      const next = changeSpeed(game, type);
      if (paths.has(speedOf(next))) continue;
      paths.set(speedOf(next), { game: next, actions: [...actions, { type }] });
    }
  }
  return [];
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
  /** The game after the last move, if its speed has been changed since. */
  let settled: GameState | undefined;
  const add = (action: GameAction): void => void (recording = record(recording, action));

  const note = (action: GameAction, before: GameState, game: GameState): void => {
    if (game === before || (action.type === 'turn' && !game.rules.stepOnTurn)) return;
    if (action.type === 'faster' || action.type === 'slower') {
      settled ??= before;
      return;
    }
    if (settled && action.type !== 'quit') speedChanges(settled, before).forEach(add);
    settled = undefined;
    for (const snake of action.type === 'tick' ? snakesOf(before) : []) {
      const direction = snake.isComputer ? undefined : turnTaken(snake, before, game);
      if (direction) add({ type: 'turn', direction, player: snake.player });
    }
    add(action);
  };

  return { note, recording: () => recording };
}
