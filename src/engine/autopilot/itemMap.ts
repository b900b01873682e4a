import { spotOf, wrapCell } from '../geometry.js';
import type { GameState, Item, ResolvedRules, Spot } from '../types.js';

/** How far, across or diagonally, a harmful item may blow up when its time is over. */
export const BLAST_RADIUS = 2;

/** A blast as seen from one spot. */
interface Blast {
  item: Item;
  /** From the item, across or diagonally. */
  distance: number;
}

/** The items by spot, with the bonus as one of them. */
export interface ItemMap {
  /** The lists that the map was made from. One that is still the same need not be read again. */
  shelves: readonly (readonly Item[])[];
  at: (Item | undefined)[];
  wanted: Set<Spot>;
  /** For each spot, the blasts that may reach it. */
  blasts: (Blast[] | undefined)[];
}

export const emptyItemMap = (size: number): ItemMap => ({
  shelves: [],
  at: Array<undefined>(size).fill(undefined),
  wanted: new Set(),
  blasts: Array<undefined>(size).fill(undefined),
});

function forEachInBlast(
  rules: ResolvedRules,
  { cell, effect, life }: Item,
  visit: (spot: Spot, distance: number) => void,
): void {
  if (effect !== 'harmful' || !life) return;
  for (let down = -BLAST_RADIUS; down <= BLAST_RADIUS; down++) {
    for (let across = -BLAST_RADIUS; across <= BLAST_RADIUS; across++) {
      const { x, y } = wrapCell(rules, { x: cell.x + across, y: cell.y + down });
      if (x < 0 || y < 0 || x >= rules.width || y >= rules.height) continue;
      visit(spotOf(rules.width, { x, y }), Math.max(Math.abs(across), Math.abs(down)));
    }
  }
}

function add(map: ItemMap, rules: ResolvedRules, item: Item): void {
  const spot = spotOf(rules.width, item.cell);
  map.at[spot] = item;
  if (item.effect === 'wanted') map.wanted.add(spot);
  forEachInBlast(rules, item, (near, distance) =>
    (map.blasts[near] ??= []).push({ item, distance }),
  );
}

function remove(map: ItemMap, rules: ResolvedRules, item: Item): void {
  const spot = spotOf(rules.width, item.cell);
  map.at[spot] = undefined;
  map.wanted.delete(spot);
  forEachInBlast(rules, item, (near) => {
    const rest = map.blasts[near]?.filter((blast) => blast.item !== item);
    map.blasts[near] = rest?.length ? rest : undefined;
  });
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
