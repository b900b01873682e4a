import { spotOf } from '../geometry.js';
import { walkSnake } from '../snake.js';
import type { GameState, Snake, Spot } from '../types.js';
import { neighboursOf, type Exits } from './terrain.js';

/** Where a snake has been. A move adds one spot, so keeping up costs the same at any length. */
export interface Trail {
  /** Oldest first. The last is the head. */
  spots: Spot[];
  /** The index in `spots` of the tail. */
  tailIndex: number;
  /** For each spot of the board, its last index in `spots`, or −1. */
  lastIndex: Int32Array;
  /** Moves for which the tail will stay where it is. */
  growth: number;
}

export const headOf = ({ spots }: Trail): Spot => spots[spots.length - 1]!;

export const lengthOf = ({ spots, tailIndex }: Trail): number => spots.length - tailIndex;

/** Tail first. */
export const bodyOf = ({ spots, tailIndex }: Trail): Spot[] => spots.slice(tailIndex);

/** The move on which the tail leaves a spot; 0 if the snake is not on it. */
export function leavesAt({ lastIndex, tailIndex, growth }: Trail, spot: Spot): number {
  const fromTail = lastIndex[spot]! - tailIndex;
  return fromTail < 0 ? 0 : fromTail + 1 + growth;
}

export function extend(trail: Trail, spot: Spot): void {
  trail.lastIndex[spot] = trail.spots.push(spot) - 1;
}

/** Takes the last moves back, to a time when the tail was at this index. */
export function rewind(trail: Trail, moves: number, tailIndex: number): void {
  const { spots, lastIndex } = trail;
  for (const spot of spots.splice(spots.length - moves)) lastIndex[spot] = -1;
  // The head may have crossed the spots that the tail left.
  const end = Math.min(trail.tailIndex + 1, spots.length);
  for (let index = tailIndex; index < end; index++) lastIndex[spots[index]!] = index;
  trail.tailIndex = tailIndex;
}

function layTrail(size: number, body: Spot[], growth: number): Trail {
  const lastIndex = new Int32Array(size).fill(-1);
  body.forEach((spot, index) => (lastIndex[spot] = index));
  return { spots: body, tailIndex: 0, lastIndex, growth };
}

export function traceTrail(state: GameState, snake: Snake): Trail {
  const { width, height } = state.rules;
  const body: Spot[] = [];
  walkSnake(state, snake, (cell) => body.push(spotOf(width, cell)));
  return layTrail(width * height, body, snake.growth);
}

/** The same body with its tail for a head. */
export const reversed = (trail: Trail): Trail =>
  layTrail(trail.lastIndex.length, bodyOf(trail).reverse(), trail.growth);

/** The trail after one more move, or a new one if no single move explains where the snake is. */
export function followTrail(trail: Trail, exits: Exits, state: GameState, snake: Snake): Trail {
  const { width } = state.rules;
  const head = spotOf(width, snake.head);
  if (neighboursOf(exits, headOf(trail)).includes(head)) extend(trail, head);
  const tailIndex = trail.spots.length - snake.length;
  const endsMatch =
    headOf(trail) === head &&
    tailIndex >= trail.tailIndex &&
    trail.spots[tailIndex] === spotOf(width, snake.tail);
  // Starting again once in a boardful of moves keeps the list from growing for ever.
  if (!endsMatch || tailIndex > trail.lastIndex.length) return traceTrail(state, snake);
  trail.tailIndex = tailIndex;
  trail.growth = snake.growth;
  return trail;
}
