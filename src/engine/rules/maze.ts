import { integer, refuse } from '../checks.js';
import { DIRECTIONS, neighbour } from '../geometry.js';
import { readSheet, writeSheet, type Sheet } from '../grid.js';
import { MAX_SIDE, MIN_SIDE } from '../limits.js';
import type { Cell, ResolvedRules } from '../types.js';

const MAX_TEXT = 200_000;

/** Reads a maze as people type it: with any line ends, indentation and blank lines. */
export function parseMaze(value: unknown, name: string): string[] {
  const text = Array.isArray(value) ? value.join('\n') : value;
  if (typeof text !== 'string' || text.length > MAX_TEXT) {
    refuse(name, `rows of text, at most ${MAX_TEXT} characters`, value);
  }
  const rows = text
    .split(/[\r\n]/)
    .map((row) => row.trim())
    .filter(Boolean);
  const width = rows[0]?.length;
  rows.forEach((row, y) => {
    const place = (x: number): string => `${name} row ${y + 1}, column ${x + 1}`;
    const stray = /[^#.]/u.exec(row);
    if (stray) refuse(place(stray.index), '# or .', stray[0]);
    if (width && row.length !== width) {
      const name = `${place(Math.min(width, row.length))}: the row's length`;
      refuse(name, `${width}, as in row 1`, row.length);
    }
  });
  integer(MIN_SIDE, MAX_SIDE)(rows.length, `${name}'s height`);
  integer(MIN_SIDE, MAX_SIDE)(width, `${name}'s width`);
  return rows;
}

/** Opens the sealed cells that connect to `start`, and returns how many they are. */
function flood(sheet: Sheet, rules: ResolvedRules, start: Cell): number {
  const opened: Cell[] = [];
  const open = (cell: Cell): void => {
    if (readSheet(sheet, cell) !== 'sealed') return;
    writeSheet(sheet, cell, 'free');
    opened.push(cell);
  };
  open(start);
  for (const cell of opened) for (const way of DIRECTIONS) open(neighbour(rules, cell, way));
  return opened.length;
}

function inLargestRegion(sheet: Sheet, rules: ResolvedRules): Cell {
  let largest = { x: 0, y: 0, size: 0 };
  for (let y = 0; y < rules.height; y++) {
    for (let x = 0; x < rules.width; x++) {
      const size = flood(sheet, rules, { x, y });
      if (size > largest.size) largest = { x, y, size };
    }
  }
  return largest;
}

/** The empty board. In a maze only one region is free: that of `head`, or else the largest. */
export function layBoard(rules: ResolvedRules, head?: Cell): Sheet {
  const { maze, width, height } = rules;
  if (!maze)
    return Array.from({ length: height }, () => Array.from({ length: width }, () => 'free'));
  const sealed = (): Sheet =>
    maze.map((row) => Array.from(row, (mark) => (mark === '#' ? 'wall' : 'sealed')));
  const sheet = sealed();
  flood(sheet, rules, head ?? inLargestRegion(sealed(), rules));
  return sheet;
}
