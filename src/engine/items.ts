import { neighbour } from './geometry.js';
import { setTile, tileAt } from './grid.js';
import type { Cell, Direction, Draft, GameState, Item, Items } from './types.js';

const SHELVES = 32;

export const noItems = (): Items => ({
  shelves: Array.from({ length: SHELVES }, () => []),
  lastId: 0,
  foods: 0,
  nextExpiry: null,
});

/** Locked food counts: it does no harm, though it cannot be eaten yet. */
export const isHarmlessFood = (item: Item | undefined): boolean =>
  item?.isFood === true && item.effect !== 'harmful';

/** @internal */
export const itemById = ({ items }: GameState, id: number): Item | undefined =>
  items.shelves[id % SHELVES]?.find((item) => item.id === id);

export function itemAt(state: GameState, cell: Cell): Item | undefined {
  const tile = tileAt(state.grid, cell);
  return typeof tile === 'number' ? itemById(state, tile) : undefined;
}

/** @internal Oldest first. */
export function itemsOf({ items }: GameState): Item[] {
  const all: Item[] = [];
  for (const shelf of items.shelves) for (const item of shelf) all.push(item);
  return all.sort((a, b) => a.id - b.id);
}

/** Where one move leads: across an edge that wraps, and through any portals. */
export function nextCell(state: GameState, from: Cell, direction: Direction): Cell {
  const cell = neighbour(state.rules, from, direction);
  const twin = itemAt(state, cell)?.twin;
  return twin ? nextCell(state, twin, direction) : cell;
}

/** Adds, changes or removes the item with this id. */
export function setItem(game: Draft, id: number, item: Item | undefined): void {
  const old = itemById(game, id);
  if (old) setTile(game, old.cell, 'free');
  if (item) setTile(game, item.cell, id);

  const { lastId, foods, nextExpiry } = game.items;
  const shelves = game.items.shelves.slice();
  const shelf = shelves[id % SHELVES]!.slice();
  if (item) shelf[old ? shelf.indexOf(old) : shelf.length] = item;
  else if (old) shelf.splice(shelf.indexOf(old), 1);
  shelves[id % SHELVES] = shelf;
  game.items = {
    shelves,
    lastId: Math.max(lastId, id),
    foods: foods + Number(isHarmlessFood(item)) - Number(isHarmlessFood(old)),
    nextExpiry: item?.life ? Math.min(nextExpiry ?? Infinity, item.life.until) : nextExpiry,
  };
  if (old?.isFood && !item && game.foodSupply === 'waiting') game.foodSupply = 'on';
}
