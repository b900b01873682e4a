import type { Cell, Grid, Tile } from './types.js';

/** The board while it is being set up, when writing in place is much quicker than copying. */
export type Sheet = Tile[][];

export const readSheet = (sheet: Sheet, { x, y }: Cell): Tile => sheet[y]?.[x] ?? 'wall';

export function writeSheet(sheet: Sheet, { x, y }: Cell, tile: Tile): void {
  sheet[y]![x] = tile;
}

export const toGrid = (sheet: Sheet): Grid =>
  sheet.map((tiles) => ({ tiles, free: tiles.filter((tile) => tile === 'free').length }));

export const tileAt = (grid: Grid, { x, y }: Cell): Tile => grid[y]?.tiles[x] ?? 'wall';

/** A grid with one tile changed, which shares all its other rows. */
export function withTile(grid: Grid, { x, y }: Cell, tile: Tile): Grid {
  const row = grid[y]!;
  const old = row.tiles[x];
  if (old === tile) return grid;
  const tiles = row.tiles.slice();
  tiles[x] = tile;
  const rows = grid.slice();
  rows[y] = { tiles, free: row.free + Number(tile === 'free') - Number(old === 'free') };
  return rows;
}

export const countFree = (grid: Grid): number => grid.reduce((sum, row) => sum + row.free, 0);

/** The free cell of this rank in reading order, counted from 0. */
export function freeCellAt(grid: Grid, rank: number): Cell {
  let y = 0;
  while (rank >= grid[y]!.free) rank -= grid[y++]!.free;
  return { x: grid[y]!.tiles.findIndex((tile) => tile === 'free' && rank-- === 0), y };
}
