import fc from 'fast-check';
import { createAutopilot, createGame, mazes } from 'react-snake-kit/engine';
import { expect, it } from 'vitest';
import { anyRules, anySeed, seeded } from '../support/arbitraries';
import { DIRECTIONS, gameFrom, play } from '../support/boards';

function move(game, direction) {
  const turned = play(game, direction);
  return turned.steps > game.steps ? turned : play(turned, 'tick');
}

function fly(game, limit, bot = createAutopilot()) {
  for (let i = 0; i < limit && game.status === 'running'; i++) game = move(game, bot(game));
  return game;
}

const started = (options) => play(createGame(options), 'start');
const sides = [4, 5, 6, 7, 8, 9, 10, 11];

it.each(sides.flatMap((width) => sides.map((height) => [width, height])))(
  'fills %i × %i',
  (width, height) => {
    for (let seed = 0; seed < 8; seed++) {
      expect(fly(started({ seed, rules: { width, height } }), 20_000).status, `seed ${seed}`).toBe(
        'won',
      );
    }
  },
);

it.each([
  { width: 4, height: 41 },
  { width: 40, height: 4 },
  { foodCount: 5 },
  { edges: 'wrap' },
  { solidTail: true },
  { stepOnTurn: true, startLength: 1 },
  { startDirection: 'up' },
  { bonus: { every: 2, ticks: 9, value: 5 } },
])('fills a board under %j', (rules) => {
  for (let seed = 0; seed < 4; seed++) {
    expect(fly(started({ seed, rules: { width: 10, height: 10, ...rules } }), 50_000).status).toBe(
      'won',
    );
  }
});

it('needs far fewer steps than a fixed cycle, which takes about 40,000 on 20 × 20', () => {
  const game = fly(started({ seed: 1 }), 15_000);
  expect(game.status).toBe('won');
});

it('takes over a body that fits no cycle', () => {
  const game = gameFrom(['......', '.567..', '.4....', '.321>.', '......', '*.....']);
  expect(fly(game, 5000).status).toBe('won');
});

it.each(Object.keys(mazes))('stays alive and fed in the maze %s', (name) => {
  for (const seed of [1, 2, 3]) {
    const game = fly(started({ seed, rules: { maze: mazes[name] } }), 3000);
    expect(game.status).toBe('running');
    expect(game.score).toBeGreaterThan(80);
  }
});

it('never makes a fatal move while there is a safe one', () => {
  fc.assert(
    fc.property(anyRules, anySeed, (rules, seed) => {
      const bot = createAutopilot();
      let game = started({ rules: { ...rules, peaceful: false }, seed });
      for (let i = 0; i < 300 && game.status === 'running'; i++) {
        const next = move(game, bot(game));
        if (next.status === 'over')
          expect(DIRECTIONS.filter((way) => move(game, way).status !== 'over')).toEqual([]);
        game = next;
      }
    }),
    seeded(150),
  );
});

it('answers the same when asked twice, and serves another round', () => {
  const bot = createAutopilot();
  const game = fly(started({ rules: { width: 8, height: 8 } }), 30, bot);
  expect(bot(game)).toBe(bot(game));
  expect(fly(started({ rules: { width: 5, height: 6 } }), 5000, bot).status).toBe('won');
});

it.each([
  { width: 34, height: 32, foodCount: 40 },
  { width: 33, height: 33, foodCount: 40 },
])('fills a board on which a plan lasts several moves: %j', (rules) => {
  expect(fly(started({ seed: 1, rules }), 50_000).status).toBe('won');
});

it('plays the same when each state has been through JSON', () => {
  const start = started({ seed: 1, rules: { width: 8, height: 8 } });
  const bot = createAutopilot();
  const throughJson = (game) => bot(JSON.parse(JSON.stringify(game)));
  expect(fly(start, 5000, throughJson)).toEqual(fly(start, 5000));
});

it('carries on after moves that were not its own', () => {
  const bot = createAutopilot();
  let game = fly(started({ seed: 1, rules: { width: 8, height: 8 } }), 40, bot);
  for (let round = 0; round < 10; round++) {
    const wanted = bot(game);
    const detours = DIRECTIONS.filter((way) => way !== wanted).map((way) => move(game, way));
    game = fly(detours.find(({ status }) => status === 'running') ?? game, 5, bot);
  }
  expect(fly(game, 5000, bot).length).toBeGreaterThan(55);
});
