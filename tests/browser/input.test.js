import { describe, expect, it } from 'vitest';
import { expectStatus, game, open, part, show } from './harness.js';

const TALL = '<div id="root"></div><button>Host</button><div style="height: 3000px"></div>';
const SLOW = { rules: { edges: 'wrap', tickMs: 5000 } };
const scrollY = async (page) => (await page.waitForTimeout(300), page.evaluate(() => scrollY));
const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

it('keeps arrows and Space from scrolling only while the board has focus', async () => {
  const page = await open({ body: TALL });
  await show(page, SLOW);
  await part(page, 'board').click();
  for (const key of ['ArrowDown', 'Space', 'Space', 'ArrowDown']) await page.keyboard.press(key);
  expect([await scrollY(page), (await game(page)).status]).toEqual([0, 'running']);
  await page.mouse.click(5, 700);
  await page.keyboard.press('ArrowDown');
  expect(await scrollY(page)).toBeGreaterThan(0);
  await expectStatus(page, 'paused');
});

it('is played by keyboard alone: focus shows, each button acts once, and Tab leads out', async () => {
  const page = await open({ body: TALL });
  await show(page, SLOW);
  const press = async (key) => (
    await page.keyboard.press(key),
    [await focused(page), (await game(page)).status].join()
  );
  const outline = () => page.evaluate(() => getComputedStyle(document.activeElement).outline);
  expect(await press('Tab')).toBe('Snake board,ready');
  expect(await part(page, 'board').evaluate((board) => getComputedStyle(board).boxShadow)).toMatch(
    / 9px$/,
  );
  expect(await press('Tab')).toBe('Start,ready');
  expect(await outline()).toMatch(/solid 2px/);
  const trail = [];
  for (const key of ['Space', 'Tab', 'Enter', 'Space', 'Tab', 'Tab', 'Tab', 'Tab'])
    trail.push(await press(key));
  expect(trail).toEqual([
    'Snake board,running',
    'Pause,running',
    'Snake board,paused',
    'Snake board,running',
    'Pause,running',
    'Restart,running',
    'How to play,running',
    'Host,paused',
  ]);
});

it("leaves Esc to a host's dialog, unless it quits a round", async () => {
  const page = await open({ body: '<dialog><div id="root"></div></dialog>' });
  await show(page, { preset: 'terminal' });
  await page.evaluate(() => document.querySelector('dialog').showModal());
  for (const key of ['Enter', 'Enter', 'Escape']) await page.keyboard.press(key);
  const isOpen = () => page.locator('dialog').evaluate((dialog) => dialog.open);
  expect([(await game(page)).cause, await isOpen()]).toEqual(['quit', true]);
  await page.keyboard.press('Escape');
  expect(await isOpen()).toBe(false);
});

describe('out of view', () => {
  const scrollTo = (page, y) => page.evaluate((y) => scrollTo(0, y), y);

  it.each([
    [true, 'paused'],
    [false, 'running'],
  ])('with autoPause %s, the round is %s when the player is back', async (autoPause, status) => {
    const page = await open({ body: TALL });
    await show(page, SLOW, { autoPause });
    await part(page, 'board').click();
    for (const y of [2000, 0]) {
      await scrollTo(page, y);
      await page.waitForTimeout(200);
    }
    await expectStatus(page, status);
  });

  it('the autopilot rests, and goes on by itself', async () => {
    const page = await open({ body: TALL });
    await page.evaluate(() => window.show({}, { autopilot: window.engine.createAutopilot }));
    await scrollTo(page, 2000);
    await expectStatus(page, 'paused');
    await scrollTo(page, 0);
    await expectStatus(page, 'running');
  });

  it("a host's button can scroll to the game and start it in one go", async () => {
    const page = await open({ body: TALL });
    await scrollTo(page, 2000);
    await show(page, SLOW);
    await page.waitForTimeout(200);
    await part(page, 'game').evaluate((root) => (root.focus(), window.dispatch({ type: 'start' })));
    await page.waitForTimeout(200);
    expect([await focused(page), (await game(page)).status]).toEqual(['Snake board', 'running']);
  });
});

it('shows a record from another tab', async () => {
  const first = await open();
  const second = await open({ context: first.context() });
  for (const page of [first, second])
    await show(page, { rules: { foodCount: 1000 } }, { clock: 'manual' });
  await second.evaluate(() =>
    ['start', 'tick', 'tick'].forEach((type) => window.dispatch({ type })),
  );
  await expect.poll(() => part(first, 'best').textContent()).toBe('2');
});

it('plays sound through the real Web Audio', async () => {
  const page = await open();
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.audio = this.context;
      start.call(this, time);
    };
    window.show({ rules: { foodCount: 1000 } }, { sound: window.kit.beeps });
  });
  await part(page, 'board').click();
  await expect.poll(() => page.evaluate(() => window.audio?.state)).toBe('running');
});
