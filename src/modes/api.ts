// What a mode is written with. The built-in modes may import only this and the engine's entry.
import {
  flag,
  integer,
  listOf,
  nullable,
  number,
  oneOf,
  refuse,
  shape,
  text,
} from '../engine/checks.js';
import { readMaze } from '../engine/readMaze.js';
import type { Maze } from '../engine/types.js';

export { defineMode } from '../engine/modes/defineMode.js';
export { distanceBetween, neighbour, OPPOSITE, sameCell } from '../engine/geometry.js';
export { circle, type Paint, type Shape } from '../engine/picture.js';
export type { ItemFields, Mode, Round } from '../engine/modes/types.js';

/** A maze as clean rows, with its start mark. */
function maze(value: unknown, name: string): Maze {
  const { rows, start } = readMaze(value, name);
  const hasRoom = (row: string, y: number): boolean =>
    row.includes('..') || [...row].some((mark, x) => mark === '.' && rows[y + 1]?.[x] === '.');
  if (!rows.some(hasRoom)) refuse(name, 'open for a snake', value);
  const marked = (row: string, x: number): string => `${row.slice(0, x)}S${row.slice(x + 1)}`;
  return rows.map((row, y) => (y === start?.y ? marked(row, start.x) : row));
}

/** Checks for a mode's options. Each error names the mode, the option and what is allowed. */
export const check = { flag, integer, listOf, maze, nullable, number, oneOf, refuse, shape, text };
