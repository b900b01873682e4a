import {
  cellAt,
  createGameReducer,
  DIRECTIONS,
  foodCells,
  mazes,
  nextCell,
  offsetBetween,
  snakeCells,
} from 'react-snake-kit/engine';
import { defineMode, rival } from 'react-snake-kit/modes';
import { describe, expect, it } from 'vitest';
import { dice, startRound, TICK } from './rounds';

const SKILLS = ['easy', 'normal', 'hard'];
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const pose = (direction, ...pairs) => ({ direction, snake: pairs.map(([x, y]) => ({ x, y })) });
const hasCrashed = (game) => game.events.some(({ name }) => name === 'rivalCrash');

function distance(game, from, to) {
  const { x, y } = offsetBetween(game.rules, from, to);
  return Math.abs(x) + Math.abs(y);
}

/** A person who heads for the food, but turns late two times in three, and now and then not at all. */
function beginner(game, roll) {
  const cellTo = (way) => nextCell(game, game.head, way);
  const safe = DIRECTIONS.filter((way) => ['empty', 'food'].includes(cellAt(game, cellTo(way))));
  if (!roll(100) || (safe.includes(game.direction) && roll(3))) return game.direction;
  const gap = (way) => distance(game, cellTo(way), foodCells(game)[0]);
  return safe.sort((a, b) => gap(a) - gap(b))[0] ?? game.direction;
}

function playBeginner({ skill, seed, rules }, visit = () => {}) {
  const round = startRound({ modes: [rival({ skill })], seed, rules });
  const roll = dice(seed);
  while (round.game.status === 'running' && round.game.ticks < 400) {
    const before = round.act({ type: 'turn', direction: beginner(round.game, roll) }).game;
    visit(round.act(TICK).game, before);
  }
  return round.game;
}

it('names the skills when it is given another', () => {
  expect(() => rival({ skill: 'expert' })).toThrow(
    /rival.skill .* easy, normal, hard; got "expert"/,
  );
});

it.each([
  ['an open board', null],
  ['a maze', mazes.rooms],
])('scores more with each skill, at least three times in four, on %s', (_, maze) => {
  const [easy, normal, hard] = SKILLS.map((skill) =>
    seeds(20).map(
      (seed) => playBeginner({ skill, seed, rules: { maze, peaceful: true } }).others[0].score,
    ),
  );
  const timesAhead = (upper, lower) => upper.filter((score, seed) => score > lower[seed]).length;
  expect(timesAhead(normal, easy)).toBeGreaterThanOrEqual(15);
  expect(timesAhead(hard, normal)).toBeGreaterThanOrEqual(15);
});

it('loses to a beginner when easy, and wins when hard', () => {
  const wins = (skill) =>
    seeds(20)
      .map((seed) => playBeginner({ skill, seed }))
      .filter(({ score, others }) => score > others[0].score).length;
  expect(wins('easy')).toBeGreaterThanOrEqual(16);
  expect(wins('hard')).toBeLessThanOrEqual(5);
});

it.each(SKILLS)(
  'when %s, neither rams nor cuts off the player, and comes back far off',
  (skill) => {
    let crashes = 0;
    for (const seed of seeds(40)) {
      playBeginner({ skill, seed, rules: { width: 10, height: 10 } }, (game, before) => {
        const { head, score, cause } = game.others[0];
        if (hasCrashed(game)) {
          crashes++;
          expect([score, cause]).toEqual([before.others[0].score, null]);
          const gaps = snakeCells(game, 1).map((cell) => distance(game, cell, game.head));
          expect(Math.min(...gaps)).toBeGreaterThan(2);
          return;
        }
        const onward = (cell) => nextCell(before, cell, before.direction);
        expect(distance(game, head, before.head)).toBeGreaterThan(1);
        expect(head).not.toEqual(onward(onward(before.head)));
      });
    }
    expect(crashes).toBeGreaterThan(3);
  },
);

it('gives way at peace, where two equal heads would hold each other for good', () => {
  const position = {
    ...pose('right', [4, 5], [3, 5]),
    others: [pose('left', [6, 5], [7, 5])],
    food: [{ x: 5, y: 5 }],
  };
  const modes = [rival({ skill: 'hard' })];
  const round = startRound({ modes, position, rules: { peaceful: true } });
  expect(round.act(TICK, TICK, TICK).game.score).toBe(1);
});

it('is a pure function of the state', () => {
  const reduce = createGameReducer([rival()]);
  playBeginner({ skill: 'easy', seed: 1 }, (game, before) => {
    expect(reduce(JSON.parse(JSON.stringify(before)), TICK)).toEqual(game);
  });
});

it.each([false, true])('comes back from a dead end, with news; peaceful: %s', (peaceful) => {
  const maze = ['#.........', '####......', ...Array(6).fill('..........')];
  const position = { ...pose('right', [1, 7]), others: [pose('left', [1, 0], [2, 0], [3, 0])] };
  const { game } = startRound({ modes: [rival()], rules: { maze, peaceful }, position }).act(TICK);
  expect(game.status).toBe('running');
  expect(game.events).toContainEqual(
    expect.objectContaining({ name: 'rivalCrash', cell: { x: 1, y: 0 } }),
  );
  expect(game.others[0].head).not.toEqual({ x: 1, y: 0 });
});

describe('among items that it has never heard of', () => {
  /** The rival's heads, from the left of a board that a mode has furnished. */
  function heads(setup, ticks) {
    const modes = [defineMode({ id: 'things', ownFood: true, setup })(), rival({ skill: 'hard' })];
    const position = { ...pose('right', [19, 19]), others: [pose('right', [2, 5], [1, 5])] };
    const round = startRound({ modes, position, rules: { peaceful: true } });
    return seeds(ticks).map(() => round.act(TICK).game.others[0].head);
  }
  const thing = (x, y, effect) => ({ kind: 'thing', cell: { x, y }, effect });

  it.each(['harmful', 'solid'])('goes round what is %s to what is wanted', (effect) => {
    const path = heads(({ place }) => {
      place(thing(8, 5, 'wanted'));
      for (const y of [4, 5, 6]) place(thing(5, y, effect));
    }, 10);
    expect(path.at(-1)).toEqual({ x: 8, y: 5 });
    expect(path.filter(({ x, y }) => x === 5 && y >= 4 && y <= 6)).toEqual([]);
  });

  it('takes a portal that leads to what is wanted', () => {
    const path = heads(({ place, link }) => {
      place(thing(17, 5, 'wanted'));
      link(place(thing(4, 5, 'neutral')), place(thing(15, 5, 'neutral')));
    }, 3);
    expect(path.map(({ x }) => x)).toEqual([3, 16, 17]);
  });
});
