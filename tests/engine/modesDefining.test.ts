import { createGame, createGameReducer, verifyReplay } from 'react-snake-kit/engine';
import * as all from 'react-snake-kit/modes';
import { describe, expect, test } from 'vitest';
import fixtures from '../fixtures/replays-v2.json';
import { playOut, roundFrom, startRound } from '../support/modes';

const { defineMode, foodKinds, goal, inOrder, lives, portals, stages, timeLimit } = all;

const IDS = `darkness foodKinds goal growingWalls inOrder lives lockedFood magnet mines movingFood
  portals powerUps stages statues swapEnds timeLimit`.split(/\s+/);

describe.each(IDS)('%s', (id) => {
  const mode = all[id]();
  const { texts, sounds, figures, pictures: given } = mode.definition;
  const pictures = typeof given === 'function' ? given(mode.options) : given;
  const placeholders = (text) => text.match(/{\w+}/g) ?? [];

  test('has the same texts in both languages', () => {
    const outline = (language) =>
      Object.entries(texts[language]).map(([name, text]) => [name, placeholders(text)]);
    expect(outline('zh-CN')).toEqual(outline('en'));
    for (const name of placeholders(texts.en.help))
      expect(mode.options).toHaveProperty(name.slice(1, -1));
  });

  test('has a text, a sound and a picture for all that a round shows', () => {
    const needs = { texts: new Set(), sounds: new Set(), pictures: new Set(['icon']) };
    const round = playOut(startRound({ modes: [mode] }), 1500, (game) => {
      for (const name of Object.keys(figures?.({ game, ...game.modes[0] }) ?? {})) {
        needs.texts.add(name);
        needs.pictures.add(name);
      }
      for (const { name, cell } of game.events.filter(({ type }) => type === 'news')) {
        needs.texts.add(name);
        needs.sounds.add(name);
        if (cell) needs.pictures.add(name);
      }
      for (const { kind, badge } of game.items.shelves.flat()) needs.pictures.add(kind).add(badge);
      needs.texts.add(game.cause);
    });
    // The game itself has these.
    const isOwn = (name) => name && !/^(food|wall|self|[A-Z])$/.test(name);
    const lacking = (names, has) => [...names].filter((name) => isOwn(name) && !has[name]);
    expect(lacking(needs.texts, texts.en)).toEqual([]);
    expect(lacking(needs.sounds, sounds)).toEqual([]);
    expect(lacking(needs.pictures, pictures)).toEqual([]);
    expect(round.news.length).toBeGreaterThan(0);
    expect(round.news.length).toBeLessThan(round.game.ticks / 5);
  });

  test('still verifies its stored replay', () => {
    const { replay, ...outcome } = fixtures[id];
    expect(verifyReplay(replay, { modes: [mode] })).toMatchObject({ ok: true, ...outcome });
  });
});

test.each([
  [() => lives({ count: 0 }), 'lives.count must be a whole number from 1 to 99; got 0'],
  [() => lives({ cont: 2 }), 'a field of lives must be one of count; got "cont"'],
  [() => lives(3), 'lives must be an object'],
  [() => goal({ score: '20' }), 'goal.score must be a whole number'],
  [() => timeLimit({ seconds: NaN }), 'timeLimit.seconds must be a number from 0.1 to 86400'],
  [() => portals({ pairs: 7 }), 'portals.pairs must be a whole number from 1 to 6'],
  [() => inOrder({ items: ' ' }), 'inOrder.items must be a list of 1 to 200 items'],
  [() => inOrder({ items: ['a', 2] }), 'inOrder.items[1] must be text'],
  [() => foodKinds({ kinds: [{ value: 2 }] }), 'foodKinds.kinds[0].id must be text'],
  [
    () => foodKinds({ kinds: [{ id: 'a' }, { id: 'a' }] }),
    'foodKinds.kinds must be kinds whose ids differ',
  ],
  [() => foodKinds({ kinds: [{ id: 'a', grow: -1 }] }), 'of which one does no harm'],
  [() => stages({ stages: [] }), 'stages.stages must be a list of 1 to 50 items'],
  [
    () => stages({ stages: [{ maze: ['.#.#', '#.#.', '.#.#', '#.#.'] }] }),
    'stages.stages[0].maze must be open',
  ],
  [() => createGame({ modes: [lives] }), 'must be a mode that was called'],
  [() => defineMode({ id: 'two words' }), "A mode's id must be"],
])('a bad option is named, with what is allowed (%#)', (call, message) => {
  expect(call).toThrow(message);
});

describe('a hook that fails', () => {
  const stone = (x, y) => ({ kind: 'stone', cell: { x, y }, effect: 'solid' });
  const loop = {};
  loop.self = loop;

  test.each([
    [() => JSON.parse('{'), 'JSON'],
    [(round) => round.place(stone(20, 0)), 'cell must be on the board'],
    [(round) => round.place(stone(0.5, 0)), 'cell must be on the board'],
    [(round) => round.place({ ...stone(), cell: round.game.head }), 'cell must be free'],
    [(round) => round.place({ ...stone(1, 1), effect: 'hot' }), 'effect must be one of'],
    [(round) => round.emit('news', { cell: { x: -1, y: 0 } }), 'cell must be on the board'],
    [(round) => round.remove({ id: 99 }), 'item must be on the board'],
    [(round) => round.remember({ at: new Date() }), 'plain JSON'],
    [(round) => round.remember([NaN]), 'plain JSON'],
    [(round) => round.remember(() => {}), 'plain JSON'],
    [(round) => round.remember(loop), 'plain JSON'],
    [(round) => round.state.push(1), 'not extensible'],
    [(round) => round.score(-1), 'lowersScore'],
    [(round) => round.score(1, 1), 'player must be a snake of this game'],
  ])('names its mode, and leaves the state whole (%#)', (fail, reason) => {
    const afterTick = (round) => {
      round.place(stone(0, 0));
      round.score(5);
      fail(round);
    };
    const modes = [lives(), defineMode({ id: 'faulty', state: () => [], afterTick })()];
    const { game } = startRound({ modes });
    const copy = structuredClone(game);
    const tick = () => createGameReducer(modes)(game, { type: 'tick' });
    expect(tick).toThrow('The mode "faulty" failed in afterTick: ');
    expect(tick).toThrow(reason);
    expect(game).toEqual(copy);
  });

  test('by placing food without end is stopped', () => {
    const onFood = (round, food) => {
      round.remove(food);
      round.place(food);
    };
    const modes = [defineMode({ id: 'endless', onFood })()];
    expect(() => createGame({ modes })).toThrow('"endless" failed in onFood');
  });
});

test('the editor cannot be kept for later', () => {
  let kept;
  createGame({ modes: [defineMode({ id: 'keeper', setup: (round) => (kept = round) })()] });
  expect(() => kept.score(1)).toThrow('only while its hook runs');
});

test('hooks run in the documented order', () => {
  const calls = [];
  const names = 'setup meet onTake afterMeal onCrash onRelay afterMove afterTick onFood'.split(' ');
  const spy = defineMode({
    id: 'spy',
    ...Object.fromEntries(names.map((name) => [name, () => calls.push(name)])),
  });
  roundFrom(['...1>*', '......', '......', '......'], [spy(), lives()]).wait(2);
  expect(calls.join(' ')).toBe(
    'setup onFood meet onTake afterMeal afterMove afterTick onFood onCrash onRelay afterTick',
  );
});

test('items near a cell are found across edges that wrap, each once', () => {
  const counts = [];
  const setup = (round) =>
    counts.push([1, 9].map((radius) => round.items({ x: 0, y: 0 }, radius).length));
  const rows = ['....*', '.>*..', '.....', '*...*'];
  for (const edges of ['walls', 'wrap'])
    roundFrom(rows, [defineMode({ id: 'near', setup })()], { edges });
  expect(counts).toEqual([
    [0, 4],
    [3, 4],
  ]);
});

test("a mode's random stream does not depend on the other modes", () => {
  const dice = (id) => defineMode({ id, setup: (round) => round.remember(round.draw(1e9)) })();
  const drawn = (...ids) => createGame({ modes: ids.map(dice) }).modes.map(({ state }) => state);
  const [a, b] = drawn('a', 'b');
  expect(a).not.toBe(b);
  expect(drawn('b')).toEqual([b]);
});

test.each([
  [{ onTick() {} }, /A field of the mode odd must be one of .*afterTick.*got "onTick"/],
  [{ defaults: { n: 5 } }, /odd.options.n must be a check/],
  [{ options: { n: 5 } }, /odd.options.n must be a function/],
  [{ texts: { name: 'Odd' } }, /odd.texts must be by language/],
  [{ pictures: { coin: '/coin.svg' } }, /odd.pictures.coin must be an emoji or a list of shapes/],
  [{ pictures: { coin: [{ d: 'M0 0', fill: 'red' }] } }, /odd.pictures.coin\[0\].*got "fill"/],
  [{ sounds: { ding: '/ding.wav' } }, /odd.sounds.ding must be a list/],
  [{ lowersScore: true }, /odd.lowersScore must be a function/],
])('a bad definition names the mode and the field (%#)', (fields, message) => {
  expect(() => defineMode({ id: 'odd', ...fields })).toThrow(message);
});

test('a rescued snake stays where it was, heading as it came', () => {
  const shield = defineMode({ id: 'shield', onCrash: (round, { player }) => round.rescue(player) });
  const reduce = createGameReducer([shield()]);
  const position = { snake: [2, 1, 0].map((x) => ({ x, y: 0 })), direction: 'right', food: [] };
  const actions = [{ type: 'start' }, { type: 'turn', direction: 'up' }, { type: 'tick' }];
  const rescued = actions.reduce(reduce, createGame({ modes: [shield()], position }));
  expect(rescued).toMatchObject({
    status: 'running',
    cause: null,
    head: { x: 2, y: 0 },
    length: 3,
  });
  expect(reduce(rescued, { type: 'tick' }).head).toEqual({ x: 3, y: 0 });
});
