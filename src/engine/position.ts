import { integer, listOf, nullable, oneOf, refuse, shape } from './checks.js';
import { directionBetween, DIRECTIONS, isDirection, OPPOSITE } from './geometry.js';
import { setTile, tileAt } from './grid.js';
import type { Cell, Grid, Position, Rules, Tile } from './types.js';

/** Checks that a position is well formed and on the board, and copies it. */
export function checkPosition(given: unknown, { width, height }: Rules): Position {
  const cell = shape({ x: integer(0, width - 1), y: integer(0, height - 1) });
  const { food, ...position } = shape({
    snake: listOf(cell, 1, width * height),
    direction: oneOf(DIRECTIONS),
    food: nullable(listOf(cell, 0, width * height)),
  })(given, 'position');
  return food ? { ...position, food } : position;
}

/** Writes the snake and its food onto the board, or throws if they cannot lie there. */
export function layPosition(grid: Grid, rules: Rules, position: Position): void {
  const { snake, direction, food } = position;

  const lay = (name: string, cell: Cell, tile: Tile, overlap: string): void => {
    const old = tileAt(grid, cell);
    const fault = isDirection(old)
      ? overlap
      : old === 'sealed'
        ? 'it cannot be reached'
        : `it is on a ${old}`;
    if (old !== 'free') refuse(name, `a free cell, but ${fault}`, cell);
    setTile(grid, cell, tile);
  };

  const cameFrom = (snake[1] && directionBetween(rules, snake[1], snake[0]!)) ?? direction;
  snake.forEach((cell, index) => {
    const name = `position.snake[${index}]`;
    const onward = index ? directionBetween(rules, cell, snake[index - 1]!) : cameFrom;
    if (!onward) refuse(name, 'adjacent, but the snake is broken', cell);
    lay(name, cell, onward, 'the snake crosses itself');
  });
  if (direction === OPPOSITE[cameFrom]) {
    refuse('position.direction', 'away from its neck', direction);
  }
  food?.forEach((cell, index) =>
    lay(`position.food[${index}]`, cell, 'food', 'it is on the snake'),
  );
}
