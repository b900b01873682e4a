import { resolveRules } from '../resolveRules.js';
import type { ResolvedRules } from '../types.js';
import type { BoardRules, Mode } from './types.js';

function refuseMix(mode: Mode, other: string, reason: string): never {
  throw new Error(`The mode "${mode.id}" does not mix with ${other}: ${reason}.`);
}

/** Throws for the first mode that cannot be played with another, or with a rule that is on. */
export function checkMix(rules: ResolvedRules, modes: readonly Mode[]): void {
  const rulesOn = Object.entries(rules).filter(([, value]) => Boolean(value));
  modes.forEach((mode, index) => {
    const { refuses = {}, secondSnake } = mode.definition;
    for (const other of modes.slice(0, index)) {
      const name = `the mode "${other.id}"`;
      if (other.id === mode.id) refuseMix(mode, 'itself', 'it is given twice');
      if (secondSnake && other.definition.secondSnake) refuseMix(mode, name, 'each adds a snake');
      if (mode.definition.board && other.definition.board)
        refuseMix(mode, name, 'each lays a board');
    }
    if (secondSnake && rules.stepOnTurn) {
      refuseMix(mode, 'the rule stepOnTurn', 'both snakes must move at once');
    }
    for (const [name, reason] of Object.entries(refuses)) {
      if (modes.some(({ id }) => id === name)) refuseMix(mode, `the mode "${name}"`, reason);
      if (rulesOn.some(([rule]) => rule === name)) refuseMix(mode, `the rule ${name}`, reason);
    }
  });
}

/** The rules of a board that a mode lays. What it leaves out is as the game was given it. */
export const rulesOfBoard = (given: ResolvedRules, board: BoardRules): ResolvedRules =>
  resolveRules({ ...given, maze: board.maze ?? given.maze, tickMs: board.tickMs ?? given.tickMs });
