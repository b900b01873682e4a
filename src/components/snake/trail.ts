import { sameCell, shift } from '../../engine/geometry.js';
import { onwardFrom, snakeCells } from '../../engine/inspect.js';
import { MAX_SIDE } from '../../engine/limits.js';
import type { Cell, Direction, GameState } from '../../engine/types.js';

/** A cell of the snake, with the move that entered it. */
export interface Link extends Cell {
  direction: Direction;
  /** If that move wrapped: the point past the far edge that it headed for. */
  exit: Cell | null;
  /** Whether that move began a new straight run. */
  startsRun: boolean;
}

/**
 * The cells that the head has entered, numbered in order, so that any part of the snake can be read
 * without walking it. A ring has room for the longest snake and the cell that its tail just left.
 */
export interface Trail {
  ring: Link[];
  /** The head's number. */
  head: number;
}

const RING_SIZE = MAX_SIDE ** 2 + 2;

export const linkAt = ({ ring }: Trail, index: number): Link => ring[index % RING_SIZE]!;

export function extendTrail(trail: Trail, cell: Cell, direction: Direction): void {
  const last = linkAt(trail, trail.head);
  const ahead = shift(last, direction, 1);
  const wraps = !sameCell(ahead, cell);
  trail.ring[++trail.head % RING_SIZE] = {
    x: cell.x,
    y: cell.y,
    direction,
    exit: wraps ? ahead : null,
    startsRun: wraps || direction !== last.direction,
  };
}

export function traceTrail(game: GameState): Trail {
  let direction = onwardFrom(game, game.tail);
  const behindTail = {
    ...shift(game.tail, direction, -1),
    direction,
    exit: null,
    startsRun: false,
  };
  const trail = { ring: [behindTail], head: 0 };
  for (const cell of snakeCells(game).reverse()) {
    extendTrail(trail, cell, direction);
    direction = onwardFrom(game, cell);
  }
  return trail;
}
