import { describe, expect, it } from 'vitest';
import { expectStatus, game, open, part, PHONE, show } from './harness.js';

const TALL = '<div id="root"></div><div style="height: 3000px"></div>';
/** So slow that only the test moves it. */
const SLOW = { rules: { edges: 'wrap', tickMs: 5000 } };

const scrollY = async (page) => (await page.waitForTimeout(300), page.evaluate(() => scrollY));
const tick = (page) => page.evaluate(() => window.dispatch({ type: 'tick' }));
const turns = async (page) => (await game(page)).turns;
const padButton = (page, name) => part(page, 'pad').getByRole('button', { name });

/** A point of an element, by shares of its width and height. */
async function spot(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width * across, y: y + height * down };
}

/** Real touches, as the screen reports them. */
async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const points = new Map();
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    down: (id, point) => send('touchStart', [...points.set(id, { id, ...point }).values()]),
    async slide(id, dx, dy) {
      const point = points.get(id);
      for (let i = 0; i < 6; i++) {
        Object.assign(point, { x: point.x + dx / 6, y: point.y + dy / 6 });
        await send('touchMove', [...points.values()]);
      }
      await page.waitForTimeout(50);
    },
    async up(id) {
      const point = points.get(id);
      points.delete(id);
      await send('touchEnd', points.size ? [point] : []);
    },
    cancel: () => (points.clear(), send('touchCancel', [])),
  };
}

async function playOnPhone(options = SLOW, context = PHONE) {
  const page = await open({ ...context, body: TALL });
  await show(page, options);
  await part(page, 'board').tap();
  return [page, await fingersOn(page)];
}

describe('a swipe', () => {
  it.each([
    ['instructions', 0.4, 0.5],
    ['pad', 0.05, 0.2],
    ['panel', 0.3, 0.5],
  ])('steers from beside the board too, on the %s', async (name, across, down) => {
    const [page, fingers] = await playOnPhone();
    await fingers.down(0, await spot(part(page, name), across, down));
    await fingers.slide(0, 0, -36);
    expect([await turns(page), await scrollY(page)]).toEqual([['up'], 0]);
  });

  it('turns, and again without lifting, and does not scroll', async () => {
    const [page, fingers] = await playOnPhone();
    await fingers.down(0, await spot(part(page, 'board')));
    for (const move of [
      [0, -72],
      [-72, 0],
      [0, 72],
    ])
      await fingers.slide(0, ...move);
    await fingers.up(0);
    expect([await turns(page), await scrollY(page)]).toEqual([['up', 'left', 'down'], 0]);
    await expectStatus(page, 'running');
  });

  it.each([
    ['board', (page) => part(page, 'board')],
    ['pad', (page) => padButton(page, 'Down')],
  ])('scrolls the page over an idle %s, and starts nothing', async (_, target) => {
    const page = await open({ ...PHONE, body: TALL });
    await show(page, SLOW);
    const fingers = await fingersOn(page);
    await fingers.down(0, await spot(target(page)));
    await fingers.slide(0, 0, -120);
    await fingers.up(0);
    expect(await scrollY(page)).toBeGreaterThan(50);
    await expectStatus(page, 'ready');
  });

  it('is not lost when two thumbs overlap', async () => {
    const [page, fingers] = await playOnPhone();
    await fingers.down(0, await spot(part(page, 'board'), 0.25));
    await fingers.slide(0, 0, -40);
    await fingers.down(1, await spot(part(page, 'board'), 0.75));
    await fingers.up(0);
    await fingers.slide(1, -40, 0);
    expect(await turns(page)).toEqual(['up', 'left']);
  });

  it('ends when it is cancelled, and a mouse then steers only with a button down', async () => {
    const [page, fingers] = await playOnPhone();
    const { x, y } = await spot(part(page, 'board'));
    await fingers.down(0, { x, y });
    await fingers.cancel();
    await page.mouse.move(x, y);
    await page.mouse.move(x, y + 80, { steps: 4 });
    expect(await turns(page)).toEqual([]);
    await page.mouse.down();
    await page.mouse.move(x, 2, { steps: 4 });
    await page.mouse.up();
    await page.mouse.move(x - 90, y, { steps: 4 });
    expect(await turns(page)).toEqual(['up']);
  });

  it.each([
    ['board', (page) => spot(part(page, 'board'), 0.05, 0.9)],
    ["card's button", (page) => spot(page.getByRole('button', { name: 'Play again' }))],
    ['pad', (page) => spot(padButton(page, 'Down'))],
  ])('on the %s just after a crash scrolls nothing, and later does', async (_, start) => {
    const position = { snake: [{ x: 19, y: 10 }], direction: 'right' };
    const [page, fingers] = await playOnPhone({ rules: { tickMs: 5000 }, position });
    const swipeAt = async (time) => {
      await page.evaluate((time) => (Date.now = () => time), time);
      await tick(page);
      await page.waitForTimeout(400);
      await fingers.down(0, await start(page));
      await fingers.slide(0, 0, -90);
      await fingers.up(0);
      return scrollY(page);
    };
    expect(await swipeAt(10_000)).toBe(0);
    expect(await swipeAt(10_500)).toBeGreaterThan(30);
    await expectStatus(page, 'over');
  });

  it('steers the snake of its own half, for two thumbs at once', async () => {
    const page = await open({ ...PHONE, viewport: { width: 1024, height: 768 }, body: TALL });
    await page.evaluate(
      (slow) => window.show({ ...slow, modes: [window.modes.twoPlayers()] }),
      SLOW,
    );
    await part(page, 'board').tap();
    const fingers = await fingersOn(page);
    await fingers.down(0, await spot(part(page, 'board'), 0.8));
    await fingers.down(1, await spot(part(page, 'board'), 0.2));
    await fingers.slide(0, 0, -50);
    await fingers.slide(1, 0, 50);
    await tick(page);
    const { direction, others } = await game(page);
    expect([direction, others[0].direction, await scrollY(page)]).toEqual(['up', 'down', 0]);
  });
});

describe('the pad', () => {
  it('has 44 px targets on a phone only, and taps on it keep the game going', async () => {
    const page = await open(PHONE);
    await show(page, SLOW);
    for (const name of ['Up', 'Left', 'Down']) await padButton(page, name).tap();
    for (let i = 0; i < 3; i++) await tick(page);
    expect(await game(page)).toMatchObject({ status: 'running', head: { x: 9, y: 10 } });
    for (const button of await part(page, 'pad').getByRole('button').all()) {
      const { width, height } = await button.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    const desktop = await open();
    await show(desktop);
    expect(await part(desktop, 'pad').isVisible()).toBe(false);
  });

  it('turns once under a thumb that slides, from a button or a gap, and does not scroll', async () => {
    const [page, fingers] = await playOnPhone();
    for (const start of [
      await spot(padButton(page, 'Down')),
      await spot(padButton(page, 'Left'), 0.5, -0.5),
    ]) {
      await fingers.down(0, start);
      await fingers.slide(0, 0, -60);
      await fingers.up(0);
    }
    expect([await turns(page), await scrollY(page)]).toEqual([['down'], 0]);
    await expectStatus(page, 'running');
  });

  it.each([undefined, 'desktop', 'terminal', 'bricks', 'glyphs', 'arcade'])(
    'has nothing that ends a round within 24 px, with the preset %s',
    async (preset) => {
      const page = await open(PHONE);
      await show(page, { preset }, { clock: 'manual' });
      await page.evaluate(() => window.dispatch({ type: 'start' }));
      for (const [width, height] of [
        [320, 640],
        [390, 844],
        [568, 320],
        [844, 390],
      ]) {
        await page.setViewportSize({ width, height });
        const gap = await page.evaluate(() => {
          const boxes = (selector) =>
            [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
          const gaps = boxes('[data-command=restart],[data-command=quit]').flatMap((a) =>
            boxes('[data-part=pad] button').map((b) =>
              Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom),
            ),
          );
          return Math.min(...gaps);
        });
        expect.soft(gap, `${width} × ${height}`).toBeGreaterThanOrEqual(24);
      }
    },
  );
});

describe('in a vaul drawer', () => {
  it.each([
    ['board', (page) => spot(part(page, 'board'), 0.5, 0.1)],
    ['pad', (page) => spot(padButton(page, 'Down'))],
  ])(
    'steering down on the %s leaves the drawer alone, and a drag at rest closes it',
    async (_, start) => {
      const page = await open({ ...PHONE, viewport: { width: 390, height: 900 } });
      await page.evaluate((slow) => {
        const { createElement: h, Drawer } = window;
        const style = { position: 'fixed', inset: '20px 0 0', background: 'white' };
        const content = (game) =>
          h(
            Drawer.Content,
            { style, 'aria-describedby': undefined },
            h(Drawer.Title, null, 'Snake'),
            game,
          );
        window.show(slow, {}, undefined, (game) =>
          h(
            Drawer.Root,
            null,
            h(Drawer.Trigger, null, 'Open'),
            h(Drawer.Portal, null, content(game)),
          ),
        );
      }, SLOW);
      const drawer = page.getByRole('dialog');
      await page.getByText('Open').tap();
      // For its first half second, a drawer slides in and cannot be dragged.
      await page.waitForTimeout(800);
      await part(page, 'board').tap();
      await expectStatus(page, 'running');
      const fingers = await fingersOn(page);
      await fingers.down(0, await start(page));
      await fingers.slide(0, 0, 260);
      expect((await drawer.boundingBox()).y).toBe(20);
      await fingers.up(0);
      expect([await turns(page), await drawer.getAttribute('data-state')]).toEqual([
        ['down'],
        'open',
      ]);

      await page.evaluate(() => window.dispatch({ type: 'pause' }));
      await fingers.down(0, await spot(part(page, 'board'), 0.5, 0.1));
      await fingers.slide(0, 0, 400);
      await fingers.up(0);
      await expect.poll(() => drawer.count()).toBe(0);
    },
  );
});

it('hides a steering gesture from the host, but not a tap at rest', async () => {
  const [page, fingers] = await playOnPhone();
  await page.evaluate(() => {
    window.heard = new Set();
    for (const type of [
      'pointerdown',
      'pointermove',
      'pointerup',
      'touchstart',
      'touchmove',
      'touchend',
    ])
      document.body.addEventListener(type, () => window.heard.add(type));
  });
  const heard = () => page.evaluate(() => [...window.heard]);
  await fingers.down(0, await spot(part(page, 'board')));
  await fingers.slide(0, 0, 60);
  await fingers.up(0);
  expect(await heard()).toEqual([]);
  await page.evaluate(() => window.dispatch({ type: 'pause' }));
  await part(page, 'board').tap();
  expect(await heard()).toEqual(['pointerdown', 'touchstart', 'pointerup', 'touchend']);
});
