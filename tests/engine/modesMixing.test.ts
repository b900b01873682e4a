import fc from 'fast-check';
import {
  cellAt,
  createGame,
  createGameReducer,
  DIRECTIONS,
  foodCells,
  gameReducer,
  itemCells,
  nextCell,
  snakeCells,
  verifyReplay,
} from 'react-snake-kit/engine';
import * as all from 'react-snake-kit/modes';
import { describe, expect, test } from 'vitest';
import * as presets from '../../src/presets/presets';
import { anyRules, anySeed, seeded } from '../support/arbitraries';
import { chase, keyOf, startRound } from '../support/modes';

const { defineMode, foodKinds, inOrder, lives, portals, rival, stages, timeLimit, twoPlayers } =
  all;

const ODD_KINDS = [
  { id: 'plain', grow: 0 },
  { id: 'feast', grow: 3, value: 7, ticks: 2 },
  { id: 'diet', grow: -4, value: -9 },
  { id: 'death', fatal: true, ticks: 9 },
];
const SMALL_STAGES = [
  { foods: 1 },
  { maze: ['.....', '.#...', '...S.', '.....'], foods: 2, tickMs: 100 },
  { maze: ['........', '........', '...##...', '........', '........', '........'], foods: 30 },
];

/** For each mode, some ways to call it. */
const CHOICES = [
  ...`darkness growingWalls lockedFood magnet mines movingFood powerUps statues swapEnds twoPlayers`
    .split(' ')
    .map((id) => [all[id]()]),
  [foodKinds(), foodKinds({ kinds: ODD_KINDS })],
  [inOrder(), inOrder({ items: 'ABAAB'.repeat(8) })],
  [timeLimit(), timeLimit({ seconds: 11 })],
  [all.goal(), all.goal({ score: 500 })],
  [lives(), lives({ count: 40 })],
  [stages(), stages({ stages: SMALL_STAGES })],
  [portals(), portals({ pairs: 6 })],
  [rival({ skill: 'easy' }), rival({ skill: 'hard' })],
];

const anyModes = fc
  .shuffledSubarray(CHOICES, { minLength: 1, maxLength: 9 })
  .chain((chosen) => fc.tuple(...chosen.map((choices) => fc.constantFrom(...choices))));

const rulesOrPreset = fc.oneof(
  { weight: 4, arbitrary: anyRules },
  {
    weight: 1,
    arbitrary: fc.constantFrom({}, ...Object.values(presets).map(({ rules }) => rules)),
  },
);

/** Mostly the bot's moves, so that rounds last and meals are eaten. */
const anyInputs = fc.array(
  fc.oneof(
    { weight: 14, arbitrary: fc.constant('chase') },
    { weight: 1, arbitrary: fc.constantFrom('faster', 'slower', 'tick') },
    { weight: 3, arbitrary: fc.tuple(fc.constantFrom(...DIRECTIONS), fc.boolean()) },
  ),
  { minLength: 80, maxLength: 160 },
);

function actionsFor(input, game) {
  if (input === 'chase') return [{ type: 'turn', direction: chase(game) }, { type: 'tick' }];
  if (typeof input === 'string') return [{ type: input }];
  const [direction, isSecond] = input;
  return [{ type: 'turn', direction, player: Number(isSecond && game.others.length > 0) }];
}

function deepFreeze(value, frozen) {
  if (typeof value !== 'object' || value === null || frozen.has(value)) return;
  frozen.add(Object.freeze(value));
  for (const part of Object.values(value)) deepFreeze(part, frozen);
}

/** What is wrong with the board, in words. Plain code, as it runs after every action. */
function faultOf(game) {
  const taken = new Set();
  for (const snake of [game, ...game.others]) {
    const cells = snakeCells(game, snake.player);
    if (cells.length !== snake.length || keyOf(cells[0]) !== keyOf(snake.head)) return 'lost head';
    const isJoined = (cell, i) =>
      !i || DIRECTIONS.some((way) => keyOf(nextCell(game, cell, way)) === keyOf(cells[i - 1]));
    if (!cells.every(isJoined)) return 'broken body';
    if (snake.score < 0) return 'score below zero';
    for (const cell of cells) taken.add(keyOf(cell));
  }
  if (taken.size !== game.length + (game.others[0]?.length ?? 0)) return 'bodies overlap';
  for (let y = 0; y < game.rules.height; y++) {
    for (let x = 0; x < game.rules.width; x++) {
      const isSnake = ['head', 'body'].includes(cellAt(game, { x, y }));
      if (isSnake !== taken.has(keyOf({ x, y }))) return `stray segment at ${x},${y}`;
    }
  }
  const cells = [...foodCells(game), ...itemCells(game).map(({ cell }) => cell)];
  return cells.some((cell) => taken.has(keyOf(cell))) ? 'item under a snake' : undefined;
}

function isRefused(options) {
  try {
    createGame(options);
    return false;
  } catch (error) {
    if (/does not mix|no room for a second snake/.test(error.message)) return true;
    throw error;
  }
}

const anyRound = (runs, check) =>
  fc.assert(
    fc.property(anyModes, rulesOrPreset, anySeed, anyInputs, (modes, rules, seed, inputs) => {
      const options = { modes, rules, seed };
      fc.pre(!isRefused(options));
      check(options, inputs);
    }),
    { ...seeded(Number(process.env.RUNS ?? runs)), endOnFailure: true },
  );

describe('any mix of modes and rules', () => {
  test('keeps the bodies whole, and never changes a state in place', () =>
    anyRound(300, (options, inputs) => {
      const round = startRound(options);
      const frozen = new WeakSet();
      for (const input of inputs) {
        for (const action of actionsFor(input, round.game)) {
          deepFreeze(round.game, frozen);
          const fault = faultOf(round.act(action).game);
          if (fault) throw new Error(fault);
        }
      }
    }));

  test('plays on from JSON as from the state itself', () =>
    anyRound(100, (options, inputs) => {
      const reduce = createGameReducer(options.modes);
      const round = startRound(options);
      let copy = round.game;
      for (const input of inputs) {
        copy = JSON.parse(JSON.stringify(copy));
        for (const action of actionsFor(input, round.game)) {
          round.act(action);
          copy = reduce(copy, action);
        }
      }
      expect(JSON.parse(JSON.stringify(copy))).toStrictEqual(structuredClone(round.game));
    }));

  test('verifies to what was played, and its canonical text to itself', () =>
    anyRound(300, (options, inputs) => {
      const round = startRound(options);
      for (const input of inputs) actionsFor(input, round.game).forEach(round.act);
      const { score, cause, status, steps } = round.act({ type: 'quit' }).game;
      const verdict = verifyReplay(round.replay(), options);
      expect(verdict).toMatchObject({ ok: true, score, cause, steps, won: status === 'won' });
      expect(verifyReplay(verdict.replay, options)).toEqual(verdict);
    }));
});

describe('a mix that cannot work', () => {
  const ownBoard = defineMode({ id: 'ownBoard', board: () => ({ tickMs: 90 }) });

  test.each([
    [[timeLimit()], { stepOnTurn: true }, /"timeLimit" does not mix with the rule stepOnTurn: /],
    [[twoPlayers()], { stepOnTurn: true }, /"twoPlayers" does not mix with the rule stepOnTurn: /],
    [[rival(), twoPlayers()], {}, /"twoPlayers" does not mix with the mode "rival": /],
    [[foodKinds(), inOrder()], {}, /"inOrder" does not mix with the mode "foodKinds": /],
    [[inOrder(), foodKinds()], {}, /"inOrder" does not mix with the mode "foodKinds": /],
    [[stages(), ownBoard()], {}, /"ownBoard" does not mix with the mode "stages": /],
    [[lives(), lives({ count: 2 })], {}, /"lives" does not mix with itself/],
  ])('is refused at once, with both names (%#)', (modes, rules, message) => {
    expect(() => createGame({ modes, rules })).toThrow(message);
  });
});

test('a reducer names the mode that it lacks', () => {
  const game = createGame({ modes: [lives(), portals()] });
  expect(() => gameReducer(game, { type: 'start' })).toThrow('"lives"');
  expect(() => createGameReducer([lives()])(game, { type: 'start' })).toThrow('"portals"');
});

test('a replay is refused without its modes, or with other options', () => {
  const replay = startRound({ modes: [lives()] })
    .wait(60)
    .replay();
  expect(verifyReplay(replay, { modes: [lives()] }).ok).toBe(true);
  expect(verifyReplay(replay).reason).toContain('"lives"');
  expect(verifyReplay(replay, { modes: [lives({ count: 2 })] }).reason).toContain(
    'lives had the options {"count":3}',
  );
});
