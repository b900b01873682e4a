import { refuse } from '../checks.js';
import { DIRECTIONS, neighbour } from '../geometry.js';
import { forEachCell, setTile, tileAt } from '../grid.js';
import { checkSide } from '../limits.js';
import type { Cell, Grid, ResolvedRules, Tile } from '../types.js';

const MAX_TEXT = 200_000;

/** Reads a maze as people type it: with any line ends, indentation and blank lines. */
export function parseMaze(value: unknown, name: string): string[] {
  const text = Array.isArray(value) ? value.join('\n') : value;
  if (typeof text !== 'string' || text.length > MAX_TEXT) {
    refuse(name, `text of at most ${MAX_TEXT} characters`, value);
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
      const name = `${place(Math.min(width, row.length))}: its length`;
      refuse(name, `${width}, as row 1`, row.length);
    }
  });
  checkSide(rows.length, `${name} height`);
  checkSide(width, `${name} width`);
  return rows;
}

/** The empty board. In a maze only one region is free: that of `head`, or else the largest. */
export function layBoard(rules: ResolvedRules, head?: Cell): Grid {
  const { maze, width, height } = rules;
  const grid: Grid = Array.from({ length: height }, () => ({
    tiles: Array<Tile>(width).fill('free'),
    free: width,
  }));
  if (!maze) return grid;

  let open: Cell[] = [];
  const sealRegion = (start: Cell): void => {
    const region: Cell[] = [];
    const seal = (cell: Cell): void => {
      if (tileAt(grid, cell) !== 'free') return;
      setTile(grid, cell, 'sealed');
      region.push(cell);
    };
    seal(start);
    for (const cell of region) for (const way of DIRECTIONS) seal(neighbour(rules, cell, way));
    if (head ? start === head : region.length > open.length) open = region;
  };

  forEachCell(grid, (cell) => maze[cell.y]![cell.x] === '#' && setTile(grid, cell, 'wall'));
  if (head) sealRegion(head);
  forEachCell(grid, sealRegion);
  for (const cell of open) setTile(grid, cell, 'free');
  return grid;
}
