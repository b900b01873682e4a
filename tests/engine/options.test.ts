import { createGame, foodCells, mazes, snakeCells } from 'react-snake-kit/engine';
import { describe, expect, it } from 'vitest';
import { draw, gameFrom, play } from '../support/boards';

const cells = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const at = (snake, more = {}) => ({ position: { snake, direction: 'right', ...more } });
const MAZE = ['.....', '..#..', '.....', '.....'];

describe('bad options', () => {
  it.each([
    [{ rules: { width: 0 } }, 'rules.width must be a whole number from 4 to 200; got 0'],
    [{ rules: { height: NaN } }, /rules.height .* got NaN/],
    [{ rules: { width: 201 } }, /4 to 200; got 201/],
    [{ rules: { width: 4.5 } }, /whole number.* got 4.5/],
    [{ rules: { width: '20' } }, /got "20"/],
    [{ rules: { tickMs: 9 } }, /rules.tickMs .* 10 to 10000/],
    [{ rules: { edges: 'bounce' } }, /rules.edges must be one of walls, wrap; got "bounce"/],
    [{ rules: { speed: 3 } }, /one of width, .*got "speed"/],
    [{ rules: { bonus: { every: 2 } } }, /rules.bonus.ticks .* got undefined/],
    [{ rules: { speeds: [] } }, /rules.speeds must be a list/],
    [{ width: 10 }, /one of rules, seed, position, modes; got "width"/],
    [{ seed: 0.5 }, /seed .* got 0.5/],
    [{ seed: 5n }, /seed .* got 5/],
    [at([]), /position.snake must be a list of 1 to 400/],
    [at(cells([20, 0])), /position.snake\[0\].x .* 0 to 19; got 20/],
    [at(cells([5, 5], [3, 5])), /snake\[1\].*broken/],
    [at(cells([5, 5], [4, 5], [4, 4], [5, 4], [5, 5])), /snake\[4\].*crosses itself/],
    [at(cells([5, 5], [6, 5])), /position.direction.*neck/],
    [at(cells([5, 5]), { food: cells([5, 5]) }), /food\[0\].*on the snake/],
    [at(cells([5, 5]), { food: cells([1, 1], [1, 1]) }), /food\[1\].*on a food/],
    [{ rules: { maze: MAZE }, ...at(cells([2, 1])) }, /snake\[0\].*on a wall/],
    [
      { rules: { maze: mazes.notFound }, ...at(cells([0, 0]), { food: cells([12, 7]) }) },
      /cannot be reached/,
    ],
    [{ rules: { maze: ['....', '...', '....', '....'] } }, /row 2, column 4: its length must be 4/],
    [
      { rules: { maze: ['....', '....', '.x..', '....'] } },
      /row 3, column 2 must be # or \.; got "x"/,
    ],
    [{ rules: { maze: ['....'] } }, /maze height .* got 1/],
    [{ rules: { maze: '.'.repeat(1e7) } }, /at most 200000 characters/],
    [{ rules: { maze: Array(4).fill('####') } }, /rules.maze must be open/],
  ])('case %#: %s', (options, message) => expect(() => createGame(options)).toThrow(message));

  it('takes undefined as the default', () => {
    expect(
      createGame({ seed: undefined, position: undefined, rules: { width: undefined } }),
    ).toEqual(createGame());
  });

  it('keeps nothing that the caller can change later', () => {
    const options = at(cells([5, 5]));
    const game = createGame(options);
    options.position.snake[0].x = 9;
    expect(snakeCells(play(game, 'start restart'))).toEqual(cells([5, 5]));
  });
});

describe('mazes', () => {
  it.each([
    MAZE.join('\n'),
    MAZE.join('\r\n') + '\r\n',
    MAZE.join('\r'),
    `\uFEFF\n\n${MAZE.map((row) => `\t  ${row}  `).join('\n')}\n   \n`,
    MAZE.join('\n\n'),
    ['', ...MAZE.map((row) => `  ${row}\r`), ''],
  ])('reads %j as the clean rows', (maze) => {
    expect(createGame({ rules: { maze } })).toEqual(createGame({ rules: { maze: MAZE } }));
  });

  it.each(Object.keys(mazes))('%s starts whole, with room ahead', (name) => {
    const game = createGame({ rules: { maze: mazes[name] } });
    expect(game.length).toBe(3);
    expect(play(game, 'start tick tick tick tick').status).toBe('running');
  });

  it('starts outside a sealed middle, and never puts food there', () => {
    const game = createGame({ rules: { maze: mazes.notFound, foodCount: 1000 } });
    expect(draw(game)[7].slice(10, 15)).toBe('#...#');
    expect(draw(game).join('').match(/\./g)).toHaveLength(15);
  });

  it('leaves sealed cells out of a win, unless the edges lead there', () => {
    const rows = ['1>*#', '####', '####', '..##'];
    expect(play(gameFrom(rows), 'tick').status).toBe('won');
    const wrapped = play(gameFrom(rows, { edges: 'wrap' }), 'tick');
    expect(foodCells(wrapped)[0].y).toBe(3);
  });
});

it.each([
  [4, 4],
  [5, 7],
  [6, 6],
  [4, 200],
  [200, 4],
  [200, 200],
])('starts in the middle of %i × %i', (width, height) => {
  const [x, y] = [width >> 1, height >> 1];
  expect(snakeCells(createGame({ rules: { width, height } }))).toEqual(
    cells([x, y], [x - 1, y], [x - 2, y]),
  );
});
