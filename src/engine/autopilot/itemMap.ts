import { spotOf, wrapCell } from '../geometry.js';
import type { GameState, Item, ResolvedRules, Spot } from '../types.js';

/** How far, across or diagonally, a harmful item may blow up when its time is over. */
const BLAST_RADIUS = 2;

/** The items by spot, with the bonus as one of them. */
export interface ItemMap {
  /** The lists that the map was made from. One that is still the same need not be read again. */
  shelves: readonly (readonly Item[])[];
  at: (Item | undefined)[];
  wanted: Set<Spot>;
  /** For each spot, the ticks on which a blast may reach it. */
  blasts: (number[] | undefined)[];
}

export const emptyItemMap = (size: number): ItemMap => ({
  shelves: [],
  at: Array<undefined>(size).fill(undefined),
  wanted: new Set(),
  blasts: Array<undefined>(size).fill(undefined),
});

function blastOf(rules: ResolvedRules, { cell, effect, life }: Item): Spot[] {
  const spots: Spot[] = [];
  if (effect !== 'harmful' || !life) return spots;
  for (let y = cell.y - BLAST_RADIUS; y <= cell.y + BLAST_RADIUS; y++) {
    for (let x = cell.x - BLAST_RADIUS; x <= cell.x + BLAST_RADIUS; x++) {
      const near = wrapCell(rules, { x, y });
      const isOnBoard = near.x >= 0 && near.y >= 0 && near.x < rules.width && near.y < rules.height;
      if (isOnBoard) spots.push(spotOf(rules.width, near));
    }
  }
  return spots;
}

function add(map: ItemMap, rules: ResolvedRules, item: Item): void {
  const spot = spotOf(rules.width, item.cell);
  map.at[spot] = item;
  if (item.effect === 'wanted') map.wanted.add(spot);
  for (const near of blastOf(rules, item)) (map.blasts[near] ??= []).push(item.life!.until);
}

function remove(map: ItemMap, rules: ResolvedRules, item: Item): void {
  const spot = spotOf(rules.width, item.cell);
  map.at[spot] = undefined;
  map.wanted.delete(spot);
  for (const near of blastOf(rules, item)) {
    const ticks = map.blasts[near]!;
    ticks.splice(ticks.indexOf(item.life!.until), 1);
    if (!ticks.length) map.blasts[near] = undefined;
  }
}

const bonusShelf = ({ bonus }: GameState): Item[] =>
  bonus ? [{ id: 0, kind: 'bonus', cell: bonus.cell, effect: 'wanted', isFood: true }] : [];

/** Brings the map up to date, and returns the items that have come or gone. A change is both. */
export function updateItemMap(map: ItemMap, state: GameState): Item[] {
  const shelves = [...state.items.shelves, bonusShelf(state)];
  const gone: Item[] = [];
  const come: Item[] = [];
  shelves.forEach((shelf, index) => {
    const old = map.shelves[index] ?? [];
    if (shelf === old) return;
    for (const item of old) if (!shelf.includes(item)) gone.push(item);
    for (const item of shelf) if (!old.includes(item)) come.push(item);
  });
  for (const item of gone) remove(map, state.rules, item);
  for (const item of come) add(map, state.rules, item);
  map.shelves = shelves;
  return [...gone, ...come];
}
