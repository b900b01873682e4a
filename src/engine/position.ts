import { integer, listOf, nullable, oneOf, refuse, shape } from './checks.js';
import { directionBetween, DIRECTIONS, OPPOSITE } from './geometry.js';
import { isSegment, setTile, tileAt } from './grid.js';
import { putFood } from './rules/food.js';
import { segment } from './snake.js';
import type { Cell, Draft, Pose, Position, Rules, Snake } from './types.js';

/** Checks that a position is well formed and on the board, and copies it. */
export function checkPosition(given: unknown, { width, height }: Rules): Position {
  const cell = shape({ x: integer(0, width - 1), y: integer(0, height - 1) });
  const pose = { snake: listOf(cell, 1, width * height), direction: oneOf(DIRECTIONS) };
  const { food, others, ...position } = shape({
    ...pose,
    food: nullable(listOf(cell, 0, width * height)),
    others: nullable(listOf(shape(pose), 0, 1)),
  })(given, 'position');
  return { ...position, ...(food && { food }), ...(others?.length && { others }) };
}

function requireFree(game: Draft, name: string, cell: Cell, ifOnSnake: string): void {
  const tile = tileAt(game.grid, cell);
  if (tile === 'free') return;
  let fault = `it is on a ${tile === 'wall' ? 'wall' : 'food'}`;
  if (tile === 'sealed') fault = 'it cannot be reached';
  if (isSegment(tile)) fault = ifOnSnake;
  refuse(name, `a free cell, but ${fault}`, cell);
}

/** Writes a snake onto the board, or throws if it cannot lie there. */
export function laySnake(game: Draft, snake: Snake, pose: Pose, name = 'position'): void {
  const { snake: cells, direction } = pose;
  const waysIn = cells.map((cell, index) => {
    const behind = cells[index + 1];
    if (!behind) return undefined;
    return (
      directionBetween(game.rules, behind, cell) ??
      refuse(`${name}.snake[${index + 1}]`, 'adjacent, but the snake is broken', behind)
    );
  });
  const headWay = waysIn[0] ?? direction;
  cells.forEach((cell, index) => {
    const wayOut = waysIn[index - 1] ?? headWay;
    requireFree(game, `${name}.snake[${index}]`, cell, 'the snake crosses itself or another');
    setTile(game, cell, segment(snake.player, waysIn[index] ?? wayOut, wayOut));
  });
  if (direction === OPPOSITE[headWay]) refuse(`${name}.direction`, 'away from its neck', direction);

  snake.head = cells[0]!;
  snake.tail = cells.at(-1)!;
  snake.length = cells.length;
  snake.direction = direction;
  snake.headWay = headWay;
  snake.tailWay = waysIn.at(-2) ?? headWay;
  snake.turns = [];
  snake.growth = 0;
}

export function layFood(game: Draft, food: readonly Cell[]): void {
  food.forEach((cell, index) => {
    requireFree(game, `position.food[${index}]`, cell, 'it is on the snake');
    putFood(game, cell);
  });
}
