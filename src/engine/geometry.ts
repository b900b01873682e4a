import type { Cell, Direction, Rules, Spot } from './types.js';

export type BoardShape = Pick<Rules, 'width' | 'height' | 'edges'>;

/** Clockwise from right. */
export const DIRECTIONS: readonly Direction[] = ['right', 'down', 'left', 'up'];

export const OPPOSITE: Record<Direction, Direction> = {
  right: 'left',
  down: 'up',
  left: 'right',
  up: 'down',
};

export const VECTORS: Record<Direction, Cell> = {
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
};

export const isDirection = (value: string): value is Direction => Object.hasOwn(VECTORS, value);

/** Quarter turns to the right, from −1 to 2. */
export const quartersBetween = (from: Direction, to: Direction): number =>
  ((DIRECTIONS.indexOf(to) - DIRECTIONS.indexOf(from) + 5) % 4) - 1;

export const sameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

/** The point `distance` cells away in a straight line, on the board or not. */
export function shift({ x, y }: Cell, direction: Direction, distance: number): Cell {
  const vector = VECTORS[direction];
  return { x: x + vector.x * distance, y: y + vector.y * distance };
}

/** Brings a cell just past the border back onto a board that wraps. */
export function wrapCell({ width, height, edges }: BoardShape, cell: Cell): Cell {
  return edges === 'wrap' ? { x: (cell.x + width) % width, y: (cell.y + height) % height } : cell;
}

/** The cell beside this one. */
export const neighbour = (board: BoardShape, cell: Cell, direction: Direction): Cell =>
  wrapCell(board, shift(cell, direction, 1));

/** The move that leads from one cell to the other, if there is one. */
export const directionBetween = (board: BoardShape, from: Cell, to: Cell): Direction | undefined =>
  DIRECTIONS.find((direction) => sameCell(neighbour(board, from, direction), to));

/** The shortest way from one cell to another, across the edges if they wrap. */
export function offsetBetween({ width, height, edges }: BoardShape, from: Cell, to: Cell): Cell {
  const shortest = (gap: number, side: number): number =>
    edges === 'wrap' && 2 * Math.abs(gap) > side ? gap - Math.sign(gap) * side : gap;
  return { x: shortest(to.x - from.x, width), y: shortest(to.y - from.y, height) };
}

/** Moves from one cell to another, if nothing were in the way. */
export function distanceBetween(board: BoardShape, from: Cell, to: Cell): number {
  const { x, y } = offsetBetween(board, from, to);
  return Math.abs(x) + Math.abs(y);
}

export const spotOf = (width: number, { x, y }: Cell): Spot => y * width + x;

export const cellOf = (width: number, spot: Spot): Cell => ({
  x: spot % width,
  y: Math.floor(spot / width),
});
