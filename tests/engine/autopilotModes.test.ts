import fc from 'fast-check';
import {
  createAutopilot,
  createGame,
  createGameReducer,
  DIRECTIONS,
  mazes,
} from 'react-snake-kit/engine';
import * as modes from 'react-snake-kit/modes';
import { describe, expect, it } from 'vitest';
import { anySeed, seeded } from '../support/arbitraries';

const { defineMode } = modes;

/** Plays a round, and returns every state of it. `steerOther` steers a second person's snake. */
function fly(options, ticks, steerOther?) {
  const reduce = createGameReducer(options.modes);
  const bot = createAutopilot();
  const states = [reduce(createGame(options), { type: 'start' })];
  while (states.length <= ticks && states.at(-1).status === 'running') {
    let game = states.at(-1);
    game = reduce(game, { type: 'turn', direction: bot(game) });
    if (steerOther) game = reduce(game, { type: 'turn', direction: steerOther(game), player: 1 });
    states.push(reduce(game, { type: 'tick' }));
  }
  return states;
}

const mealsIn = (states) =>
  states.flatMap(({ events }) => events).filter(({ type, player }) => type === 'eat' && !player);

const SEEDS = [1, 2, 3, 4];

describe('a built-in mode', () => {
  // A meal is about 14 moves away on this board, and a key as far again.
  it.each([
    ['darkness', 24],
    ['foodKinds', 24],
    ['growingWalls', 24],
    ['lives', 24],
    ['lockedFood', 12],
    ['magnet', 26],
    ['mines', 24],
    ['movingFood', 24],
    ['portals', 27],
    ['powerUps', 22],
    ['rival', 14],
    ['stages', 24],
    ['statues', 22],
    ['swapEnds', 24],
    ['timeLimit', 24],
  ])('%s: it eats at least %i meals a round in 400 ticks', (name, least) => {
    const rounds = SEEDS.map((seed) => fly({ seed, modes: [modes[name]()] }, 400));
    expect(rounds.flatMap(mealsIn).length / SEEDS.length).toBeGreaterThanOrEqual(least);
  });

  it.each([
    ['goal', { score: 100 }],
    ['inOrder', { items: 'AUTOPILOT' }],
    ['stages', { stages: [mazes.rooms, ['......', '......', '......', '......']].map(stageOf) }],
  ])('%s: it wins', (name, options) => {
    for (const seed of SEEDS) {
      expect(fly({ seed, modes: [modes[name](options)] }, 3000).at(-1).status).toBe('won');
    }
  });

  function stageOf(maze) {
    return { maze, foods: 5, tickMs: 100 };
  }

  it('twoPlayers: it eats, and keeps clear of a snake that circles in the middle', () => {
    for (const seed of SEEDS) {
      const circle = ({ ticks }) => DIRECTIONS[(ticks >> 2) % 4];
      const others = [{ snake: [{ x: 8, y: 8 }], direction: 'right' }];
      const position = { snake: [{ x: 2, y: 2 }], direction: 'right', others };
      const states = fly({ seed, position, modes: [modes.twoPlayers()] }, 200, circle);
      expect(states.at(-1).cause).toBe(null);
      expect(mealsIn(states).length).toBeGreaterThan(1);
    }
  });

  it('eats in any mix, and never dies of a move that it could have avoided', () => {
    const names = `darkness foodKinds growingWalls lockedFood magnet mines movingFood portals
      powerUps statues swapEnds`.split(/\s+/);
    const anyMix = fc.shuffledSubarray(names, { minLength: 2, maxLength: 5 });
    const anyBoard = fc.constantFrom(
      {},
      { edges: 'wrap' },
      { width: 11, height: 9 },
      { maze: mazes.pillars },
      { foodCount: 5, solidTail: true },
    );
    fc.assert(
      fc.property(anyMix, anyBoard, anySeed, (mix, rules, seed) => {
        const options = { seed, rules, modes: mix.map((name) => modes[name]()) };
        const states = fly(options, 300);
        expect(mealsIn(states).length).toBeGreaterThanOrEqual(4);
        if (states.at(-1).status !== 'over') return;
        const reduce = createGameReducer(options.modes);
        for (const direction of DIRECTIONS) {
          const turned = reduce(states.at(-2), { type: 'turn', direction });
          expect(reduce(turned, { type: 'tick' }).status).toBe('over');
        }
      }),
      seeded(60),
    );
  });
});

describe('a mode that it has never met', () => {
  /** A snake of one cell at 0,3 that heads right, for food at 10,3 unless told otherwise. */
  const towardsFood = (definition, { food = [{ x: 10, y: 3 }], rules = {} } = {}) => ({
    rules: { width: 12, height: 8, ...rules },
    position: { snake: [{ x: 0, y: 3 }], direction: 'right', food },
    modes: [defineMode({ id: 'homemade', ...definition })()],
  });
  const place = (round, x, y, fields) => round.place({ kind: 'thing', cell: { x, y }, ...fields });
  const firstMeal = (states) => states.find((game) => mealsIn([game]).length);

  it.each([{ effect: 'solid' }, { effect: 'harmful' }, { effect: 'neutral', cause: 'trap' }])(
    'goes round an item that is %j',
    (fields) => {
      const states = fly(towardsFood({ setup: (round) => place(round, 5, 3, fields) }), 12);
      expect(firstMeal(states)?.ticks).toBe(12);
    },
  );

  it('fetches a wanted item that is no food', () => {
    const setup = (round) => place(round, 2, 5, { effect: 'wanted' });
    expect(fly(towardsFood({ setup }), 4).at(-1).head).toEqual({ x: 2, y: 5 });
  });

  it('passes over a nearer food that will have left', () => {
    const setup = (round) => place(round, 0, 7, { effect: 'wanted', isFood: true, ticks: 3 });
    expect(firstMeal(fly(towardsFood({ setup }), 10))?.ticks).toBe(10);
  });

  it('takes a portal that opens on the way', () => {
    const afterTick = (round) => {
      if (round.game.ticks !== 1) return;
      round.link(...[2, 9].map((x) => place(round, x, 3, { effect: 'neutral' })));
    };
    expect(firstMeal(fly(towardsFood({ afterTick }), 10))?.ticks).toBe(2);
  });

  it('is more than two cells from a harmful item when its time is up', () => {
    const setup = (round) => place(round, 5, 1, { effect: 'harmful', ticks: 8 });
    const food = [{ x: 6, y: 3 }];
    const states = fly(towardsFood({ setup }, { food }), 30);
    const { x, y } = states[8].head;
    expect(Math.max(Math.abs(x - 5), Math.abs(y - 1))).toBeGreaterThan(2);
    expect(firstMeal(states)).toBeDefined();
  });

  it('goes through a harmful item in the end, rather than circle for ever', () => {
    const setup = (round) => {
      for (let y = 0; y < 8; y++) place(round, 6, y, { effect: 'harmful' });
    };
    expect(firstMeal(fly(towardsFood({ setup }), 150))?.ticks).toBeGreaterThan(90);
  });

  it('turns off a long route as soon as a wall appears on it', () => {
    const afterTick = (round) => {
      if (round.game.ticks !== 1) return;
      for (let y = 0; y < 7; y++) place(round, 6, y, { effect: 'solid' });
    };
    const options = towardsFood({ afterTick }, { rules: { width: 200, height: 100 } });
    expect(firstMeal(fly(options, 30))?.ticks).toBe(18);
  });

  it('learns that a meal turns it round, and makes sure that its tail has a way out', () => {
    const afterMeal = (round) => round.reverse();
    const options = { modes: [defineMode({ id: 'flip', afterMeal })()] };
    const rounds = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => fly({ ...options, seed }, 1000));
    expect(rounds.filter((states) => states.at(-1).status === 'running').length).toBeGreaterThan(6);
  });

  it('allows for a food that makes it grow by many cells', () => {
    const onFood = (round, food) => round.change(food, { grow: 8 });
    const options = {
      rules: { width: 12, height: 12 },
      modes: [defineMode({ id: 'fat', onFood })()],
    };
    for (const seed of SEEDS) {
      expect(fly({ ...options, seed }, 1000).at(-1).length).toBeGreaterThan(90);
    }
  });
});
