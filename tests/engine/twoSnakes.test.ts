import {
  cellAt,
  createGame,
  foodCells,
  mazes,
  offsetBetween,
  snakeCells,
  verifyReplay,
} from 'react-snake-kit/engine';
import { defineMode, rival, twoPlayers } from 'react-snake-kit/modes';
import { describe, expect, it } from 'vitest';
import { isBoxedIn } from '../../src/engine/rules/collision';
import fixtures from '../fixtures/replays-two-snakes.json';
import { DIRECTIONS, VECTORS } from '../support/boards';
import { dice, startRound, TICK } from './rounds';

const modes = [twoPlayers()];
const PLAYERS = [0, 1];
const same = (a, b) => a.x === b.x && a.y === b.y;
const has = (cells, cell) => cells.some((other) => same(other, cell));
const snakesOf = (game) => [game, ...game.others];
const isBack = (a, b) => VECTORS[a].every((part, i) => part + VECTORS[b][i] === 0);
const pose = (direction, ...pairs) => ({ direction, snake: pairs.map(([x, y]) => ({ x, y })) });
const poseOf = (game, player) => ({
  snake: snakeCells(game, player),
  direction: snakesOf(game)[player].direction,
});

function ahead({ width, height, edges }, { x, y }, direction) {
  const [dx, dy] = VECTORS[direction];
  return edges === 'wrap'
    ? { x: (x + dx + width) % width, y: (y + dy + height) % height }
    : { x: x + dx, y: y + dy };
}

const isWall = ({ width, height, maze }, { x, y }) =>
  x < 0 || y < 0 || x >= width || y >= height || maze?.[y][x] === '#';

function randomRules(roll) {
  const [width, height] = [4 + roll(4), 4 + roll(4)];
  const row = () => Array.from({ length: width }, () => (roll(9) ? '.' : '#')).join('');
  return {
    width,
    height,
    edges: roll(2) ? 'wrap' : 'walls',
    maze: roll(3) ? null : Array.from({ length: height }, row),
    solidTail: !roll(4),
    startLength: 1 + roll(3),
    foodCount: [1, 1, 3, 12][roll(4)],
    bonus: roll(3) ? null : { every: 2, ticks: 6, value: 5 },
  };
}

/** Mostly a way that looks safe, and gladly one onto a tail, so that rounds reach the close cases. */
function randomWay(game, player, roll) {
  const { head, direction } = snakesOf(game)[player];
  const tails = PLAYERS.map((other) => snakeCells(game, other).at(-1));
  const ways = DIRECTIONS.filter((way) => !isBack(way, direction));
  const safe = ways.filter((way) => {
    const cell = ahead(game.rules, head, way);
    return has(tails, cell) || !['wall', 'head', 'body'].includes(cellAt(game, cell));
  });
  const choices = safe.length && roll(25) ? safe : ways;
  return choices[roll(choices.length)];
}

const moveBoth = (round, ways) =>
  round.act(...ways.map((direction, player) => ({ type: 'turn', direction, player })), TICK);

/** One tick by the written rules, on plain arrays. `seen` collects the cases that it met. */
function stepModel(rules, bodies, ways, food, seen) {
  const heads = bodies.map((body, i) => ahead(rules, body[0], ways[i]));
  const grows = heads.map((head) => has(food, head));
  let causes = [null, null];
  // A crash holds a tail, which may cause another, so judge until nothing changes.
  for (let pass = 0; pass < 3; pass++) {
    const solid = bodies.map((body, i) =>
      grows[i] || causes[i] || rules.solidTail ? body : body.slice(0, -1),
    );
    causes = heads.map((head, i) => {
      if (causes[i]) return causes[i];
      if (isWall(rules, head)) return 'wall';
      if (has(solid[i], head)) return 'self';
      const losesHeadOn = same(head, heads[1 - i]) && bodies[i].length <= bodies[1 - i].length;
      return losesHeadOn || has(solid[1 - i], head) ? 'snake' : null;
    });
  }
  for (const i of PLAYERS) {
    if (same(heads[0], heads[1])) seen.add(`head on: ${causes[i]}, other ${causes[1 - i]}`);
    if (!same(heads[i], bodies[1 - i].at(-1)) || rules.solidTail) continue;
    seen.add(`tail ${causes[1 - i] ? 'crashes' : grows[1 - i] ? 'grows' : 'leaves'}`);
  }
  const moved = (body, i) => [heads[i], ...(grows[i] ? body : body.slice(0, -1))];
  return { causes, bodies: bodies.map((body, i) => (causes[i] ? body : moved(body, i))) };
}

it('agrees with a plain model of the rules, step for step', () => {
  const seen = new Set();
  for (let seed = 0; seed < 1500; seed++) {
    const roll = dice(seed);
    const round = startRound({ modes, seed, rules: randomRules(roll) });
    let bodies = PLAYERS.map((player) => snakeCells(round.game, player));
    const scores = [0, 0];
    while (round.game.status === 'running' && round.game.ticks < 60) {
      const { rules, bonus } = round.game;
      const food = [...foodCells(round.game), ...(bonus ? [bonus.cell] : [])];
      const ways = PLAYERS.map((player) => randomWay(round.game, player, roll));
      const model = stepModel(rules, bodies, ways, food, seen);
      bodies = model.bodies;
      bodies.forEach(([head], i) => {
        if (has(food, head)) scores[i] += bonus && same(bonus.cell, head) ? bonus.value : 1;
      });

      const { game } = moveBoth(round, ways);
      const got = snakesOf(game).map(({ cause, score }, i) => [cause, score, snakeCells(game, i)]);
      expect(got, `seed ${seed}`).toEqual(
        PLAYERS.map((i) => [model.causes[i], scores[i], bodies[i]]),
      );
      const survivors = PLAYERS.filter((i) => !model.causes[i]);
      expect(game.status === 'over').toBe(survivors.length < 2);
      if (game.status === 'over') expect(game.winner).toBe(survivors[0] ?? null);
    }
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'head on: snake, other snake',
      'head on: snake, other null',
      'tail leaves',
      'tail grows',
      'tail crashes',
    ]),
  );
});

it('swaps the result when places and inputs are swapped', () => {
  const winners = new Set();
  for (let seed = 0; seed < 300; seed++) {
    const roll = dice(seed);
    const levels = roll(2) ? null : { every: 2, tickFactor: 0.9, minTickMs: 50 };
    const rules = { ...randomRules(roll), levels, peaceful: !roll(5) };
    const poses = PLAYERS.map((player) => poseOf(createGame({ modes, seed, rules }), player));
    const [one, other] = PLAYERS.map((first) =>
      startRound({ modes, seed, rules, position: { ...poses[first], others: [poses[1 - first]] } }),
    );
    const summary = (game, order) => ({
      snakes: order.map((i) => [poseOf(game, i), snakesOf(game)[i].score, snakesOf(game)[i].cause]),
      board: [game.status, foodCells(game), game.bonus],
      winner: order[game.winner],
    });
    while (one.game.status === 'running' && one.game.ticks < 40) {
      const ways = PLAYERS.map((player) => randomWay(one.game, player, roll));
      moveBoth(one, ways);
      moveBoth(other, [ways[1], ways[0]]);
      expect(summary(other.game, [1, 0])).toEqual(summary(one.game, [0, 1]));
    }
    winners.add(one.game.winner);
  }
  expect(winners).toEqual(new Set([0, 1, null]));
});

describe('the start', () => {
  /** The fewest moves from a head to a cell, round walls and snakes. */
  function movesTo(game, head, goal) {
    const moves = new Map([[JSON.stringify(head), 0]]);
    for (const [key, count] of moves) {
      if (same(JSON.parse(key), goal)) return count;
      for (const way of DIRECTIONS) {
        const cell = ahead(game.rules, JSON.parse(key), way);
        const isNew = !moves.has(JSON.stringify(cell));
        if (isNew && ['empty', 'food'].includes(cellAt(game, cell))) {
          moves.set(JSON.stringify(cell), count + 1);
        }
      }
    }
    throw new Error('The food cannot be reached.');
  }

  function expectFair(rules, seed) {
    const round = startRound({ modes, rules, seed });
    const { game } = round;
    const [first, second] = snakesOf(game);
    const label = JSON.stringify(rules);
    const [food] = foodCells(game);
    expect(second.length, label).toBe(first.length);
    expect(first.head.x, label).toBeGreaterThan(second.head.x);
    const distance = ({ head }) => {
      const { x, y } = offsetBetween(game.rules, head, food);
      return rules.maze ? movesTo(game, head, food) : Math.abs(x) + Math.abs(y);
    };
    expect(distance(first), label).toBe(distance(second));
    return round;
  }

  it.each(['walls', 'wrap'])('is fair on every size, with %s', (edges) => {
    const sides = [4, 5, 6, 7, 8, 9, 10, 11, 20, 25];
    const sizes = sides.flatMap((width) => sides.map((height) => ({ width, height })));
    for (const size of [...sizes, { width: 200, height: 5 }, { width: 4, height: 199 }]) {
      const round = expectFair({ ...size, edges }, size.width);
      // With no hand on the keys, neither outlives the other.
      for (let tick = 0; tick < 200; tick++) round.act(TICK);
      expect(round.game.winner, JSON.stringify(size)).toBe(null);
    }
  });

  it.each(Object.keys(mazes))('is fair in %s, with time to react', (name) => {
    for (let seed = 0; seed < 5; seed++) {
      const round = expectFair({ maze: mazes[name] }, seed);
      expect(round.game.length).toBe(3);
      expect(round.act(TICK, TICK, TICK, TICK).game.status).toBe('running');
    }
  });

  it('leaves food that a position gave where it is', () => {
    const food = [{ x: 3, y: 0 }];
    const position = { ...pose('right', [1, 0]), others: [pose('left', [9, 9])], food };
    expect(foodCells(createGame({ modes, position }))).toEqual(food);
  });

  it("keeps a maze's start mark against the rival", () => {
    const maze = ['..S.......', ...Array(9).fill('..........')];
    expect(createGame({ modes: [rival()], rules: { maze } }).head).toEqual({ x: 2, y: 0 });
  });
});

it('pays two meals on one tick alike, though the first brings a new level', () => {
  const rules = { levels: { every: 1, tickFactor: 0.9, minTickMs: 50 } };
  const food = [0, 5].map((y) => ({ x: 1, y }));
  const position = { ...pose('right', [0, 0]), others: [pose('right', [0, 5])], food };
  const { game } = startRound({ modes, rules, position }).act(TICK);
  expect([game.score, game.others[0].score, game.level]).toEqual([1, 1, 3]);
});

it('gives a full board to a computer if it has the higher score', () => {
  const maze = ['....', '#..#', '####', '####'];
  const position = {
    ...pose('left', [2, 0], [2, 1], [1, 1], [1, 0]),
    others: [pose('right', [3, 0])],
    food: [{ x: 0, y: 0 }],
  };
  const { game } = startRound({
    modes: [defineMode({ id: 'robot', secondSnake: 'computer', steer: () => 'right' })()],
    rules: { maze, edges: 'wrap' },
    position,
  }).act(TICK);
  expect(game).toMatchObject({ status: 'over', cause: 'outplayed', winner: 1 });
});

it('is not boxed in by a rival, which will move on', () => {
  const position = {
    ...pose('left', [0, 0], [1, 0]),
    others: [pose('down', [0, 2], [0, 1], [1, 1])],
  };
  expect(isBoxedIn(createGame({ modes: [rival()], position }))).toBe(false);
});

describe('replays', () => {
  const modesOf = { twoPlayers: modes, rival: [rival({ skill: 'normal' })] };

  it.each(Object.keys(modesOf))('of %s verify to what was played', (name) => {
    const winners = new Set();
    for (let seed = 0; seed < 150; seed++) {
      const roll = dice(seed);
      const rules = { ...randomRules(roll), peaceful: !roll(4) };
      const options = { modes: modesOf[name], seed, rules };
      const round = startRound(options);
      while (round.game.status === 'running' && round.game.ticks < 50) {
        moveBoth(round, [randomWay(round.game, 0, roll), randomWay(round.game, 1, roll)]);
      }
      const verdict = verifyReplay(round.replay(), options);
      const { score, cause, winner, steps } = round.game;
      expect(verdict).toMatchObject({ ok: true, score, cause, winner, steps });
      expect(verifyReplay(verdict.replay, options)).toEqual(verdict);
      winners.add(winner);
    }
    expect(winners).toEqual(new Set([0, 1, null]));
  });

  // Every release must pass this with the file as it is.
  it.each(Object.entries(fixtures))('of version 2 are kept: %s', (_, stored) => {
    const { mode, options, rules, replay, ...result } = stored;
    const expected = { rules, modes: [{ twoPlayers, rival }[mode](options)] };
    expect(verifyReplay(replay, expected)).toMatchObject({ ok: true, ...result });
  });
});
