import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { longSnake } from '../bench/layouts.js';
import { coloursAt, game, open, part, show } from './harness.js';
import {
  botMoves,
  cells,
  centreOf,
  expectDrawnAsItIs,
  freezeAt,
  isDark,
  openPlain,
  play,
  STILL,
} from './probes.js';

describe('the drawn board is the state', () => {
  it.each([1, 1.5])('over random games that wrap, at zoom %s', async (deviceScaleFactor) => {
    const page = await openPlain({ deviceScaleFactor });
    const side = fc.integer({ min: 4, max: 9 });
    const rules = fc.record({
      width: side,
      height: side,
      startLength: fc.integer({ min: 1, max: 3 }),
      foodCount: fc.integer({ min: 1, max: 6 }),
    });
    const turns = fc.array(fc.constantFrom('up', 'down', 'left', 'right'), {
      minLength: 8,
      maxLength: 8,
    });
    for (const [sample, stretches] of fc.sample(
      fc.tuple(rules, fc.array(turns, { minLength: 6, maxLength: 6 })),
      { seed: deviceScaleFactor * 10, numRuns: 8 },
    )) {
      await show(
        page,
        { rules: { ...sample, edges: 'wrap', peaceful: true } },
        { ...STILL, smooth: false },
      );
      for (const stretch of stretches) {
        await expectDrawnAsItIs(page, JSON.stringify([sample, stretch]));
        await page.evaluate((stretch) => {
          window.dispatch({ type: 'start' });
          for (const direction of stretch)
            for (const action of [{ type: 'turn', direction }, { type: 'tick' }])
              window.dispatch(action);
        }, stretch);
      }
    }
  });

  it('for a snake of many paths, until the board is full', async () => {
    const page = await openPlain({ deviceScaleFactor: 2 });
    await show(
      page,
      { rules: { width: 18, height: 18, foodCount: 3 } },
      { ...STILL, smooth: false },
    );
    while ((await game(page)).status !== 'won') {
      await botMoves(page, 431);
      await expectDrawnAsItIs(page);
    }
    await page.evaluate(() => window.dispatch({ type: 'restart' }));
    await expectDrawnAsItIs(page);
  });

  it.each([1, 1.25, 2])('with no seam along a staircase at zoom %s', async (deviceScaleFactor) => {
    const page = await openPlain({ deviceScaleFactor });
    const { options } = longSnake('staircase', 18, 200);
    await show(page, options, { ...STILL, style: { '--snake-size': '433px' } });
    const { snake } = options.position;
    // Through the middle of each edge that the body crosses, which is where its pieces meet.
    const line = snake.slice(2, -1).flatMap((cell, i) =>
      Array.from({ length: 20 }, (_, k) => ({
        x: cell.x + (snake[i + 1].x - cell.x) * (0.35 + k * 0.015),
        y: cell.y + (snake[i + 1].y - cell.y) * (0.35 + k * 0.015),
      })),
    );
    expect(Math.max(...(await coloursAt(page, line)).flat())).toBe(0);
  });

  it.each([
    'portals growingWalls foodKinds',
    'swapEnds lives portals',
    'stages statues powerUps',
    'rival mines lockedFood',
    'rival portals swapEnds magnet',
  ])('with the modes %s', async (names) => {
    const page = await openPlain();
    await page.evaluate(
      ([names, props]) => {
        const modes = names.split(' ').map((name) => window.modes[name]());
        window.show(
          { modes, rules: { width: 10, height: 9, foodCount: 3 } },
          { ...props, smooth: false },
        );
      },
      [names, STILL],
    );
    for (let looks = 0; looks < 14 && (await game(page)).status !== 'over'; looks++) {
      await botMoves(page, 7);
      await expectDrawnAsItIs(page, `look ${looks}`);
      const [drawn, held] = await page.evaluate(() => [
        [...document.querySelectorAll('[data-kind]')].map(
          ({ dataset, style }) => `${dataset.kind} ${style.gridArea}`,
        ),
        [
          ...window.engine.itemCells(window.game()),
          ...window.engine.foodCells(window.game()).map((cell) => ({ kind: 'food', cell })),
        ],
      ]);
      const places = new Map(
        held.reverse().map(({ kind, cell }) => [`${cell.y + 1} / ${cell.x + 1}`, kind]),
      );
      expect(drawn.sort()).toEqual([...places].map(([place, kind]) => `${kind} ${place}`).sort());
    }
    expect((await game(page)).steps).toBeGreaterThan(20);
  });

  it('for a crowd of foods, as it is eaten into and as it thins out', async () => {
    const page = await open({ reducedMotion: 'reduce' });
    await show(
      page,
      { rules: { width: 10, height: 10, foodCount: 70 } },
      { ...STILL, theme: 'light' },
    );
    const board = Array.from({ length: 100 }, (_, spot) => ({
      x: spot % 10,
      y: Math.floor(spot / 10),
    }));
    for (const moves of [0, 10, 80]) {
      await botMoves(page, moves);
      const held = await page.evaluate(
        (board) => board.map((cell) => window.engine.cellAt(window.game(), cell) === 'food'),
        board,
      );
      expect((await coloursAt(page, board)).map(([red, green]) => red > green + 100)).toEqual(held);
      expect(await part(page, 'food').count()).toBe(held.filter(Boolean).length);
    }
  });

  it('on a board far taller than it is wide', async () => {
    const page = await openPlain();
    await show(
      page,
      { rules: { width: 4, height: 30, startLength: 14, startDirection: 'up' } },
      STILL,
    );
    await expectDrawnAsItIs(page);
  });

  it('for food, walls and the head, with dir="rtl" too', async () => {
    const page = await open({ body: '<div id="root" dir="rtl"></div>' });
    const position = { snake: [{ x: 1, y: 3 }], direction: 'right', food: [{ x: 4, y: 0 }] };
    await show(
      page,
      { rules: { maze: ['.....', '##...', '.....', '.....'] }, position },
      { clock: 'manual' },
    );
    const centre = (name) => centreOf(page, part(page, name));
    expect([await centre('head'), await centre('food'), await centre('wall')]).toEqual([
      [1, 3],
      [4, 0],
      [0.5, 1],
    ]);
  });
});

describe('gliding', () => {
  it('carries the head across an edge and the tail round a bend', async () => {
    const page = await openPlain();
    const position = { snake: cells([4, 1], [3, 1], [2, 1], [2, 2]), direction: 'right', food: [] };
    await show(
      page,
      { rules: { width: 5, height: 5, edges: 'wrap', tickMs: 1000 }, position },
      STILL,
    );
    await play(page, 'start tick');
    await freezeAt(page, 500);
    const snake = cells([4.4, 1], [-0.4, 1], [3.5, 1], [2.5, 1], [2.1, 1.2]);
    const clear = cells([0.3, 1], [2, 2.3], [1.6, 0.6]);
    expect((await coloursAt(page, [...snake, ...clear])).map(isDark)).toEqual([
      ...snake.map(() => true),
      ...clear.map(() => false),
    ]);
  });

  it('shows a bend only as far as the neck has come round it', async () => {
    const page = await openPlain();
    const position = { snake: cells([2, 2], [1, 2], [0, 2]), direction: 'right', food: [] };
    await show(page, { rules: { width: 5, height: 5, tickMs: 1000 }, position }, STILL);
    await play(page, 'start down tick');
    const isDarkAt = async (time, point) => (
      await freezeAt(page, time),
      isDark((await coloursAt(page, cells(point)))[0])
    );
    const [endOfBend, squareCorner] = [
      [2.33, 2.47],
      [2.35, 1.65],
    ];
    expect([
      await isDarkAt(0, endOfBend),
      await isDarkAt(1000, endOfBend),
      await isDarkAt(1000, squareCorner),
    ]).toEqual([false, true, false]);
  });

  it('leaves no gap where the tail or the neck passes from a run to a bend', async () => {
    const page = await openPlain();
    const position = {
      snake: cells([3, 3], [2, 3], [1, 3], [1, 2], [1, 1]),
      direction: 'right',
      food: [],
    };
    await show(page, { rules: { width: 6, height: 6, tickMs: 1000 }, position }, STILL);
    await play(page, 'start tick');
    // Along the outer side of the body, through the tail's joint and the neck's.
    const across = Array.from({ length: 21 }, (_, i) => i / 100 - 0.1);
    const joints = (share) =>
      across.flatMap((d) =>
        cells([0.72, Math.min(2.5, 1.55 + share + d)], [2.5 + share + d, 3.28]),
      );
    for (const share of [0.05, 0.5, 0.9, 0.98]) {
      await freezeAt(page, share * 1000);
      expect(
        (await coloursAt(page, joints(share))).filter((colour) => !isDark(colour)),
        `${share}`,
      ).toEqual([]);
    }
  });

  it('runs at most three cells ahead of a page that is blocked', async () => {
    const page = await open();
    await show(page, { rules: { width: 40, height: 8, tickMs: 1000 } });
    await play(page, 'start tick');
    await freezeAt(page, 60_000);
    const [x] = await centreOf(page, part(page, 'head'));
    expect(x - (await game(page)).head.x).toBe(2.5);
  });

  it('stays within a tick of the state in real play, moves between cells, and stops on pause', async () => {
    const page = await open();
    await show(page, { rules: { width: 12, height: 12, tickMs: 80 } });
    const lags = await page.evaluate(async () => {
      const bot = window.engine.createAutopilot();
      window.dispatch({ type: 'start' });
      const lags = [];
      while (window.game().steps < 50) {
        window.dispatch({ type: 'turn', direction: bot(window.game()) });
        await new Promise(requestAnimationFrame);
        const [board, head] = ['board', 'head'].map((name) =>
          document.querySelector(`[data-part=${name}]`).getBoundingClientRect(),
        );
        const drawn = (axis, size) =>
          ((head[axis] + head[size] / 2 - board[axis]) * 12) / board[size] - 0.5;
        lags.push(
          Math.hypot(
            drawn('x', 'width') - window.game().head.x,
            drawn('y', 'height') - window.game().head.y,
          ),
        );
      }
      window.dispatch({ type: 'pause' });
      return lags.sort((a, b) => a - b);
    });
    // A stalled machine lets a frame or two run ahead.
    expect(lags[Math.floor(lags.length * 0.9)]).toBeLessThanOrEqual(1.01);
    expect(lags.filter((lag) => lag > 0.15 && lag < 0.85).length).toBeGreaterThan(lags.length / 4);
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  });

  it.each([
    ['by default', {}, {}, {}, true],
    ['with reduced motion', { reducedMotion: 'reduce' }, {}, {}, false],
    ['in a retro preset', {}, { preset: 'glyphs' }, {}, false],
    ['with smooth={false}', {}, {}, { smooth: false }, false],
  ])('%s', async (_, context, options, props, glides) => {
    const page = await open(context);
    await show(page, options, { clock: 'manual', ...props });
    await play(page, 'start tick');
    expect((await page.evaluate(() => document.getAnimations().length)) > 0).toBe(glides);
  });
});
