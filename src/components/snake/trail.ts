import { DIRECTIONS, quartersBetween, sameCell, shift } from '../../engine/geometry.js';
import { MAX_SIDE } from '../../engine/limits.js';
import { walkSnake } from '../../engine/snake.js';
import type { Cell, Direction, GameState, Snake } from '../../engine/types.js';

/** A cell of the snake, with the move that entered it. */
export interface Link extends Cell {
  way: Direction;
  /** That way in quarter turns, counted on from link to link so that a rotation is never the long way. */
  quarters: number;
  /** If the move wrapped or took a portal: how far it landed from the cell that it headed for. */
  jump: Cell | null;
}

/**
 * The cells that the head has entered, numbered in order, so that any part of the snake can be read
 * without walking it. Links past `head` are the moves that are foreseen.
 */
export interface Trail {
  ring: Link[];
  head: number;
  /** The last link that is known or foreseen. */
  end: number;
}

/** The longest snake, with room for the cells before and after it. */
const RING_SIZE = MAX_SIDE * MAX_SIDE + 8;

export const linkAt = ({ ring }: Trail, index: number): Link => ring[index % RING_SIZE]!;

/** Adds a link after `trail.end`. */
export function extendTrail(trail: Trail, cell: Cell, way: Direction): void {
  const last = linkAt(trail, trail.end);
  const ahead = shift(last, way, 1);
  trail.ring[++trail.end % RING_SIZE] = {
    x: cell.x,
    y: cell.y,
    way,
    quarters: last.quarters + quartersBetween(last.way, way),
    jump: sameCell(ahead, cell) ? null : { x: cell.x - ahead.x, y: cell.y - ahead.y },
  };
}

/** The trail of a snake as it lies. Its tail is link 1. */
export function traceTrail(game: GameState, snake: Snake): Trail {
  const way = snake.tailWay;
  const behind = {
    ...shift(snake.tail, way, -1),
    way,
    quarters: DIRECTIONS.indexOf(way),
    jump: null,
  };
  const trail = { ring: [behind], head: snake.length, end: 0 };
  walkSnake(game, snake, (cell, wayIn) => extendTrail(trail, cell, wayIn));
  return trail;
}
