// Where a mode can put something without cheating the player. No test here reads the whole board.
import { DIRECTIONS, distanceBetween, neighbour, sameCell, wrapCell } from '../geometry.js';
import { tileAt } from '../grid.js';
import { itemAt, itemById, nextCell } from '../items.js';
import { snakesOf } from '../snake.js';
import type { Cell, GameState, Snake } from '../types.js';

/** A turn that the player has already decided on can lead this far from the head. */
const REACH = 2;
/** Cells straight ahead that leave too little time to react. */
const LOOKAHEAD = 5;

/** The eight cells about one, clockwise from its right. Those at even places share a side with it. */
const RING = [
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
  { x: 0, y: -1 },
  { x: 1, y: -1 },
];

function isInTheWay(game: GameState, snake: Snake, cell: Cell): boolean {
  if (distanceBetween(game.rules, snake.head, cell) <= REACH) return true;
  let ahead = snake.head;
  for (let moves = 0; moves < LOOKAHEAD; moves++) {
    ahead = nextCell(game, ahead, snake.direction);
    if (sameCell(ahead, cell)) return true;
  }
  return false;
}

export const isFair = (game: GameState, cell: Cell): boolean =>
  tileAt(game.grid, cell) === 'free' &&
  !snakesOf(game).some((snake) => isInTheWay(game, snake, cell));

/** Snakes move on, so only walls and items count. */
function isObstacle(game: GameState, cell: Cell): boolean {
  const tile = tileAt(game.grid, cell);
  if (typeof tile !== 'number') return tile === 'wall';
  const item = itemById(game, tile)!;
  return item.effect === 'solid' || item.effect === 'harmful' || item.twin !== undefined;
}

const openSides = (game: GameState, cell: Cell): number =>
  DIRECTIONS.filter((way) => !isObstacle(game, neighbour(game.rules, cell, way))).length;

export function canBlock(game: GameState, cell: Cell): boolean {
  if (!isFair(game, cell)) return false;
  const ring = RING.map(({ x, y }) => wrapCell(game.rules, { x: cell.x + x, y: cell.y + y }));
  const isOpen = ring.map((around) => !isObstacle(game, around));
  let groups = 0;
  for (let side = 0; side < ring.length; side += 2) {
    const beside = ring[side]!;
    if (tileAt(game.grid, beside) === 'wall') continue;
    // A snake that comes out of a portal cannot see what it will land on.
    if (itemAt(game, beside)?.twin) return false;
    // It needs two ways besides the one to be blocked, even under an obstacle, which may go away.
    if (openSides(game, beside) < 3) return false;
    if (!isOpen[side]) continue;
    const joinsNextSide = isOpen[side + 1] && isOpen[(side + 2) % ring.length];
    if (!joinsNextSide) groups++;
  }
  // Open sides that all join up round the cell stay connected without it.
  return groups <= 1;
}
