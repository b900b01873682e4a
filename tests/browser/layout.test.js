import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import * as kit from '../../dist/index.js';
import { expectStatus, game, open, part, PHONE, show } from './harness.js';

const root = (style) => `<div id="root" style="${style}"></div>`;
const PARENTS = {
  'a flex row': { body: root('display: flex; align-items: center') },
  'a flex column': { body: root('display: flex; flex-direction: column; align-items: start') },
  'a centring grid': { body: root('display: grid; place-items: center') },
  'a grid column on a phone': {
    ...PHONE,
    body: `<div style="display: grid; grid-template-columns: 1fr">${root('')}</div>`,
  },
  'a min-content parent': { body: root('width: min-content') },
  'an inline block': { body: root('display: inline-block') },
  'a dialog opened later': { body: `<dialog>${root('')}</dialog>` },
  'a 280 px column': { body: root('width: 280px') },
  'a wide parent of fixed height': { body: root('height: 300px') },
  'a narrow parent of fixed height': { body: root('width: 400px; height: 380px') },
  'a phone on its side': { ...PHONE, viewport: { width: 667, height: 331 } },
  'a small phone on its side': { ...PHONE, viewport: { width: 568, height: 320 } },
};

describe.each([{}, { rules: { width: 30, height: 12 } }, { preset: 'terminal' }])(
  'the whole board shows, with square cells, for %j',
  (options) => {
    it.each(Object.keys(PARENTS))('in %s', async (name) => {
      const page = await open(PARENTS[name]);
      await show(page, options);
      await page.evaluate(() => document.querySelector('dialog')?.showModal());
      const { width, height } = (await game(page)).rules;
      const board = await part(page, 'board').boundingBox();
      const parent = await page.locator('#root').boundingBox();
      const screen = page.viewportSize();

      expect(board.width / width).toBeCloseTo(board.height / height, 1);
      expect(board.width).toBeGreaterThan(150);
      expect(board.x).toBeGreaterThanOrEqual(parent.x);
      expect(board.x + board.width).toBeLessThanOrEqual(
        Math.min(parent.x + parent.width, screen.width),
      );
      expect(board.y + board.height).toBeLessThanOrEqual(
        Math.min(parent.y + parent.height, screen.height),
      );
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        screen.width,
      );
    });
  },
);

describe('score, board, card and pad fit together', () => {
  const SCREENS = [
    [320, 320],
    [320, 568],
    [360, 640],
    [568, 320],
    [844, 390],
  ];
  const GAMES = ['default', 'modes', 'desktop', 'terminal', 'bricks', 'glyphs', 'arcade'];

  async function expectAllOnScreen(page, names) {
    const screen = page.viewportSize();
    for (const name of GAMES) {
      await page.evaluate((name) => {
        const { kit, modes } = window;
        const mix = name === 'modes' ? [modes.rival(), modes.lives(), modes.timeLimit()] : [];
        const children = window.createElement(kit.Settings);
        window.show({ preset: name, modes: mix }, { clock: 'manual', sound: kit.beeps, children });
        window.dispatch({ type: 'start' });
        while (window.game().status === 'running') window.dispatch({ type: 'tick' });
      }, name);
      const boxes = {};
      for (const one of names) boxes[one] = await part(page, one).boundingBox();
      const offScreen = Object.entries(boxes).filter(
        ([, { x, y, width, height }]) =>
          x < 0 || y < 0 || x + width > screen.width || y + height > screen.height,
      );
      expect(offScreen, name).toEqual([]);
      expect(boxes.board.height, name).toBeGreaterThan(
        screen.height > 320 || screen.width > 320 ? 150 : 75,
      );
      const spill = await part(page, 'card').evaluate(
        (card) =>
          card.lastElementChild.getBoundingClientRect().bottom -
          card.getBoundingClientRect().bottom,
      );
      expect(spill, name).toBeLessThanOrEqual(0);
    }
  }

  it.each(SCREENS)('on a phone of %i × %i', async (width, height) => {
    const page = await open({ ...PHONE, viewport: { width, height }, reducedMotion: 'reduce' });
    await expectAllOnScreen(page, ['score', 'board', 'card', 'controls', 'pad']);
  });

  it('in a frame of 1280 × 500', async () => {
    const page = await open({ viewport: { width: 1280, height: 500 }, reducedMotion: 'reduce' });
    await expectAllOnScreen(page, ['score', 'board', 'card', 'controls']);
  });
});

it.each([
  [{ style: { '--snake-size': '100%' } }, 576],
  [{ style: { '--snake-size': '50%' } }, 288],
  [{ theme: { size: 300 } }, 300],
  [{ theme: { size: '100px' } }, 100],
])('sizes the board for %j in a parent of 600 px', async (props, pixels) => {
  const page = await open({
    body: root('width: 600px'),
    viewport: { width: 900, height: 900 },
    reducedMotion: 'reduce',
  });
  await show(page, { rules: { foodCount: 1000 } }, { ...props, clock: 'manual' });
  await page.evaluate(() => ['start', 'tick', 'quit'].forEach((type) => window.dispatch({ type })));
  const [board, card] = await Promise.all(
    ['board', 'card'].map((name) => part(page, name).boundingBox()),
  );
  expect(board.width).toBeCloseTo(pixels, 0);
  const button = await page.getByRole('button', { name: 'Play again' }).boundingBox();
  for (const { x, y, width, height } of [card, button]) {
    expect([
      x >= board.x,
      y >= board.y,
      x + width <= board.x + pixels,
      y + height <= board.y + pixels,
    ]).not.toContain(false);
  }
});

it.each([1, 2, 3, 4, 5, 6])(
  'keeps each card clear of the head and the food, with seed %i',
  async (seed) => {
    const page = await open({ reducedMotion: 'reduce' });
    await show(page, { seed }, { clock: 'manual' });
    for (const words of ['', 'start tick tick pause', 'resume' + ' tick'.repeat(12)]) {
      await page.evaluate(
        (words) => words.split(' ').forEach((type) => type && window.dispatch({ type })),
        words,
      );
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const [card, ...others] = await Promise.all(
        ['card', 'head', 'food'].map((name) => part(page, name).boundingBox()),
      );
      const covered = others.filter(
        ({ x, y, width, height }) =>
          x < card.x + card.width &&
          x + width > card.x &&
          y < card.y + card.height &&
          y + height > card.y,
      );
      expect(covered, words).toEqual([]);
    }
  },
);

it.each([360, 1280])('keeps the first card off the digits of a 404 at %i px', async (width) => {
  const page = await open({ reducedMotion: 'reduce', viewport: { width, height: 800 } });
  const maze = await page.evaluate(() => window.engine.mazes.notFound);
  const position = { snake: [{ x: 2, y: 10 }], direction: 'right', food: [{ x: 0, y: 0 }] };
  await show(page, { rules: { maze }, position }, { clock: 'manual' });
  const lowest = await part(page, 'wall').last().boundingBox();
  await expect
    .poll(async () => (await part(page, 'card').boundingBox()).y)
    .toBeGreaterThan(lowest.y + lowest.height);
});

it("stands a preset's panel beside the board when its container is wide, and around it when narrow", async () => {
  const page = await open({ body: root('') });
  await show(page, { preset: 'glyphs' }, { style: { '--snake-size': '600px' } });
  const boxes = () =>
    Promise.all(['panel', 'stage', 'instructions'].map((name) => part(page, name).boundingBox()));
  const [beside, board] = await boxes();
  expect(board.width).toBeCloseTo(600, 0);
  expect(beside.x).toBeGreaterThan(board.x + board.width);
  await page.locator('#root').evaluate(({ style }) => (style.width = '400px'));
  const tops = (await boxes()).map(({ y }) => y);
  expect(tops).toEqual(tops.toSorted((a, b) => a - b));
});

it.each([{}, { preset: kit.terminal }, { nonce: 'n', rules: { width: 30 } }])(
  'hydrates two games without a layout shift (%#)',
  async (props) => {
    const html = renderToString(
      createElement('div', null, ...[1, 2].map(() => createElement(kit.SnakeGame, props))),
    );
    const page = await open({
      body: `<div id="root">${html}</div>`,
      viewport: { width: 1000, height: 1200 },
    });
    const shift = await page.evaluate(async (props) => {
      Storage.prototype.getItem = () => '42';
      const settle = () => new Promise((resolve) => setTimeout(resolve, 300));
      await settle();
      let total = 0;
      new PerformanceObserver((list) =>
        list.getEntries().forEach(({ value }) => (total += value)),
      ).observe({ type: 'layout-shift' });
      const games = [1, 2].map(() => window.createElement(window.kit.SnakeGame, props));
      window.hydrateRoot(
        document.getElementById('root'),
        window.createElement('div', null, ...games),
      );
      await settle();
      return total;
    }, props);
    expect(await part(page, 'best').allTextContents()).toEqual(['42', '42']);
    expect(shift).toBe(0);
  },
);

describe('is styled and playable', () => {
  async function expectPlayable(page, scope) {
    await part(scope, 'board').click();
    await page.keyboard.press('ArrowUp');
    await expect.poll(async () => (await game(page)).direction).toBe('up');
    expect((await part(scope, 'board').boundingBox()).width).toBeCloseTo(480, 0);
    await page.keyboard.press('p');
    await expectStatus(page, 'paused');
    await scope.getByRole('button', { name: 'Resume' }).press('Enter');
    await page.keyboard.press('ArrowLeft');
    await expect.poll(async () => (await game(page)).direction).toBe('left');
  }

  it('in a shadow root', async () => {
    const page = await open();
    await page.evaluate(() =>
      window.show({}, {}, document.getElementById('root').attachShadow({ mode: 'open' })),
    );
    await expectPlayable(page, page);
  });

  it('in a portal into an iframe', async () => {
    const page = await open({ body: `${root('')}<iframe width="900" height="640"></iframe>` });
    await page.evaluate(() =>
      window.show({}, {}, undefined, (element) =>
        window.createPortal(element, frames[0].document.body),
      ),
    );
    await expectPlayable(page, page.frameLocator('iframe'));
  });
});
