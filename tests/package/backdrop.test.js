import { expect, it } from 'vitest';
import { gridOf, partOf } from './pages.js';
import { shareScenes } from './scenes.js';

const openScene = shareScenes();

async function open(props, options) {
  const page = await openScene('Backdrop', props, options);
  await page.locator('header [data-part=head]').first().waitFor({ state: 'attached' });
  return page;
}
const show = (page, props) => page.evaluate((props) => window.show(props), props);
const expectStatus = (page, status) =>
  expect.poll(() => backdropOf(page).getAttribute('data-status')).toBe(status);
const backdropOf = (page) => page.locator('header [data-part=game]');
const headOf = (page) => partOf(page, 'head').boundingBox();

async function expectToMove(page) {
  const before = await headOf(page);
  await expect.poll(() => headOf(page)).not.toEqual(before);
}

it.each([
  ['a height', { parent: { height: 320 } }],
  ['only its content', {}],
  ['a min-height', { parent: { minHeight: 400 } }],
  ['padding, as a flex box', { parent: { display: 'flex', padding: 40, width: 500 } }],
  ['a place of its own', { parent: { position: 'fixed', inset: 30 } }],
  ['a wrapper that has no box', { wrapper: { display: 'contents' } }],
  ['almost no room', { parent: { width: 40, height: 20 } }],
])('fills a parent with %s, and leaves its size alone', async (_, props) => {
  const page = await open(props);
  const parent = await page.locator('header').boundingBox();
  expect(await backdropOf(page).boundingBox()).toEqual(parent);
  const board = await partOf(page, 'board').boundingBox();
  expect(Math.min(board.width - parent.width, board.height - parent.height)).toBeCloseTo(0, 0);

  const style = await page.locator('header').getAttribute('style');
  await show(page, { ...props, isGone: true });
  await backdropOf(page).waitFor({ state: 'detached' });
  expect(await page.locator('header').boundingBox()).toEqual(parent);
  expect(style).toContain('isolation');
  expect(await page.locator('header').getAttribute('style')).not.toMatch(/isolation|relative/);
});

it("lies over its parent's background, and behind its content", async () => {
  // Pointer events are turned on only so that the browser says what lies where.
  const page = await open({ style: { pointerEvents: 'auto' } });
  const stack = await page.evaluate(() =>
    document.elementsFromPoint(100, 100).map((it) => it.dataset.part ?? it.localName),
  );
  expect(stack.filter((name) => ['h1', 'game', 'header'].includes(name))).toEqual([
    'h1',
    'game',
    'header',
  ]);
});

it('fits its grid to the parent, follows a resize, and plays on', async () => {
  const page = await open({ parent: { height: 320 } });
  expect(await gridOf(page)).toEqual([40, 10]);
  await page.setViewportSize({ width: 640, height: 720 });
  await expect.poll(() => gridOf(page)).toEqual([20, 10]);
  await expectToMove(page);
});

it('takes no focus, clicks or keys, and says nothing to a screen reader', async () => {
  const page = await open({ parent: { height: 400 } });
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('After');
  expect(await page.evaluate(() => document.elementFromPoint(100, 350).localName)).toBe('header');
  expect(await page.locator('header').ariaSnapshot()).toBe(
    '- banner:\n  - heading "Heading" [level=1]',
  );
  await page.keyboard.press('p');
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expectStatus(page, 'running');
});

it('rests out of view', async () => {
  const page = await open();
  await page.evaluate(() => scrollTo(0, 1000));
  await expectStatus(page, 'paused');
  await page.evaluate(() => scrollTo(0, 0));
  await expectStatus(page, 'running');
  await expectToMove(page);
});

it('holds still while it is paused, through a resize too', async () => {
  const page = await open({ paused: true });
  await expectStatus(page, 'paused');
  await page.setViewportSize({ width: 640, height: 720 });
  await expect.poll(() => gridOf(page)).toEqual([20, 6]);
  await expectStatus(page, 'paused');
  await show(page, { paused: false });
  await expectStatus(page, 'running');
  await expectToMove(page);
});

it('is a still picture under reduced motion, for as long as that is asked for', async () => {
  const page = await open({}, { reducedMotion: 'reduce' });
  await expectStatus(page, 'paused');
  const countAnimations = (backdrop) =>
    backdrop.getAnimations({ subtree: true }).filter((it) => it.playState === 'running').length;
  await expect.poll(() => backdropOf(page).evaluate(countAnimations)).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expectStatus(page, 'running');
});

it('has nothing that still moves while it is paused', async () => {
  const page = await open();
  await expectToMove(page);
  await show(page, { paused: true });
  const moving = (backdrop) =>
    backdrop
      .getAnimations({ subtree: true })
      .filter((it) => it.playState === 'running')
      .map((it) => it.animationName);
  await expect.poll(() => backdropOf(page).evaluate(moving)).toEqual([]);
});
