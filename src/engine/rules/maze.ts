import { DIRECTIONS, neighbour } from '../geometry.js';
import { forEachCell, tileAt, writeTile } from '../grid.js';
import type { Cell, Grid, ResolvedRules, Tile } from '../types.js';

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
      writeTile(grid, cell, 'sealed');
      region.push(cell);
    };
    seal(start);
    for (const cell of region) for (const way of DIRECTIONS) seal(neighbour(rules, cell, way));
    if (head ? start === head : region.length > open.length) open = region;
  };

  forEachCell(grid, (cell) => maze[cell.y]![cell.x] === '#' && writeTile(grid, cell, 'wall'));
  if (head) sealRegion(head);
  forEachCell(grid, sealRegion);
  for (const cell of open) writeTile(grid, cell, 'free');
  return grid;
}
