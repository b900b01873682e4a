import { describe, expect, it } from 'vitest';
import { coloursAt, open, part, show } from './harness.js';
import { cells, centreOf, freezeAt, play } from './probes.js';

const lying = (food) => ({
  rules: { width: 8, height: 8, tickMs: 1000 },
  position: {
    snake: cells([3, 3], [2, 3], [1, 3], [0, 3]),
    direction: 'right',
    food: cells(...food),
  },
});
const MANUAL = { clock: 'manual', overlay: null };

/** How far down the pupils are from the eyes, in pixels, in the very next frame. */
const gaze = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const [pupils, eyes] = ['pupils', 'eyes'].map((name) =>
      document.querySelector(`.rsk-${name}`).getBoundingClientRect(),
    );
    return Math.round(pupils.y - eyes.y);
  });

const animationNames = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    return [
      ...new Set(document.getAnimations().map(({ animationName, id }) => animationName ?? id)),
    ]
      .filter(Boolean)
      .sort();
  });

it('watches the food, and answers a key before the turn is taken', async () => {
  const page = await open();
  await show(page, lying([[6, 6]]), MANUAL);
  await play(page, 'start');
  expect(await gaze(page)).toBeGreaterThan(0);
  await play(page, 'up');
  expect(await gaze(page)).toBeLessThan(0);
});

it('opens its mouth near food, and is dazed by a crash but not by a quit', async () => {
  const page = await open();
  await show(page, lying([[6, 3]]), MANUAL);
  const moods = [];
  for (const words of ['start', 'tick', 'up tick', 'tick tick tick', 'restart start quit']) {
    await play(page, words);
    moods.push(await part(page, 'head').getAttribute('data-mood'));
  }
  expect(moods).toEqual(['calm', 'hungry', 'calm', 'dazed', 'calm']);
});

it('keeps its mouth open when a key comes in the middle of a bite', async () => {
  const page = await open();
  await show(page, { ...lying([[4, 3]]), seed: 1 }, MANUAL);
  await play(page, 'start tick up');
  expect(await part(page, 'head').getAttribute('data-mood')).toBe('hungry');
});

it('leaves a food until the drawn head is there, and lets the points rise from it', async () => {
  const page = await open();
  await show(page, lying([[4, 3]]), MANUAL);
  await play(page, 'start tick');
  await freezeAt(page, 0);
  expect(await part(page, 'points').textContent()).toBe('+1');
  expect(await centreOf(page, part(page, 'bite'))).toEqual([4, 3]);
  const isAppleAt = async (time) => {
    await freezeAt(page, time);
    const [[red, green]] = await coloursAt(page, cells([4.25, 3.1]));
    return red > 150 && green < 100;
  };
  expect([await isAppleAt(300), await isAppleAt(1700)]).toEqual([true, false]);
});

describe('flourishes', () => {
  it('mark a meal, a crash and a record, and are then over', async () => {
    const page = await open();
    await show(page, { ...lying([[4, 3]]), rules: { width: 5, height: 8 } }, { clock: 'manual' });
    await play(page, 'start tick');
    expect(await animationNames(page)).toEqual(
      expect.arrayContaining(['lids', 'tongue', 'rsk-digest', 'rsk-rise']),
    );
    await play(page, 'tick');
    expect(await animationNames(page)).toEqual(
      expect.arrayContaining(['rsk-celebrate', 'rsk-recoil']),
    );
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  });

  it.each([
    ['a pause', (page) => play(page, 'pause')],
    ['a wish for reduced motion', (page) => page.emulateMedia({ reducedMotion: 'reduce' })],
  ])('include blinking, until %s', async (_, stop) => {
    const page = await open();
    await show(page, lying([[6, 6]]), MANUAL);
    await play(page, 'start');
    await expect.poll(() => animationNames(page)).toEqual(['lids', 'tongue']);
    await stop(page);
    await expect.poll(() => animationNames(page)).toEqual([]);
  });

  it('let a new food pop up, and leave it whole when the round is paused', async () => {
    const page = await open();
    await show(page, lying([[4, 3]]), MANUAL);
    const food = page.locator('[data-part=items] [data-part=food]');
    const width = async () => (await food.boundingBox()).width;
    const whole = await width();
    await play(page, 'start tick');
    await freezeAt(page, 20);
    expect(await width()).toBeLessThan(whole / 2);
    await play(page, 'pause');
    expect(await width()).toBeCloseTo(whole);
  });

  it.each([
    [63, 1],
    [64, 0],
  ])('among %i foods, mark a meal %i times', async (foodCount, marks) => {
    const page = await open();
    await show(page, { ...lying([[4, 3]]), rules: { foodCount, tickMs: 1000 } }, MANUAL);
    await play(page, 'start tick');
    await freezeAt(page, 0);
    expect(await part(page, 'points').count()).toBe(marks);
  });

  it('leave the hidden tongue of a snake of blocks alone', async () => {
    const page = await open();
    await show(page, lying([[6, 6]]), { ...MANUAL, theme: { blocks: true } });
    await play(page, 'start');
    expect(await animationNames(page)).toEqual([]);
  });

  it('are all stilled by reduced motion', async () => {
    const page = await open({ reducedMotion: 'reduce' });
    await show(page, { ...lying([[4, 3]]), rules: { width: 5, height: 8, tickMs: 9000 } });
    await page.evaluate(() => window.store.getState().send('start'));
    await part(page, 'leadIn').waitFor();
    for (const words of ['faster', 'tick', 'tick']) {
      await play(page, words);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect(await page.evaluate(() => document.getAnimations().length), words).toBe(0);
    }
  });
});

describe("a host's pictures", () => {
  const showPictures = (page, options) =>
    page.evaluate((options) => {
      const tag = (name) =>
        window.createElement('i', { className: name, style: { width: '100%', height: '100%' } });
      const pictures = {
        head: tag('head'),
        tail: tag('tail'),
        body: ({ index }) => `b${index}`,
        wall: '🌳',
        food: '🍩',
      };
      window.show(options, { clock: 'manual', overlay: null, pictures });
    }, options);
  const bodies = (page) =>
    part(page, 'body').evaluateAll((all) =>
      all.map(({ textContent, style }) => `${textContent} ${style.gridArea}`),
    );

  it('keep the body on its cells, each piece with the number that it was laid with', async () => {
    const page = await open();
    await showPictures(page, lying([[5, 3]]));
    await expect.poll(() => bodies(page)).toEqual(['b1 4 / 2', 'b2 4 / 3']);
    await play(page, 'start tick tick');
    await expect.poll(() => bodies(page)).toEqual(['b2 4 / 3', 'b3 4 / 4', 'b4 4 / 5']);
  });

  it('glide, and are on both sides of a wrapped edge', async () => {
    const page = await open();
    const position = { snake: cells([4, 1], [3, 1], [2, 1]), direction: 'right', food: [] };
    await showPictures(page, {
      rules: { width: 5, height: 5, edges: 'wrap', tickMs: 1000 },
      position,
    });
    await play(page, 'start tick');
    await freezeAt(page, 500);
    const heads = await Promise.all(
      (await page.locator('.head').all()).map((head) => centreOf(page, head)),
    );
    expect([...heads, await centreOf(page, page.locator('.tail').first())]).toEqual([
      [-0.5, 1],
      [4.5, 1],
      [2.5, 1],
    ]);
  });

  it('stand on each cell of wall, on the food and beside the score', async () => {
    const page = await open();
    await showPictures(page, { rules: { maze: ['###...', '......', '......', '......'] } });
    expect(await part(page, 'wall').allTextContents()).toEqual(['🌳', '🌳', '🌳']);
    expect(await page.getByText('🍩').count()).toBe(2);
  });
});

it('shows in the dark only what is near the head or a food, until the round is over', async () => {
  const page = await open({ reducedMotion: 'reduce' });
  await page.evaluate(
    (position) =>
      window.show(
        { modes: [window.modes.darkness()], position },
        { clock: 'manual', overlay: null },
      ),
    { snake: cells([2, 2], [1, 2]), direction: 'right', food: cells([17, 17]) },
  );
  const lit = async () =>
    (await coloursAt(page, cells([2, 3], [16, 17], [10, 3], [3, 15]))).map(([red]) => red > 100);
  expect(await lit()).toEqual([true, true, false, false]);
  await play(page, 'start' + ' tick'.repeat(8));
  expect(await lit()).toEqual([false, true, true, false]);
  await play(page, 'quit');
  expect(await lit()).toEqual([true, true, true, true]);
});
