// Where a mode can put something without cheating the player. No test here reads the whole board.
import { DIRECTIONS, distanceBetween, neighbour, sameCell } from '../geometry.js';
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
  const { direction } = snake;
  let ahead = snake.head;
  for (let moves = 0; moves < LOOKAHEAD; moves++) {
    ahead = nextCell(game, ahead, direction);
    if (sameCell(ahead, cell)) return true;
  }
  return false;
}

export const isFair = (game: GameState, cell: Cell): boolean =>
  tileAt(game.grid, cell) === 'free' &&
  !snakesOf(game).some((snake) => isInTheWay(game, snake, cell));

/** Snakes move on, so only walls and items count. It takes numbers, as it runs for many cells. */
function isObstacle(game: GameState, x: number, y: number): boolean {
  const { width, height, edges } = game.rules;
  const wraps = edges === 'wrap';
  if (!wraps && (x < 0 || y < 0 || x >= width || y >= height)) return true;
  const tile = game.grid[wraps ? (y + height) % height : y]!.tiles[wraps ? (x + width) % width : x];
  if (typeof tile !== 'number') return tile === 'wall';
  const { effect, twin } = itemById(game, tile)!;
  return effect === 'solid' || effect === 'harmful' || twin !== undefined;
}

const blockedSides = (game: GameState, { x, y }: Cell): number =>
  Number(isObstacle(game, x + 1, y)) +
  Number(isObstacle(game, x - 1, y)) +
  Number(isObstacle(game, x, y + 1)) +
  Number(isObstacle(game, x, y - 1));

/** Open sides that all join up round the cell stay connected without it. */
function isBypassed(game: GameState, cell: Cell): boolean {
  const isOpen = (place: number): boolean => {
    const { x, y } = RING[place % RING.length]!;
    return !isObstacle(game, cell.x + x, cell.y + y);
  };
  let groups = 0;
  for (let side = 0; side < RING.length; side += 2) {
    if (isOpen(side) && !(isOpen(side + 1) && isOpen(side + 2))) groups++;
  }
  return groups <= 1;
}

function canLoseASide(game: GameState, cell: Cell): boolean {
  if (tileAt(game.grid, cell) === 'wall') return true;
  // A snake that comes out of a portal cannot see what it will land on.
  if (itemAt(game, cell)?.twin) return false;
  // Two ways must remain, even to a cell under an obstacle, since that may go away.
  return blockedSides(game, cell) <= 1;
}

export const canBlock = (game: GameState, cell: Cell): boolean =>
  isFair(game, cell) &&
  isBypassed(game, cell) &&
  DIRECTIONS.every((way) => canLoseASide(game, neighbour(game.rules, cell, way)));
