import { verifyReplay } from 'react-snake-kit/engine';
import { describe, expect, it } from 'vitest';
import { expectStatus, partOf, steer } from './pages.js';
import { shareScenes } from './scenes.js';

const open = shareScenes();

describe('across a reload', () => {
  const stored = (page) => page.evaluate(() => localStorage.getItem('snake-round'));

  /** A round that has made three moves, by a clock that then stands still. */
  async function openRound() {
    const page = await open('Reload', {}, { prepare: (page) => page.clock.install() });
    await partOf(page, 'head').waitFor();
    await page.clock.pauseAt(Date.now() + 600_000);
    await steer(page, 'ArrowUp');
    await page.clock.runFor(500);
    return page;
  }

  it('a running round comes back paused, verifies at its end, and is then forgotten', async () => {
    const page = await openRound();
    const atStart = await stored(page);
    await page.reload();
    await page.clock.resume();
    await expectStatus(page, 'paused');
    expect(await stored(page)).not.toBe(atStart);

    // Three moves up and then nine to the right. A new round would have only the nine.
    await steer(page, 'ArrowRight');
    await expectStatus(page, 'over');
    const { replay, score } = await page.evaluate(() => window.result);
    expect(verifyReplay(replay, {})).toMatchObject({ ok: true, score, steps: 12 });
    expect(await stored(page)).toBeNull();
  });

  it('a hidden tab has saved its round, before any unload event', async () => {
    const page = await openRound();
    const atStart = await stored(page);
    await page.evaluate(() => {
      Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    expect(await stored(page)).not.toBe(atStart);
    const next = await page.context().newPage();
    await page.clock.resume();
    await next.goto(page.url());
    await expectStatus(next, 'paused');
  });

  it.each([
    ['damaged text', () => localStorage.setItem('snake-round', '1.abc')],
    [
      'blocked storage',
      () =>
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        }),
    ],
  ])('the game plays with %s', async (_, script) => {
    const page = await open('Reload', {}, { prepare: (page) => page.addInitScript(script) });
    await expectStatus(page, 'ready');
    await steer(page, 'ArrowUp');
    await expectStatus(page, 'over');
  });
});

describe.each([
  ['a laptop', 1280, 720],
  ['a phone', 390, 664],
  ['a small phone', 320, 568],
  ['a phone on its side', 844, 390],
  ['a small phone on its side', 568, 320],
])('on %s', (name, width, height) => {
  const isPhone = name.includes('phone');
  const screen = { viewport: { width, height }, hasTouch: isPhone, isMobile: isPhone };

  // Of 320 px, the padding, texts and footer of shadcn's dialog leave too little for a pad.
  const scenes = height > 320 ? ['ShadcnDialog', 'SnakeDialog'] : ['SnakeDialog'];

  it.each(scenes)('%s fits, with Close on screen', async (scene) => {
    const page = await open(scene, {}, screen);
    if (scene === 'SnakeDialog') await page.getByText('Take a break').click();
    const dialog = page.getByRole('dialog');
    await partOf(page, 'head').waitFor();
    for (const locator of [dialog, page.getByText('Close'), partOf(page, 'game')]) {
      const box = await locator.boundingBox();
      const margins = [box.x, box.y, width - box.x - box.width, height - box.y - box.height];
      expect(Math.min(...margins), `${locator}`).toBeGreaterThanOrEqual(0);
    }
    expect(await dialog.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    expect((await partOf(page, 'board').boundingBox()).width).toBeGreaterThan(120);
  });
});

it('the dialog hands the keys to the game, and closing it pauses the round', async () => {
  const page = await open('SnakeDialog', { rules: { tickMs: 10_000 } });
  await page.getByText('Take a break').click();
  await page.keyboard.press('ArrowUp');
  await expectStatus(page, 'running');
  await page.keyboard.press('Escape');
  await expectStatus(page, 'paused');
});

it('the daily challenge keeps a best for each day', async () => {
  // So much food that the first moves score.
  const props = { date: '2027-01-02', rules: { width: 6, height: 6, foodCount: 33 } };
  const page = await open('DailyChallenge', props);
  await steer(page, 'ArrowUp');
  await expectStatus(page, 'over');
  const best = () =>
    partOf(page, 'game')
      .innerText()
      .then((text) => text.match(/Best\D*(\d+)/i)[1]);
  const show = (date) => page.evaluate((props) => window.show(props), { ...props, date });
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([
    expect.stringMatching(/:2027-01-02$/),
  ]);
  await show('2027-01-03');
  await expect.poll(best).toBe('0');
  await show('2027-01-02');
  await expect.poll(best).toBe('3');
});

it('the portfolio greets a visitor who has eaten the name', async () => {
  const row = (...columns) => columns.map((x) => ({ x, y: 2 }));
  const position = { snake: row(2, 1), direction: 'right', food: row(3, 4, 5) };
  const page = await open('Portfolio', { name: 'Li N', position });
  await steer(page, 'ArrowRight');
  await page.getByText('Nice to meet you!').waitFor();
});

it('the loading screen waits for a visitor who has only just joined in', async () => {
  const props = { isLoading: true, children: 'Your app', rules: { tickMs: 10_000 } };
  const page = await open('LoadingScreen', props);
  await expectStatus(page, 'running');
  await steer(page, 'Space');
  await page.evaluate((props) => window.show(props), { ...props, isLoading: false });
  await page.getByText('Continue').click();
  await page.getByText('Your app').waitFor();
});

it("the host's buttons start, pause and resume a round", async () => {
  const page = await open('HostButtons');
  for (const [name, status] of [
    ['Go', 'running'],
    ['Hold on', 'paused'],
    ['Go', 'running'],
  ]) {
    await page.getByRole('button', { name, exact: true }).click();
    await expectStatus(page, status);
  }
  await page.keyboard.press('p');
  await expectStatus(page, 'paused');
});
