import { cellAt, createGame, gameReducer, snakeCells } from 'react-snake-kit/engine';

const ARROWS = { '^': 'up', v: 'down', '<': 'left', '>': 'right' };
const MARKS = { body: 'o', food: '*', bonus: '$', wall: '#', empty: '.' };

export const VECTORS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
export const DIRECTIONS = Object.keys(VECTORS);

/**
 * A running game from rows of text: an arrow is the head, digits from 1 are the segments behind it,
 * `*` is food and `#` a wall.
 */
export function gameFrom(rows, rules = {}) {
  const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, cell: { x, y } })));
  const head = cells.find(({ mark }) => mark in ARROWS);
  const body = cells.filter(({ mark }) => /\d/.test(mark)).sort((a, b) => a.mark - b.mark);
  const game = createGame({
    rules: { maze: rows.map((row) => row.replace(/[^#]/g, '.')), ...rules },
    position: {
      snake: [head, ...body].map(({ cell }) => cell),
      direction: ARROWS[head.mark],
      food: cells.filter(({ mark }) => mark === '*').map(({ cell }) => cell),
    },
  });
  return play(game, 'start');
}

/** The board as rows of text, as `gameFrom` reads them. */
export function draw(game, { food = true } = {}) {
  const { width, height } = game.rules;
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => MARKS[cellAt(game, { x, y })]),
  );
  const arrow = Object.keys(ARROWS).find((mark) => ARROWS[mark] === game.direction);
  snakeCells(game).forEach(({ x, y }, index) => (rows[y][x] = index ? String(index) : arrow));
  return rows.map((row) => (food ? row.join('') : row.join('').replaceAll('*', '.')));
}

export const toAction = (word) =>
  word in VECTORS ? { type: 'turn', direction: word } : { type: word };

/** Applies actions written as words: `play(game, 'up tick tick')`. */
export const play = (game, words) => words.split(' ').map(toAction).reduce(gameReducer, game);

/** A snake of `length` on the top row of a wide board, with `meals` foods in a line ahead of it. */
export const feast = (meals, length = 1) => ({
  snake: Array.from({ length }, (_, i) => ({ x: length - 1 - i, y: 0 })),
  direction: 'right',
  food: Array.from({ length: meals }, (_, i) => ({ x: length + i, y: 0 })),
});
