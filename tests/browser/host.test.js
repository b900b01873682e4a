// The game among the rest of a host's page.
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { SnakeGame } from '../../dist/index.js';
import { expectStatus, game, open, part, show } from './harness.js';

const SPACE = '<div style="height: 3000px"></div>';
const ROOT = '<div id="root"></div>';
const SLOW = { rules: { edges: 'wrap', tickMs: 5000 } };
const PAGE_KEYS = { keyboard: 'page' };

const settle = (page) => page.waitForTimeout(250);
const status = async (page) => (await settle(page), (await game(page)).status);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

/** Scrolls down until only this share of the board shows. */
async function leaveShowing(page, share) {
  await part(page, 'board').evaluate((board, share) => {
    const { bottom, height } = board.getBoundingClientRect();
    scrollBy(0, bottom - height * share);
  }, share);
  await settle(page);
}

async function isWhollyInView(page) {
  const { y, height } = await part(page, 'board').boundingBox();
  return y >= -1 && y + height <= page.viewportSize().height + 1;
}

/** Connects a gamepad, and returns what presses its first button. */
async function connectPad(page) {
  await page.evaluate(() => {
    const pad = { axes: [0, 0], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  return async () => {
    for (const pressed of [true, false]) {
      await page.evaluate((pressed) => {
        navigator.getGamepads()[0].buttons[0].pressed = pressed;
        return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      }, pressed);
    }
  };
}

describe('a board that is partly scrolled away', () => {
  it('plays on with most of it showing, pauses with half, and comes back on a resume', async () => {
    const page = await open({ body: ROOT + SPACE });
    await show(page, SLOW);
    await part(page, 'board').click();
    await leaveShowing(page, 0.9);
    expect(await status(page)).toBe('running');
    await leaveShowing(page, 0.5);
    await expectStatus(page, 'paused');
    await page.keyboard.press('Space');
    expect([await status(page), await isWhollyInView(page)]).toEqual(['running', true]);
  });

  it('is brought into view by a start, in a scrolling box too', async () => {
    const page = await open({
      body: `<div style="height: 700px; overflow: auto"><div style="height: 500px"></div>${ROOT}${SPACE}</div>`,
    });
    await show(page, SLOW);
    const { x, y } = await part(page, 'board').boundingBox();
    await page.mouse.click(x + 40, y + 40);
    expect([await status(page), await isWhollyInView(page)]).toEqual(['running', true]);
  });

  it('plays in a box that is too small for it', async () => {
    const page = await open({ body: `<div style="height: 200px; overflow: auto">${ROOT}</div>` });
    await show(page, SLOW, { autoFocus: true, style: { height: 600 } });
    await page.keyboard.press('Space');
    expect(await status(page)).toBe('running');
  });

  it("keeps the page's keys while autoPause={false} lets it run", async () => {
    const page = await open({ body: ROOT + SPACE });
    await show(page, SLOW, { ...PAGE_KEYS, autoPause: false });
    await page.keyboard.press('Space');
    await leaveShowing(page, 0.4);
    await page.keyboard.press('ArrowUp');
    expect((await game(page)).turns).toEqual(['up']);
  });
});

describe('a game that cannot be seen', () => {
  it('leaves the arrows to a page on which it is far down', async () => {
    const page = await open({ body: SPACE + ROOT });
    await show(page, SLOW, PAGE_KEYS);
    await settle(page);
    await page.keyboard.press('ArrowDown');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await status(page)).toBe('ready');
    await page.evaluate(() => scrollTo(0, 9000));
    await settle(page);
    await page.keyboard.press('ArrowDown');
    await expectStatus(page, 'running');
  });

  it.each([
    ['a modal dialog', '<dialog><button>OK</button></dialog>', (modal) => modal.showModal()],
    [
      'a modal that has lost the focus',
      '<dialog><button>OK</button></dialog>',
      (modal) => (modal.showModal(), document.activeElement.blur()),
    ],
    [
      'a modal that never took it',
      '<div aria-modal="true" hidden style="position: fixed; inset: 0; z-index: 9"></div>',
      (modal) => (modal.hidden = false),
    ],
  ])('takes no key or press behind %s', async (_, html, showModal) => {
    const page = await open({ body: ROOT + html });
    await show(page, SLOW, PAGE_KEYS);
    const pressPad = await connectPad(page);
    const modal = page.locator('#root + *');
    await modal.evaluate(showModal);
    await page.keyboard.press('ArrowDown');
    await pressPad();
    expect(await status(page)).toBe('ready');
    await modal.evaluate((modal) => (modal.close ? modal.close() : (modal.hidden = true)));
    await page.keyboard.press('ArrowDown');
    await expectStatus(page, 'running');
  });

  it('takes a gamepad only while its dialog is open, and pauses when that closes', async () => {
    const page = await open({ body: `<dialog>${ROOT}</dialog>` });
    await show(page, SLOW);
    const pressPad = await connectPad(page);
    await pressPad();
    expect(await status(page)).toBe('ready');
    await page.evaluate(() => document.querySelector('dialog').showModal());
    await settle(page);
    await pressPad();
    expect(await status(page)).toBe('running');
    await page.evaluate(() => document.querySelector('dialog').close());
    await expectStatus(page, 'paused');
  });
});

it.each(['focus', 'page'])(
  'pauses for a field or a frame, with keyboard="%s"',
  async (keyboard) => {
    const page = await open({ body: `<input><iframe height="20" srcdoc="Frame"></iframe>${ROOT}` });
    await show(page, SLOW, { keyboard });
    for (const target of ['input', 'iframe']) {
      await part(page, 'board').click();
      expect(await status(page)).toBe('running');
      await page.locator(target).click();
      await expectStatus(page, 'paused');
    }
  },
);

it.each([
  ['null', null],
  ['empty', ''],
])('starts on a click when the overlay is %s', async (_, overlay) => {
  const page = await open();
  await show(page, SLOW, { overlay });
  await part(page, 'board').click();
  await expectStatus(page, 'running');
});

it("lets a label and a selection in a host's overlay work as anywhere", async () => {
  const page = await open();
  await page.evaluate((slow) => {
    const h = window.createElement;
    const label = h('label', null, h('input', { type: 'checkbox' }), 'Agree');
    window.show(slow, { overlay: h('div', null, label, h('p', null, h('code', null, 'SAVE20'))) });
  }, SLOW);
  const selection = () => page.evaluate(() => String(getSelection()).trim());
  await page.getByText('Agree').click();
  expect(await page.getByRole('checkbox').isChecked()).toBe(true);
  await page.getByText('SAVE20').dblclick();
  expect(await selection()).toBe('SAVE20');
  await page.evaluate(() => getSelection().empty());
  const { x, y, width, height } = await page.getByText('SAVE20').boundingBox();
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 60, y + height + 30, { steps: 5 });
  await page.mouse.up();
  expect([await selection(), await status(page)]).toEqual(['SAVE20', 'ready']);
});

it('pauses on Space after a click on Mute', async () => {
  const page = await open();
  await page.evaluate((slow) => window.show(slow, { sound: window.kit.beeps }), SLOW);
  await part(page, 'board').click();
  await button(page, 'Mute').click();
  expect(await status(page)).toBe('running');
  await page.keyboard.press('Space');
  expect([await status(page), await button(page, 'Mute').getAttribute('aria-pressed')]).toEqual([
    'paused',
    'true',
  ]);
});

describe('<Settings>', () => {
  async function showSettings(page) {
    await page.evaluate(() => {
      const children = window.createElement(window.kit.Settings, { name: 'test' });
      window.show({}, { children, clock: 'manual' });
    });
    await part(page, 'board').click();
  }

  it('by mouse: pauses, ends no round, leaves the keys working, and survives a reload', async () => {
    const page = await open();
    await showSettings(page);
    await button(page, 'Settings').click();
    await expectStatus(page, 'paused');
    await button(page, 'Peaceful').click();
    await button(page, 'Done').click();
    await page.keyboard.press('Space');
    expect(await game(page)).toMatchObject({ status: 'running', rules: { peaceful: false } });
    await page.reload();
    await showSettings(page);
    expect((await game(page)).rules.peaceful).toBe(true);
  });

  it("by keyboard: keeps the focus, and Esc closes it before a host's dialog", async () => {
    const page = await open({ body: `<dialog>${ROOT}</dialog>` });
    await page.evaluate(() => document.querySelector('dialog').showModal());
    await showSettings(page);
    const trail = [];
    for (const key of ['Tab', 'Enter', 'Tab', 'Tab', 'Space', 'Escape', 'p', 'r']) {
      await page.keyboard.press(key);
      trail.push(`${await focused(page)}, ${(await game(page)).status}`);
    }
    expect(trail).toEqual([
      'Settings, running',
      'Settings, paused',
      'Classic, paused',
      'No walls, paused',
      'No walls, paused',
      'Snake board, paused',
      'Snake board, running',
      'Snake board, ready',
    ]);
    expect((await game(page)).rules.edges).toBe('wrap');
  });
});

describe('under Trusted Types', () => {
  const requireTrustedTypes = (page) =>
    page.evaluate(() => {
      const content = "require-trusted-types-for 'script'";
      const policy = { httpEquiv: 'Content-Security-Policy', content };
      document.head.append(Object.assign(document.createElement('meta'), policy));
    });

  it('is styled and played, with a preset, sound and settings', async () => {
    const page = await open();
    await requireTrustedTypes(page);
    await page.evaluate(() => {
      const children = window.createElement(window.kit.Settings);
      window.show({ preset: 'arcade' }, { sound: window.kit.beeps, children });
    });
    for (const name of ['Settings', 'Fast', 'Done']) await button(page, name).click();
    await page.keyboard.press('ArrowUp');
    await expectStatus(page, 'over');
    expect((await part(page, 'board').boundingBox()).width).toBeGreaterThan(200);
  });

  it("takes over a server's HTML, and then changes its theme", async () => {
    const page = await open({
      body: `<div id="root">${renderToString(createElement(SnakeGame))}</div>`,
    });
    await requireTrustedTypes(page);
    await page.evaluate(() => {
      const { createElement: h, kit } = window;
      const root = window.hydrateRoot(document.getElementById('root'), h(kit.SnakeGame));
      window.restyle = () => root.render(h(kit.SnakeGame, { theme: kit.lcd }));
    });
    await settle(page);
    await page.evaluate(() => window.restyle());
    await part(page, 'board').click();
    await page.locator('[data-status=running]:not([data-look=auto])').waitFor();
    expect((await part(page, 'board').boundingBox()).width).toBeGreaterThan(200);
  });
});
