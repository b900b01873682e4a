import { createGame, foodCells, snakeCells } from 'react-snake-kit/engine';
import { describe, expect, it } from 'vitest';
import { arcade, bricks, desktop, glyphs, terminal } from '../../src/presets/presets';
import { createGameStore } from '../../src/store/createGameStore';
import { draw, feast, gameFrom, play } from '../support/boards';

const ticks = (count) => Array(count).fill('tick').join(' ');

describe('presets', () => {
  it.each([
    ['desktop', desktop, [20, 20], 1, [10, 10], 'right', 600, 1],
    ['bricks', bricks, [30, 24], 2, [15, 12], 'right', 200, 10],
    ['glyphs', glyphs, [18, 18], 4, [9, 9], 'left', 250, 1],
    ['arcade', arcade, [24, 20], 3, [12, 10], 'right', 300, 1],
  ])(
    '%s starts as its original',
    (_, { rules }, [width, height], length, [x, y], direction, tickMs, foodValue) => {
      expect(createGame({ rules })).toMatchObject({
        rules: { width, height },
        length,
        head: { x, y },
        direction,
        tickMs,
        foodValue,
      });
    },
  );

  it('terminal starts anywhere in x 5–20, y 1–20', () => {
    const games = Array.from({ length: 400 }, (_, seed) =>
      createGame({ rules: terminal.rules, seed }),
    );
    const range = (axis) => [...new Set(games.map(({ head }) => head[axis]))].sort((a, b) => a - b);
    expect(range('x')).toEqual(Array.from({ length: 16 }, (_, i) => 5 + i));
    expect(range('y')).toEqual(Array.from({ length: 20 }, (_, i) => 1 + i));
    expect(games.every((game) => game.length === 5 && game.direction === 'right')).toBe(true);
  });

  it.each(Object.entries({ desktop, terminal, bricks, glyphs, arcade }))(
    "%s is plain JSON, and gives way to a user's rules",
    (_, preset) => {
      expect(JSON.parse(JSON.stringify(preset))).toEqual(preset);
      const rules = { width: 4, height: 5, tickMs: 33, foodValue: 7 };
      const { game } = createGameStore({ preset, rules }).getState();
      expect(game).toMatchObject({ rules, tickMs: 33, foodValue: 7 });
      expect(play(game, 'start faster tick')).toMatchObject({ status: 'running', tickMs: 33 });
    },
  );

  it('keeps the speed table for a tickMs that is on it', () => {
    const { game } = createGameStore({ preset: terminal, rules: { tickMs: 100 } }).getState();
    expect(game.foodValue).toBe(20);
    expect(play(game, 'faster').tickMs).toBe(50);
  });

  it('names a preset that is given by its name', () => {
    expect(() => createGameStore({ preset: 'terminal' })).toThrow(
      /preset must be an imported preset; got "terminal"/,
    );
  });
});

describe('stepOnTurn', () => {
  const game = gameFrom(['....', '.>..', '....', '....'], { stepOnTurn: true });

  it('moves at once on any key but a reversal, and takes no time', () => {
    expect(draw(play(game, 'right down'))).toEqual(['....', '....', '..v.', '....']);
    expect(play(game, 'right down').elapsedMs).toBe(0);
    expect(play(game, 'left')).toBe(game);
  });

  it('ends the round at once on a fatal key', () => {
    expect(play(game, 'up up').cause).toBe('wall');
  });
});

describe('speeds', () => {
  const game = play(createGame({ rules: terminal.rules, position: feast(3) }), 'start');
  const pace = (words) => ((next) => [next.tickMs, next.foodValue])(play(game, words));

  it('moves along the table and stops at its ends', () => {
    expect(
      ['slower', 'slower slower', 'faster', 'faster faster', 'faster faster faster faster'].map(
        pace,
      ),
    ).toEqual([
      [300, 5],
      [300, 5],
      [150, 15],
      [100, 20],
      [50, 25],
    ]);
  });

  it('gains nothing from alternating, and starts afresh', () => {
    expect(pace('faster faster slower faster slower slower')).toEqual([200, 10]);
    expect(pace('faster restart')).toEqual([200, 10]);
  });

  it('scores and counts time at the speed of each tick', () => {
    expect(play(game, 'tick faster tick')).toMatchObject({ score: 25, elapsedMs: 350 });
  });
});

it('levels: one every five foods, each faster and worth more, down to 60 ms', () => {
  const game = play(
    createGame({ rules: { ...arcade.rules, width: 100 }, position: feast(80) }),
    'start',
  );
  expect(play(game, ticks(4))).toMatchObject({ level: 1, score: 4, tickMs: 300 });
  expect(play(game, ticks(5))).toMatchObject({ level: 2, score: 5, tickMs: 264, foodValue: 2 });
  expect(play(game, ticks(10))).toMatchObject({ level: 3, score: 15, tickMs: 232 });
  expect(play(game, ticks(80))).toMatchObject({ level: 17, tickMs: 60 });
});

describe('bonus', () => {
  const rules = { bonus: { every: 1, ticks: 4, value: 8 } };
  // The one free cell after the meal takes the bonus, since the position's other food is enough.
  const corridor = (row) =>
    play(gameFrom([row, ...Array(3).fill('#'.repeat(row.length))], rules), 'tick');

  it('is worth more the sooner it is eaten, and makes the snake grow', () => {
    const offered = corridor('>*.*');
    expect(draw(offered)[0]).toBe('1>$*');
    expect(play(offered, 'tick')).toMatchObject({ score: 9, length: 3, bonus: null });
  });

  it('runs down, and leaves when its time is up', () => {
    let game = play(gameFrom(['>*......', '........', '........', '.......*'], rules), 'tick');
    const values = [];
    for (; game.bonus; game = play(game, 'tick'))
      values.push([game.bonus.ticksLeft, game.bonus.value]);
    expect(values).toEqual([
      [4, 8],
      [3, 6],
      [2, 4],
      [1, 2],
    ]);
    expect(draw(game).join('')).not.toContain('$');
  });

  it('hands its cell to food if it held the last one', () => {
    const held = play(
      gameFrom(['>**.', '####', '####', '####'], { ...rules, peaceful: true }),
      'tick tick',
    );
    expect(foodCells(held)).toEqual([]);
    expect(draw(play(held, 'down tick down tick down tick'))[0]).toBe('21>*');
  });
});

describe('peaceful', () => {
  const game = gameFrom(['..1>', '....', '....', '....'], { peaceful: true });

  it('waits at a wall until the player turns', () => {
    expect(play(game, 'tick tick')).toMatchObject({ status: 'running', steps: 0, elapsedMs: 300 });
    expect(draw(play(game, 'tick down tick'))).toEqual(['...1', '...v', '....', '....']);
  });

  it('cannot be reversed through a turn that did not happen', () => {
    expect(snakeCells(play(game, 'up left tick tick'))).toEqual(snakeCells(game));
  });
});
