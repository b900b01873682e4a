// The part of the editor that reads and writes items.
import { flag, integer, oneOf, refuse, text } from '../checks.js';
import { DIRECTIONS, neighbour, OPPOSITE, sameCell, wrapCell } from '../geometry.js';
import { isSegment, tileAt } from '../grid.js';
import { itemAt, itemById, itemsOf, setItem } from '../items.js';
import { snakeOf } from '../snake.js';
import type { Cell, Draft, GameState, Item, Optional } from '../types.js';
import type { ItemFields } from './types.js';

export const checkName = text(1, 40);
export const checkAmount = integer(-1_000_000, 1_000_000);
const checkEffect = oneOf(['wanted', 'harmful', 'solid', 'neutral'] as const);
const checkTicks = integer(1, 1_000_000);

export function checkCell({ rules }: GameState, cell: Cell): Cell {
  const isWithin = (value: number, size: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < size;
  return isWithin(cell?.x, rules.width) && isWithin(cell.y, rules.height)
    ? { x: cell.x + 0, y: cell.y + 0 }
    : refuse('cell', 'on the board', cell);
}

const onBoard = (game: GameState, item: Item): Item =>
  itemById(game, item?.id) ?? refuse('item', 'on the board', item);

/** Writes a new item, or one that is there already, with these fields. */
export function writeItem(game: Draft, given: Item | null, fields: Optional<ItemFields>): Item {
  const old = given && onBoard(game, given);
  const { kind, cell, effect, isFood, value, grow, cause, badge, twin } = { ...old, ...fields };
  const item: Item = {
    id: old?.id ?? game.items.lastId + 1,
    kind: checkName(kind, 'kind'),
    cell: Object.freeze(checkCell(game, cell!)),
    effect: checkEffect(effect, 'effect'),
  };
  if (isFood !== undefined) item.isFood = flag(isFood, 'isFood');
  if (value !== undefined) item.value = checkAmount(value, 'value');
  if (grow !== undefined) item.grow = checkAmount(grow, 'grow');
  if (cause !== undefined) item.cause = checkName(cause, 'cause');
  if (badge !== undefined) item.badge = checkName(badge, 'badge');
  if (old?.twin) item.twin = twin;
  if (fields.ticks !== undefined) {
    item.life = { ticks: checkTicks(fields.ticks, 'ticks'), until: game.ticks + fields.ticks };
  } else if (old?.life && !('ticks' in fields)) item.life = old.life;

  const staysPut = old !== null && sameCell(old.cell, item.cell);
  if (!staysPut && tileAt(game.grid, item.cell) !== 'free') refuse('cell', 'free', cell);
  if (item.twin && (!staysPut || item.life)) refuse('A linked item', 'left in its place', fields);
  setItem(game, item.id, Object.freeze(item));
  return item;
}

/** Whether a body runs through a portal, which shows as a segment that joins on to it. */
const isInUse = (game: GameState, { cell }: Item): boolean =>
  DIRECTIONS.some((way) => {
    const beside = neighbour(game.rules, cell, way);
    const tile = tileAt(game.grid, beside);
    // A body may go straight on from one portal into the next.
    if (!isSegment(tile)) return itemAt(game, beside)?.twin !== undefined;
    const snake = snakeOf(game, tile.player)!;
    const isEnd = sameCell(beside, snake.head) || sameCell(beside, snake.tail);
    return isEnd || tile.sideA === OPPOSITE[way] || tile.sideB === OPPOSITE[way];
  });

export function removeItem(game: Draft, given: Item): boolean {
  const item = onBoard(game, given);
  const twin = item.twin && itemAt(game, item.twin);
  if (twin) {
    if (isInUse(game, item) || isInUse(game, twin)) return false;
    const { twin: _, ...unlinked } = twin;
    setItem(game, twin.id, unlinked);
  }
  setItem(game, item.id, undefined);
  return true;
}

export function linkItems(game: Draft, one: Item, other: Item): void {
  const [first, second] = [onBoard(game, one), onBoard(game, other)];
  if (
    first === second ||
    [first, second].some(({ twin, life, isFood }) => twin ?? life ?? isFood)
  ) {
    refuse('A link', 'between two items that have no link or time, and are no food', second);
  }
  setItem(game, first.id, { ...first, twin: second.cell });
  setItem(game, second.id, { ...second, twin: first.cell });
}

export function itemsNear(game: GameState, near: Cell | undefined, radius: number): Item[] {
  if (!near) return itemsOf(game);
  const found: Item[] = [];
  for (let y = near.y - radius; y <= near.y + radius; y++) {
    for (let x = near.x - radius; x <= near.x + radius; x++) {
      const item = itemAt(game, wrapCell(game.rules, { x, y }));
      // On a small board that wraps, the square can cover a cell twice.
      if (item && !found.includes(item)) found.push(item);
    }
  }
  return found;
}
