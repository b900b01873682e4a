import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { longSnake } from '../bench/layouts.js';
import { coloursAt, game, open, part, show } from './harness.js';

// A black snake on white, and nothing else.
const INK = { board: '#fff', checker: '#fff', body: '#000', food: '#fff', wall: '#fff' };
const STILL = { clock: 'manual', overlay: null, theme: INK };
const PLAIN = '.rsk-head { background: #000 !important } .rsk-items { display: none !important }';

async function openPlain(options) {
  const page = await open(options);
  await page.addStyleTag({ content: PLAIN });
  return page;
}

/** Snake at the centre of each of its cells and where they meet, and at no other centre or edge. */
async function expectDrawnAsItIs(page, note) {
  const { rules } = await game(page);
  const snake = await page.evaluate(() => window.engine.snakeCells(window.game()));
  const order = new Map(snake.map(({ x, y }, index) => [`${x},${y}`, index]));
  const indexAt = (x, y) =>
    order.get(`${(x + rules.width) % rules.width},${(y + rules.height) % rules.height}`);
  const probes = [];
  for (let y = 0; y < rules.height; y++) {
    for (let x = 0; x < rules.width; x++) {
      probes.push({ x, y, isSnake: indexAt(x, y) !== undefined });
      if (indexAt(x, y) === 0) continue;
      for (const [dx, dy] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        const isLinked = Math.abs(indexAt(x, y) - indexAt(x + dx, y + dy)) === 1;
        // The tail's tip reaches nearly to its cell's far edge.
        if (!isLinked && indexAt(x, y) === snake.length - 1) continue;
        probes.push({ x: x + 0.455 * dx, y: y + 0.455 * dy, isSnake: isLinked });
      }
    }
  }
  const colours = await coloursAt(page, probes);
  expect(
    probes.filter(({ isSnake }, i) => colours[i][0] < 128 !== isSnake),
    note,
  ).toEqual([]);
}

const botMoves = (page, count) =>
  page.evaluate((count) => {
    window.dispatch({ type: 'start' });
    window.bot ??= window.engine.createAutopilot();
    for (let i = 0; i < count; i++) {
      window.dispatch({ type: 'turn', direction: window.bot(window.game()) });
      window.dispatch({ type: 'tick' });
    }
  }, count);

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
    const line = snake.slice(1).flatMap((cell, i) =>
      Array.from({ length: 40 }, (_, k) => ({
        x: cell.x + ((snake[i].x - cell.x) * k) / 40,
        y: cell.y + ((snake[i].y - cell.y) * k) / 40,
      })),
    );
    expect(Math.max(...(await coloursAt(page, line)).flat())).toBe(0);
  });

  it('for food, walls and the head, with dir="rtl" too', async () => {
    const page = await open({ body: '<div id="root" dir="rtl"></div>' });
    const position = { snake: [{ x: 1, y: 3 }], direction: 'right', food: [{ x: 4, y: 0 }] };
    await show(
      page,
      { rules: { maze: ['.....', '##...', '.....', '.....'] }, position },
      { clock: 'manual' },
    );
    const board = await part(page, 'board').boundingBox();
    const centre = async (name) => {
      const { x, y, width, height } = await part(page, name).boundingBox();
      return [
        ((x + width / 2 - board.x) * 5) / board.width - 0.5,
        ((y + height / 2 - board.y) * 4) / board.height - 0.5,
      ].map((n) => Math.round(n * 10) / 10 + 0);
    };
    expect([await centre('head'), await centre('food'), await centre('wall')]).toEqual([
      [1, 3],
      [4, 0],
      [0.5, 1],
    ]);
  });
});

describe('gliding', () => {
  const cells = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

  it('carries the head and the tail round a bend and across an edge', async () => {
    const page = await openPlain();
    const position = { snake: cells([4, 1], [3, 1], [2, 1], [2, 2]), direction: 'right', food: [] };
    await show(
      page,
      { rules: { width: 5, height: 5, edges: 'wrap', tickMs: 1000 }, position },
      STILL,
    );
    await page.evaluate(() => {
      for (const type of ['start', 'tick']) window.dispatch({ type });
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = 500;
      }
    });
    const probes = cells([4.4, 1.4], [-0.4, 1.4], [0.3, 1], [3.5, 1], [2.1, 1.4], [2, 2.4]);
    expect((await coloursAt(page, probes)).map(([red]) => red < 128)).toEqual([
      true,
      true,
      false,
      true,
      true,
      false,
    ]);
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
    const animations = await page.evaluate(
      () => (
        ['start', 'tick'].forEach((type) => window.dispatch({ type })),
        document.getAnimations().length
      ),
    );
    expect(animations > 0).toBe(glides);
  });
});

it.each([
  ['no-preference', true],
  ['reduce', false],
])('bursts for a meal and a record with motion %s', async (reducedMotion, bursts) => {
  const page = await open({ reducedMotion });
  await show(page, { rules: { foodCount: 1000 } }, { clock: 'manual', smooth: false });
  const names = await page.evaluate(async () => {
    for (const type of ['start', 'tick', 'quit']) await window.dispatch({ type });
    return document.getAnimations().map(({ effect }) => effect.target.dataset.part);
  });
  expect(names).toEqual(bursts ? ['bite', 'card'] : []);
});
