// The part of the editor that reads and writes items.
import { flag, integer, oneOf, refuse, text } from '../checks.js';
import { DIRECTIONS, neighbour, OPPOSITE, sameCell } from '../geometry.js';
import { isSegment, tileAt } from '../grid.js';
import { itemAt, itemById, itemsOf, setItem } from '../items.js';
import { snakeOf } from '../snake.js';
import type { Cell, Draft, GameState, Item, Optional } from '../types.js';
import type { ItemFields } from './types.js';

export const checkName = text(1, 40);
export const checkAmount = integer(-1_000_000, 1_000_000);
/** Levels multiply a food's worth, so points can far exceed any that the rules name. */
export const checkPoints = integer(-1e12, 1e12);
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
  itemById(game, item?.id) ?? refuse('item', 'on the board, as round.item gives it', item);

/** Writes a new item, or one that is there already, with these fields. */
export function writeItem(game: Draft, given: Item | null, fields: Optional<ItemFields>): Item {
  const old = given && onBoard(game, given);
  const { kind, cell, effect, isFood, value, grow, cause, badge } = old
    ? Object.assign({}, old, fields)
    : fields;
  const item: Item = {
    id: old?.id ?? game.items.lastId + 1,
    kind: checkName(kind, 'kind'),
    cell: Object.freeze(checkCell(game, cell!)),
    effect: checkEffect(effect, 'effect'),
  };
  if (isFood !== undefined) item.isFood = flag(isFood, 'isFood');
  if (value !== undefined) item.value = checkPoints(value, 'value');
  if (grow !== undefined) item.grow = checkAmount(grow, 'grow');
  if (cause !== undefined) item.cause = checkName(cause, 'cause');
  if (badge !== undefined) item.badge = checkName(badge, 'badge');
  if (old?.twin) item.twin = old.twin;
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
  const { width, height, edges } = game.rules;
  const wraps = edges === 'wrap';
  const first = (middle: number, side: number): number =>
    wraps ? (middle - (radius % side) + side) % side : Math.max(0, middle - radius);
  // On a small board that wraps, the square must not cover a cell twice.
  const span = (middle: number, side: number): number =>
    wraps
      ? Math.min(side, 2 * radius + 1)
      : Math.min(side, middle + radius + 1) - first(middle, side);

  const [left, columns] = [first(near.x, width), span(near.x, width)];
  const [top, rows] = [first(near.y, height), span(near.y, height)];
  const found: Item[] = [];
  for (let y = top; y < top + rows; y++) {
    const { tiles } = game.grid[y % height]!;
    for (let x = left; x < left + columns; x++) {
      const tile = tiles[x < width ? x : x - width];
      if (typeof tile === 'number') found.push(itemById(game, tile)!);
    }
  }
  return found;
}
