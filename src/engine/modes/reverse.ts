import { tell } from '../draft.js';
import { DIRECTIONS, OPPOSITE, sameCell } from '../geometry.js';
import { setTile } from '../grid.js';
import { nextCell } from '../items.js';
import { dangerAt } from '../rules/collision.js';
import { segment } from '../snake.js';
import type { Cell, Direction, Draft, Snake } from '../types.js';

const ENOUGH_ROOM = 16;

/** The cells that can be reached from this one, counted only until they are enough. */
function roomFrom(game: Draft, snake: Snake, start: Cell): number {
  const room: Cell[] = [];
  const enter = (cell: Cell): void => {
    const isNew = room.length < ENOUGH_ROOM && !room.some((seen) => sameCell(seen, cell));
    if (isNew && !dangerAt(game, snake, cell)) room.push(cell);
  };
  enter(start);
  for (const cell of room) for (const way of DIRECTIONS) enter(nextCell(game, cell, way));
  return room.length;
}

/** Makes the tail the head, unless it would have no way to go. */
export function reverse(game: Draft, snake: Snake): void {
  const { head, tail, headWay, tailWay, player } = snake;
  const away = OPPOSITE[sameCell(head, tail) ? headWay : tailWay];
  const roomTowards = (way: Direction): number => roomFrom(game, snake, nextCell(game, tail, way));
  // The player cannot turn from one side to the other, so the side that is chosen must be the better.
  const ways = [away, ...DIRECTIONS.filter((way) => way !== away && way !== OPPOSITE[away])];
  const direction = ways.reduce((best, way) => (roomTowards(way) > roomTowards(best) ? way : best));
  if (!roomTowards(direction)) return;

  // A head's tile is always straight: a move rewrites it only if it turns.
  setTile(game, tail, segment(player, away, away));
  snake.head = tail;
  snake.tail = head;
  snake.headWay = away;
  snake.tailWay = OPPOSITE[headWay];
  snake.direction = direction;
  snake.turns = [];
  tell(game, { type: 'relay', player });
}
