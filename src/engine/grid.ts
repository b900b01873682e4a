import type { Cell, Draft, Grid, Segment, Tile } from './types.js';

export const tileAt = (grid: Grid, { x, y }: Cell): Tile => grid[y]?.tiles[x] ?? 'wall';

export const isSegment = (tile: Tile): tile is Segment => typeof tile === 'object';

/** Writes in place, so it is only for a row that no state holds yet. */
export function writeTile(grid: Grid, { x, y }: Cell, tile: Tile): void {
  const row = grid[y]!;
  row.free += Number(tile === 'free') - Number(row.tiles[x] === 'free');
  row.tiles[x] = tile;
}

/** A draft has its own list of rows, but shares each row with earlier states until it is set. */
export function setTile({ grid }: Draft, cell: Cell, tile: Tile): void {
  const { tiles, free } = grid[cell.y]!;
  grid[cell.y] = { tiles: tiles.slice(), free };
  writeTile(grid, cell, tile);
}

export function forEachCell(grid: Grid, visit: (cell: Cell) => void): void {
  grid.forEach(({ tiles }, y) => tiles.forEach((_, x) => visit({ x, y })));
}

export const countFree = (grid: Grid): number => grid.reduce((sum, row) => sum + row.free, 0);

/** The free cell of this rank in reading order, counted from 0. */
export function freeCellAt(grid: Grid, rank: number): Cell {
  let y = 0;
  while (rank >= grid[y]!.free) rank -= grid[y++]!.free;
  return { x: grid[y]!.tiles.findIndex((tile) => tile === 'free' && rank-- === 0), y };
}
