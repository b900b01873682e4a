import type { Cell, Grid, Tile } from './types.js';

export const tileAt = (grid: Grid, { x, y }: Cell): Tile => grid[y]?.tiles[x] ?? 'wall';

/** Writes in place, so it is only for a row that no state holds yet. */
export function setTile(grid: Grid, { x, y }: Cell, tile: Tile): void {
  const row = grid[y]!;
  row.free += Number(tile === 'free') - Number(row.tiles[x] === 'free');
  row.tiles[x] = tile;
}

/** A grid with one tile changed, which shares all its other rows. */
export function withTile(grid: Grid, cell: Cell, tile: Tile): Grid {
  if (tileAt(grid, cell) === tile) return grid;
  const { tiles, free } = grid[cell.y]!;
  const copy = grid.slice();
  copy[cell.y] = { tiles: tiles.slice(), free };
  setTile(copy, cell, tile);
  return copy;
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
