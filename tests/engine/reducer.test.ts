import { cellAt, createGame, foodCells, gameReducer, snakeCells } from 'react-snake-kit/engine';
import { describe, expect, it } from 'vitest';
import { draw, gameFrom, play } from '../support/boards';

describe('moving', () => {
  it('starts with length 3 in the middle of 20 × 20, heading right', () => {
    const game = createGame();
    expect(game).toMatchObject({
      status: 'ready',
      cause: null,
      score: 0,
      level: 1,
      steps: 0,
      direction: 'right',
      tickMs: 150,
      foodValue: 1,
    });
    expect(snakeCells(game)).toEqual([10, 9, 8].map((x) => ({ x, y: 10 })));
    expect(foodCells(game)).toHaveLength(1);
  });

  it('moves one cell a tick, and the body follows round bends', () => {
    // prettier-ignore
    const game = gameFrom([
      '.....',
      '.....',
      '321>.',
      '.....',
    ]);
    // prettier-ignore
    expect(draw(play(game, 'up tick tick'))).toEqual([
      '...^.',
      '...1.',
      '..32.',
      '.....',
    ]);
  });

  it.each([
    ['right', ['....', '..1>', '....', '....'], ['....', '>..1', '....', '....']],
    ['left', ['....', '<1..', '....', '....'], ['....', '1..<', '....', '....']],
    ['up', ['.^..', '.1..', '....', '....'], ['.1..', '....', '....', '.^..']],
    ['down', ['....', '....', '.1..', '.v..'], ['.v..', '....', '....', '.1..']],
  ])('wraps going %s, or dies there between walls', (_, before, after) => {
    expect(draw(play(gameFrom(before, { edges: 'wrap' }), 'tick'))).toEqual(after);
    const dead = play(gameFrom(before), 'tick');
    expect(dead).toMatchObject({ status: 'over', cause: 'wall', steps: 0 });
    expect(draw(dead)).toEqual(before);
  });
});

describe('turning', () => {
  const game = gameFrom(['.....', '.....', '21>..', '.....']);

  it('makes a U-turn from two turns inside one tick', () => {
    expect(draw(play(game, 'up left tick tick'))).toEqual(['.....', '.<1..', '..2..', '.....']);
  });

  it('ignores a turn straight back, or the same way', () => {
    expect(play(game, 'left')).toBe(game);
    expect(play(game, 'right')).toBe(game);
    const queued = play(game, 'up');
    expect(play(queued, 'down')).toBe(queued);
    const alone = gameFrom(['....', '.>..', '....', '....']);
    expect(play(alone, 'left')).toBe(alone);
  });

  it('keeps three turns waiting at most', () => {
    const full = play(game, 'up right down');
    expect(play(full, 'left')).toBe(full);
    expect(play(full, 'tick tick tick').direction).toBe('down');
  });

  it('ignores a turn into the neck of a snake that starts facing sideways', () => {
    const sideways = gameFrom(['....', '1^..', '....', '....']);
    expect(play(sideways, 'left')).toBe(sideways);
  });
});

describe('eating', () => {
  it('scores, keeps the tail in place and puts out new food', () => {
    const game = play(gameFrom(['.....', '21>*.', '.....', '.....']), 'tick');
    expect(draw(game, { food: false })).toEqual(['.....', '321>.', '.....', '.....']);
    expect(game.score).toBe(1);
    expect(foodCells(game)).toHaveLength(1);
  });

  it('does not replace food that a position gave beyond foodCount', () => {
    const game = play(gameFrom(['>**.', '....', '*...', '....']), 'tick');
    expect(draw(game)).toEqual(['1>*.', '....', '*...', '....']);
  });

  it('wins by filling the board', () => {
    const game = play(gameFrom(['21>*', '####', '####', '####']), 'tick');
    expect(game).toMatchObject({ status: 'won', cause: null, score: 1 });
    expect(foodCells(game)).toEqual([]);
  });

  it('places food on each free cell equally often', () => {
    const counts = new Map();
    for (let seed = 0; seed < 13_000; seed++) {
      const [{ x, y }] = foodCells(createGame({ seed, rules: { width: 4, height: 4 } }));
      counts.set(`${x},${y}`, (counts.get(`${x},${y}`) ?? 0) + 1);
    }
    expect(counts.size).toBe(13);
    // 1,000 expected, with a standard deviation of 30.
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
  });

  it('uses all the bits of a seed', () => {
    const foods = [0, 1, -1, 2 ** 32, 2 ** 40, Number.MAX_SAFE_INTEGER].map((seed) =>
      JSON.stringify(foodCells(createGame({ seed, rules: { foodCount: 4 } }))),
    );
    expect(new Set(foods).size).toBe(6);
  });
});

describe('dying', () => {
  const ring = ['....', '.3<.', '.21.', '....'];

  it('may enter the cell that the tail is leaving', () => {
    expect(draw(play(gameFrom(ring), 'tick'))).toEqual(['....', '.<1.', '.32.', '....']);
  });

  it('dies there with solidTail', () => {
    expect(play(gameFrom(ring, { solidTail: true }), 'tick').cause).toBe('self');
  });

  it('dies on its body and on a maze wall, and stays where it was', () => {
    for (const [rows, cause] of [
      [['....', '43<.', '.21.', '....'], 'self'],
      [['....', '1>#.', '....', '....'], 'wall'],
    ]) {
      const game = play(gameFrom(rows), 'tick');
      expect(game).toMatchObject({ status: 'over', cause });
      expect(draw(game)).toEqual(rows);
    }
  });
});

describe('status', () => {
  const ready = createGame();
  const games = {
    ready,
    running: play(ready, 'start'),
    paused: play(ready, 'start pause'),
    over: play(ready, 'start quit'),
  };
  const changes = {
    ready: { start: 'running' },
    running: { pause: 'paused', quit: 'over', tick: 'running', up: 'running', restart: 'ready' },
    paused: { resume: 'running', quit: 'over', restart: 'ready' },
    over: { restart: 'ready' },
  };

  it.each(Object.keys(games))('from %s, only the actions that apply change anything', (status) => {
    for (const word of 'start pause resume quit tick up restart faster slower'.split(' ')) {
      const next = play(games[status], word);
      if (word in changes[status]) expect(next.status).toBe(changes[status][word]);
      expect(next === games[status], word).toBe(!(word in changes[status]));
    }
  });

  it('restarts the same game, or that of a new seed', () => {
    const played = play(ready, 'start tick up tick');
    expect(play(played, 'restart')).toEqual(ready);
    expect(gameReducer(played, { type: 'restart', seed: 9 })).toEqual(createGame({ seed: 9 }));
  });

  it('names a bad action', () => {
    expect(() => gameReducer(ready, { type: 'jump' })).toThrow(/action.*jump/);
    expect(() => gameReducer(games.running, { type: 'turn', direction: 'north' })).toThrow(
      /direction.*north/,
    );
  });
});

it('cellAt sees a wall past the border, or the far side', () => {
  const rows = ['*...', '.1>.', '....', '....'];
  expect(cellAt(gameFrom(rows), { x: 4, y: 0 })).toBe('wall');
  expect(cellAt(gameFrom(rows, { edges: 'wrap' }), { x: 4, y: 0 })).toBe('food');
  expect(cellAt(gameFrom(rows), { x: 2, y: 1 })).toBe('head');
});
