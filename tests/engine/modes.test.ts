import {
  cellAt,
  createGame,
  DIRECTIONS,
  foodCells,
  itemCells,
  mazes,
  nextCell,
  createGameReducer,
} from 'react-snake-kit/engine';
import {
  darkness,
  distanceBetween,
  foodKinds,
  goal,
  growingWalls,
  inOrder,
  lives,
  lockedFood,
  magnet,
  mines,
  movingFood,
  neighbour,
  portals,
  powerUps,
  rival,
  stages,
  statues,
  swapEnds,
  timeLimit,
  twoPlayers,
  defineMode,
} from 'react-snake-kit/modes';
import { describe, expect, test } from 'vitest';
import { MAZES } from '../../src/modes/stages/mazes';
import { feast } from '../support/boards';
import { keyOf, laying, picture, playOut, roundFrom, startRound, trapsIn } from '../support/modes';

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);
const lane = (row) => [row, ...Array(3).fill('.'.repeat(row.length))];
const figuresOf = (mode, { game }) =>
  mode.definition.figures({ game, ...game.modes.find(({ id }) => id === mode.id) });
const meals = ({ game }) => game.events.filter(({ type }) => type === 'eat');

describe('foodKinds', () => {
  const withKinds = (...kinds) => [foodKinds({ kinds })];

  test('a kind has its own points and growth', () => {
    const round = roundFrom(lane('1>*.....'), withKinds({ id: 'pie', value: 7, grow: 3 })).wait(1);
    expect(meals(round)).toMatchObject([{ kind: 'pie', points: 7 }]);
    expect(round.wait(3).game.length).toBeGreaterThanOrEqual(5);
  });

  test('kinds come as often as their weights say', () => {
    const modes = withKinds({ id: 'common', weight: 0.9 }, { id: 'rare', weight: 0.1 });
    const round = startRound({ modes, rules: { width: 50, height: 50, foodCount: 1000 } });
    expect(round.items('rare').length).toBeGreaterThan(70);
    expect(round.items('rare').length).toBeLessThan(130);
  });

  test('a kind with ticks leaves after them, and another food comes', () => {
    const round = roundFrom(
      ['1>......', '........', '........', '.......*'],
      withKinds({ id: 'ice', ticks: 3 }),
    );
    expect(foodCells(round.wait(2).game)).toEqual([{ x: 7, y: 3 }]);
    expect(foodCells(round.wait(1).game)).toHaveLength(1);
    expect(foodCells(round.game)).not.toEqual([{ x: 7, y: 3 }]);
  });

  test('harmful kinds are extras, three at most, beside a harmless food', () => {
    const modes = withKinds({ id: 'fine' }, { id: 'bad', fatal: true, weight: 50 });
    const round = playOut(startRound({ modes }), 300, (game) =>
      expect(foodCells(game)).toHaveLength(1),
    );
    expect(round.items('bad').map(({ effect }) => effect)).toEqual(Array(3).fill('harmful'));
  });

  /** Plays towards the harmful food, which the bot takes for a wanted one. */
  function eatHarmful(kind, rules) {
    const modes = withKinds({ id: 'fine' }, { id: 'bad', weight: 1e6, ...kind });
    const round = startRound({ modes, rules: { edges: 'wrap', ...rules } });
    const [{ cell }] = round.items('bad');
    while (round.game.head.x !== cell.x && round.game.status === 'running') round.wait(1);
    round.play('down');
    while (round.items('bad').some((item) => keyOf(item.cell) === keyOf(cell)) && !round.game.cause)
      round.wait(1);
    return round;
  }

  test('a fatal kind is a crash', () => {
    expect(eatHarmful({ fatal: true }).game).toMatchObject({ status: 'over', cause: 'poison' });
  });

  test('the score stops at 0 and the length at 1', () => {
    const round = eatHarmful({ value: -5, grow: -9 });
    expect(round.game).toMatchObject({ status: 'running', score: 0, length: 1 });
    expect(round.news).toEqual(['badFood']);
  });

  test('the default kinds scale with foodValue', () => {
    const points = {};
    const round = startRound({ modes: [foodKinds()], rules: { foodValue: 10 } });
    playOut(round, 400, () => meals(round).forEach((meal) => (points[meal.kind] = meal.points)));
    expect(points).toEqual({ apple: 10, cherry: 30 });
  });

  test("a user's kinds get pictures that differ, and a name that has one keeps it", () => {
    const picturesOf = ({ definition, options }) => definition.pictures(options);
    const kinds = [
      { id: 'a' },
      { id: 'apple' },
      { id: 'b' },
      { id: 'c', grow: -1 },
      { id: 'd', fatal: true },
    ];
    const pictures = picturesOf(foodKinds({ kinds }));
    expect(new Set(kinds.map(({ id }) => pictures[id])).size).toBe(5);
    expect(pictures.apple).toBe(picturesOf(foodKinds()).apple);
    expect(pictures.c).toBe(picturesOf(foodKinds()).poison);
  });
});

describe('inOrder', () => {
  const LETTERS = { A: 'A', B: 'B', C: 'C', D: 'D' };

  test('three are out, and eating the last wins', () => {
    const mode = inOrder({ items: 'AB CD' });
    const round = roundFrom(lane('>****.'), [mode]);
    expect(picture(round, LETTERS)[0]).toBe('>ABC..');
    expect(foodCells(round.game)).toEqual([{ x: 1, y: 0 }]);
    expect(picture(round.wait(1), LETTERS)[0]).toBe('1>BCD.');
    expect(figuresOf(mode, round)).toEqual({ nextInOrder: 'B', eatenInOrder: '1/4' });
    expect(round.wait(3).game).toMatchObject({ status: 'won', score: 4 });
    expect(round.news.at(-1)).toBe('won');
  });

  test('a later one hops away', () => {
    const round = roundFrom(
      ['.*....', '1>*...', '......', '......'],
      [inOrder({ items: 'AB' })],
    ).wait(1);
    expect(round.game).toMatchObject({ head: { x: 2, y: 1 }, score: 0, length: 2 });
    expect(round.items('B')).toHaveLength(1);
    expect(round.news).toEqual(['notYet']);
  });

  test('any that equals the next can be eaten, and then the other cannot', () => {
    const round = roundFrom(
      ['**....', '1>*...', '......', '......'],
      [inOrder({ items: 'ABA' })],
    ).wait(1);
    expect(round.game.score).toBe(1);
    expect(round.items('A')).toMatchObject([{ effect: 'neutral' }]);
    expect(round.items('B')).toMatchObject([{ effect: 'wanted' }]);
  });

  test('a text is split as people see it', () => {
    const characters = ['é', '👩🏽‍🚀', '🇨🇳', '🇩🇪', '蛇', '1️⃣', 'ก้'];
    expect(inOrder({ items: characters.join('').normalize('NFD') }).options.items).toEqual(
      characters,
    );
  });

  test('the next comes back when another mode takes it away', () => {
    const thief = defineMode({
      id: 'thief',
      afterMove: (round) => round.items().forEach(round.remove),
    });
    const round = startRound({ modes: [thief(), inOrder()] }).wait(2);
    expect(round.items().map(({ kind }) => kind)).toEqual(['S', 'N', 'A']);
  });

  test.each(SEEDS)('the next is out for as long as there is a cell for it (seed %i)', (seed) => {
    const modes = [inOrder({ items: 'ABCABDAEFGHIJKLMNOP' })];
    playOut(
      startRound({ modes, seed, rules: { width: 4, height: 4, edges: 'wrap' } }),
      200,
      (game) => {
        if (game.status === 'running') expect(foodCells(game)).not.toEqual([]);
      },
    );
  });
});

describe('timeLimit and goal', () => {
  test('the round is over at the first tick that reaches the limit', () => {
    const mode = timeLimit({ seconds: 12 });
    const round = startRound({ modes: [mode], rules: { edges: 'wrap', tickMs: 700 } }).wait(17);
    expect(round.game.status).toBe('running');
    expect(figuresOf(mode, round)).toEqual({ timeLeft: '0:01' });
    expect(round.wait(1).game).toMatchObject({ status: 'over', cause: 'time' });
    expect(round.news).toEqual(['hurry']);
  });

  test('a goal that is reached on the last tick wins, in either order', () => {
    const modes = [timeLimit({ seconds: 0.3 }), goal({ score: 2 })];
    for (const order of [modes, [...modes].reverse()]) {
      const round = roundFrom(lane('>**...'), order);
      expect(round.wait(1).game.status).toBe('running');
      expect(round.wait(1).game).toMatchObject({ status: 'won', cause: null });
    }
  });

  test('a goal is won between ticks under stepOnTurn', () => {
    const round = roundFrom(lane('>*..'), [goal({ score: 1 })], { stepOnTurn: true });
    expect(round.play('right').game.status).toBe('won');
  });
});

describe('lives', () => {
  test('a crash costs one and keeps the score, and the last ends the round', () => {
    const mode = lives({ count: 2 });
    const round = roundFrom(['.....1>*', ...Array(7).fill('........')], [mode]).wait(2);
    expect(round.game).toMatchObject({ status: 'running', cause: null, score: 1, length: 3 });
    expect(figuresOf(mode, round)).toEqual({ lives: 1 });
    expect(round.wait(9).game).toMatchObject({ status: 'over', cause: 'wall' });
    expect(figuresOf(mode, round)).toEqual({ lives: 0 });
  });

  test('each player has lives of their own', () => {
    const mode = lives();
    const round = startRound({ modes: [twoPlayers(), mode] });
    round.act({ type: 'turn', direction: 'left', player: 1 }).wait(6);
    expect(figuresOf(mode, round)).toEqual({ lives: '3 : 2' });
  });

  test("a computer's crash costs none", () => {
    const unlucky = defineMode({ id: 'unlucky', afterTick: (round) => round.crash('luck', 1) });
    const round = startRound({ modes: [lives(), rival(), unlucky()] }).wait(4);
    expect(round.game.status).toBe('running');
    expect(round.game.modes[0].state).toEqual([3, 3]);
  });
});

describe('stages', () => {
  const first = { maze: ['......', '......', '......', '......'], foods: 1 };
  const second = { maze: ['#.......', '..S.....', '........', '.......#'], foods: 2, tickMs: 80 };

  test('meals lead to the next board, with the score, and the last wins', () => {
    const mode = stages({ stages: [first, second] });
    const round = startRound({ modes: [mode], position: feast(1) }).wait(1);
    expect(picture(round)).toEqual(['#.......', '21>.....', '........', '.......#']);
    expect(round.game).toMatchObject({ score: 1, tickMs: 80 });
    expect(figuresOf(mode, round)).toEqual({ stage: '2/2', foodsLeft: 2 });
    expect(playOut(round, 100).game).toMatchObject({ status: 'won', score: 3 });
    expect(round.play('restart').game.rules.width).toBe(6);
  });

  test('a speed that the player chose holds on the next board', () => {
    const speeds = [150, 90].map((tickMs) => ({ tickMs, foodValue: 1 }));
    const modes = [stages({ stages: [first, first] })];
    const round = startRound({ modes, rules: { speeds }, position: feast(1) }).play('faster tick');
    expect([round.news, round.game.tickMs]).toEqual([['nextStage'], 90]);
  });

  test("a computer's meals do not count", () => {
    const mode = stages({ stages: [{ foods: 1 }] });
    const round = startRound({ modes: [mode, rival()], rules: { peaceful: true } }).wait(200);
    expect(round.game.others[0].score).toBeGreaterThan(0);
    expect(round.game).toMatchObject({ status: 'running', score: 0 });
  });

  test('our own ten have no dead end and no sealed cell, and can be won', () => {
    expect(MAZES.map((maze) => trapsIn(createGame({ rules: { maze } })))).toEqual(
      Array(10).fill([]),
    );
    const round = playOut(startRound({ modes: [stages(), lives()] }), 5000);
    expect(round.game.status).toBe('won');
    expect(round.news.filter((name) => name === 'nextStage')).toHaveLength(9);
  });
});

describe('powerUps', () => {
  const taking = (kind, row) => {
    const pickUp = laying({ kind, cell: { x: row.indexOf('>') + 1, y: 0 }, effect: 'wanted' });
    return roundFrom(lane(row), [pickUp, powerUps()], { peaceful: true }).wait(1);
  };

  test('slow motion lasts 50 ticks', () => {
    const round = taking('slow', '>...');
    expect(figuresOf(powerUps(), round)).toEqual({ slow: 12, double: undefined });
    expect(round.wait(49).game.tickMs).toBe(225);
    expect(round.wait(1).game.tickMs).toBe(150);
    expect(round.news.at(-1)).toBe('wornOff');
  });

  test("double points count as the meal's own", () => {
    const round = taking('double', '>.*.').wait(1);
    expect([meals(round)[0].points, round.game.score]).toEqual([2, 2]);
  });

  test('scissors take a third of the snake', () => {
    expect(picture(taking('trim', '54321>..'))[0]).toBe('...321>.');
  });

  test('pick-ups of each kind come one at a time, and leave', () => {
    const round = startRound({ modes: [powerUps()], rules: { peaceful: true } });
    const seen = new Set();
    for (let tick = 0; tick < 1500; tick++)
      seen.add(
        round
          .wait(1)
          .items()
          .map(({ kind }) => kind)
          .join(),
      );
    expect([...seen].sort()).toEqual(['', 'double', 'slow', 'trim']);
  });
});

describe('portals', () => {
  test('the head lands beyond the twin, and the body follows', () => {
    const pair = defineMode({
      id: 'pair',
      setup(round) {
        const at = (x, y) => round.place({ kind: 'portal1', cell: { x, y }, effect: 'neutral' });
        round.link(at(3, 0), at(1, 2));
      },
    });
    const round = roundFrom(lane('21>...'), [pair()]);
    expect(picture(round.wait(1), { portal1: 'O' })).toEqual([
      '.21O..',
      '......',
      '.O>...',
      '......',
    ]);
    expect(picture(round.wait(2), { portal1: 'O' })).toEqual([
      '...O..',
      '......',
      '.O21>.',
      '......',
    ]);
  });

  test.each(SEEDS)('each pair is a kind, with a way out on every side (seed %i)', (seed) => {
    const rules = seed % 2 ? { maze: mazes.pillars } : {};
    const round = startRound({
      modes: [portals({ pairs: 3 }), growingWalls(), mines()],
      rules,
      seed,
    });
    const gates = round.items();
    expect(gates.map(({ kind }) => kind.at(-1)).join('')).toBe('112233');
    const { game } = playOut(round, 500);
    const exits = gates.flatMap(({ cell }) =>
      DIRECTIONS.map((way) => neighbour(game.rules, cell, way)),
    );
    expect(exits.filter((cell) => ['wall', 'item'].includes(cellAt(game, cell)))).toEqual([]);
  });
});

describe('obstacles', () => {
  const cases = [
    ['growingWalls', growingWalls()],
    ['statues', statues()],
    ['mines', mines()],
    ['lockedFood', lockedFood()],
    ['foodKinds', foodKinds()],
  ];
  const BOARDS = [
    { width: 10, height: 10 },
    { width: 7, height: 7, edges: 'wrap' },
    { maze: mazes.rooms },
  ];
  const obstaclesOf = (game) =>
    itemCells(game).filter(({ effect }) => ['solid', 'harmful'].includes(effect));

  test.each([...cases, ['all of them', ...cases.map(([, mode]) => mode), movingFood()]])(
    '%s: none comes close ahead of the head, cuts a cell off or makes a dead end',
    (_, ...modes) => {
      let count = 0;
      for (const seed of SEEDS) {
        playOut(startRound({ modes, seed, rules: BOARDS[seed % 3] }), 200, (game, before) => {
          const old = new Set(obstaclesOf(before).map(({ cell }) => keyOf(cell)));
          const added = obstaclesOf(game).filter(({ cell }) => !old.has(keyOf(cell)));
          if (!added.length) return;
          count++;
          let ahead = game.head;
          const line = [1, 2, 3, 4, 5].map(() =>
            keyOf((ahead = nextCell(game, ahead, game.direction))),
          );
          const isClose = ({ cell }) =>
            distanceBetween(game.rules, game.head, cell) < 3 || line.includes(keyOf(cell));
          expect([...added.filter(isClose), ...trapsIn(game)]).toEqual([]);
        });
      }
      expect(count).toBeGreaterThan(30);
    },
  );

  test('a wall is fair to the head that swapEnds has just made, in either order', () => {
    for (const seed of SEEDS) {
      const round = startRound({ modes: [growingWalls(), swapEnds()], seed, rules: BOARDS[0] });
      playOut(round, 150, ({ events, rules, head }) => {
        const wall = events.find(({ name }) => name === 'newWall');
        if (wall) expect(distanceBetween(rules, head, wall.cell)).toBeGreaterThan(2);
      });
      expect(round.news).toContain('newWall');
    }
  });

  test('growingWalls adds a wall for every second meal', () => {
    const round = startRound({ modes: [growingWalls()], position: feast(5) });
    expect([1, 2, 3, 4].map(() => round.wait(1).items('wall').length)).toEqual([0, 1, 1, 2]);
  });

  test('statues turns the cells that the body leaves to stone, which crumbles', () => {
    const empty = '..............';
    const round = roundFrom([empty, empty, '..21>*........', empty, empty], [statues()], {
      peaceful: true,
    });
    expect(picture(round.wait(7), { statue: 'X' })[2]).toBe('..XXXX..321>..');
    expect(cellAt(round.game, { x: 2, y: 2 })).toBe('wall');
    expect(picture(round.wait(36), { statue: 'X' })[2]).toBe('....XX....321>');
  });
});

describe('movingFood', () => {
  test('food takes a step every third tick, on each axis in turn, and bounces', () => {
    const round = roundFrom(['......', '......', '......', '......', '.*...>'], [movingFood()], {
      peaceful: true,
    });
    const path = [foodCells(round.game)[0]];
    for (let step = 0; step < 30; step++) {
      expect(foodCells(round.wait(2).game)).toEqual([path.at(-1)]);
      const [cell] = foodCells(round.wait(1).game);
      const { x, y } = path.at(-1);
      expect([Math.abs(cell.x - x), Math.abs(cell.y - y)]).toEqual(step % 2 ? [1, 0] : [0, 1]);
      path.push(cell);
    }
    expect(new Set(path.map(({ y }) => y)).size).toBe(5);
  });

  test('no more than a dozen drift', () => {
    const round = startRound({
      modes: [movingFood()],
      rules: { width: 60, height: 60, foodCount: 40 },
    });
    const before = foodCells(round.game).map(keyOf);
    expect(
      foodCells(round.wait(3).game).filter((cell) => !before.includes(keyOf(cell))),
    ).toHaveLength(12);
  });
});

describe('lockedFood', () => {
  test('food is a wall until its key is fetched', () => {
    const round = roundFrom(lane('1>*...'), [lockedFood()]);
    expect(foodCells(round.game)).toEqual([]);
    expect(round.wait(1).game.cause).toBe('wall');
  });

  test('the key opens it, and is no meal', () => {
    const round = startRound({ modes: [lockedFood()] });
    const [{ cell }] = round.items('food');
    while (round.items('key').length) playOut(round, round.game.ticks + 1);
    expect(foodCells(round.game)).toEqual([cell]);
    expect(round.game).toMatchObject({ score: 0, length: 3 });
  });

  test('five are locked at most, and a key leaves with its food', () => {
    const modes = [lockedFood(), foodKinds({ kinds: [{ id: 'ice', ticks: 4 }] })];
    const round = startRound({ modes, rules: { foodCount: 8, peaceful: true } }).wait(21);
    expect([round.items('key').length, foodCells(round.game).length]).toEqual([5, 3]);
  });

  test('each letter of inOrder is locked in its turn', () => {
    const round = playOut(startRound({ modes: [inOrder(), lockedFood()] }), 500);
    expect(round.game.status).toBe('won');
    expect(round.news.filter((name) => name === 'unlocked')).toHaveLength(5);
  });
});

describe('mines', () => {
  const mineAt = (x, y) =>
    laying({ kind: 'mine', cell: { x, y }, effect: 'harmful', cause: 'mine' });

  test('a meal lays one, and running into one is a crash', () => {
    expect(
      startRound({ modes: [mines()], position: feast(1) })
        .wait(1)
        .items('mine'),
    ).toHaveLength(1);
    expect(roundFrom(lane('>...'), [mineAt(1, 0), mines()]).wait(1).game.cause).toBe('mine');
  });

  test('coming close lights it, and a body in the blast is safe', () => {
    const round = roundFrom(lane('87654321>............'), [mineAt(12, 1), mines()]);
    expect(round.wait(1).news).toEqual([]);
    expect(round.wait(7).news).toEqual(['lit']);
    expect(round.wait(1).news).toEqual(['lit', 'blast']);
    expect([round.game.status, round.items()]).toEqual(['running', []]);
  });

  test('a head in the blast crashes', () => {
    const round = roundFrom(lane('>.......'), [mineAt(3, 1), mines()]);
    round.play('tick tick tick tick tick down tick tick left tick');
    expect(round.game).toMatchObject({ head: { x: 4, y: 2 }, status: 'over', cause: 'mine' });
  });

  test('a head that swapEnds puts beside a lit one gets the whole fuse', () => {
    const round = roundFrom(lane('.321>.......*...'), [mineAt(7, 1), swapEnds(), mines()]).wait(8);
    expect(round.game).toMatchObject({ head: { x: 8, y: 0 }, status: 'running' });
    expect(round.news).not.toContain('blast');
  });

  test('there is a way to outlive each fuse, even on a tiny board', () => {
    const reduce = createGameReducer([mines()]);
    const canLast = (game, ticks) =>
      !game.cause &&
      (!ticks ||
        DIRECTIONS.some((direction) =>
          canLast(reduce(reduce(game, { type: 'turn', direction }), { type: 'tick' }), ticks - 1),
        ));
    let fuses = 0;
    for (let seed = 0; seed < 60; seed++) {
      const rules = { width: 4 + (seed % 4), height: 4 + (seed % 3) };
      playOut(startRound({ modes: [mines()], seed, rules }), 300, (game) => {
        if (!game.events.some(({ name }) => name === 'lit')) return;
        fuses++;
        expect(canLast(game, 7)).toBe(true);
      });
    }
    expect(fuses).toBeGreaterThan(50);
  });
});

describe('swapEnds', () => {
  test('after a meal the tail is the head', () => {
    const round = roundFrom(['......', '.3....', '.21>*.', '......'], [swapEnds()]);
    expect(picture(round.wait(1))).toEqual(['......', '.^....', '.1234.', '......']);
    expect(round.game.events).toContainEqual({ type: 'relay', player: 0 });
  });

  test('a tail that faces a wall turns aside', () => {
    const round = roundFrom(lane('21>*..'), [swapEnds()]);
    expect(picture(round.wait(1))[0]).toBe('v123..');
  });
});

describe('magnet', () => {
  test.each([
    [['21>......', '.........', '.....*...', '.........'], 5],
    [['21>......', '.*.......', '.........', '.........'], 4],
  ])('food near the path is eaten without a turn (%#)', (rows, ticks) => {
    expect(roundFrom(rows, [magnet()]).wait(ticks).game.score).toBeGreaterThan(0);
  });

  test('food that is far, or behind a wall, stays', () => {
    const rows = ['1>.....', '######.', '...*...', '..*....'];
    expect(picture(roundFrom(rows, [magnet()]).wait(1), { food: '*' })).toEqual([
      '.1>....',
      ...rows.slice(1),
    ]);
  });
});

test('darkness changes what is seen, and no rule', () => {
  const [dark, plain] = [[darkness()], []].map((modes) => playOut(startRound({ modes }), 200));
  expect(picture(dark, { food: '*' })).toEqual(picture(plain, { food: '*' }));
  expect(dark.news).toHaveLength(plain.game.score);
});
