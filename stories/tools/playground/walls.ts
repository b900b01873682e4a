// A drawn maze is kept as text that is safe in a URL: `x` is a wall, `o` is free, `-` ends a row.
import type { Cell } from 'react-snake-kit';

export interface Size {
  width: number;
  height: number;
}

export const wallsOf = (rows: readonly string[]): string =>
  rows.join('-').replaceAll('#', 'x').replaceAll('.', 'o');

/** The drawing as the rows of a maze, cut or filled to the size of the board. */
export function rowsOf(walls: string, { width, height }: Size): string[] {
  const rows = walls.replaceAll('x', '#').replaceAll('o', '.').split('-');
  return Array.from({ length: height }, (_, y) =>
    (rows[y] ?? '').padEnd(width, '.').slice(0, width),
  );
}

export const withCell = (rows: string[], { x, y }: Cell, mark: string): string[] =>
  rows.map((row, index) => (index === y ? row.slice(0, x) + mark + row.slice(x + 1) : row));

/** The cells from one to the other, since a fast pointer skips some. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}
