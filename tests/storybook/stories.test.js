import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import {
  isTool,
  PHONE,
  PHONE_ON_ITS_SIDE,
  stories,
  visit,
  visitOnce,
  WALK_START,
} from './harness.js';

const listed = stories.filter(({ tags }) => tags.includes('dev'));
const inGroup = (title) => stories.filter((story) => story.title === title);

/** How far the page and a game's board or main button reach beyond the canvas, in pixels. */
function overhang(body, isWholeGameWanted) {
  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
  const wanted = isWholeGameWanted ? '[data-part=game]:not([aria-hidden])' : 'none';
  const bottoms = [...body.querySelectorAll(wanted)].map(
    (one) => one.getBoundingClientRect().bottom,
  );
  return {
    right: scrollWidth - clientWidth,
    bottom: Math.round(Math.max(clientHeight, ...bottoms) - clientHeight),
  };
}

/** One reader who walks through the stories of a `describe`. */
function walker(options) {
  const walk = {};
  beforeAll(async () => void Object.assign(walk, await visit(WALK_START, options)));
  afterAll(() => walk.page.close());
  return walk;
}

describe('at 1280 × 800', () => {
  const reader = walker();

  it.each(listed)('$id renders, fits, passes axe and has working controls', async (story) => {
    await reader.goTo(story);
    await reader.part('game').waitFor({ state: 'attached' });
    expect(await reader.inCanvas(overhang, !isTool(story))).toEqual({ right: 0, bottom: 0 });
    expect(await reader.violations()).toEqual([]);
    expect(reader.errors.splice(0)).toEqual([]);
    expect(story.tags).not.toContain('play-fn');
    if (isTool(story)) return;
    await reader.control('messages').waitFor();
    expect(await reader.panel.textContent()).not.toMatch(/Set object|no controls/);
  });
});

describe.each([PHONE, PHONE_ON_ITS_SIDE])('at $width × $height', (viewport) => {
  const reader = walker({ viewport });
  const games = [...inGroup('Play'), ...inGroup('Presets'), ...inGroup('Script tag')];

  it.each(games)('$id has a whole board to play on', async (story) => {
    await reader.goTo(story);
    const board = await reader.part('board').boundingBox();
    expect(Math.min(board.width, board.height)).toBeGreaterThan(170);
    expect(await reader.inCanvas(overhang, true)).toEqual({ right: 0, bottom: 0 });
  });

  it.each([...listed.filter(isTool), ...inGroup('Recipes')])(
    '$id does not scroll sideways',
    async (story) => {
      await reader.goTo(story);
      expect((await reader.inCanvas(overhang, false)).right).toBe(0);
    },
  );
});

describe('a story that people play', () => {
  const reader = walker();

  it.each([...inGroup('Play'), ...inGroup('Presets'), ...inGroup('Modes')])(
    '$id waits for them, and then plays',
    async (story) => {
      await reader.goTo(story);
      expect(await reader.status()).toBe('ready');
      await reader.part('board').focus();
      // A preset may have screens to pass first.
      for (let presses = 0; presses < 3 && (await reader.status()) === 'ready'; presses++) {
        await reader.page.keyboard.press('Space');
      }
      expect(await reader.status()).toBe('running');
    },
  );
});

describe('a state', () => {
  const reader = walker();
  const SHOWS = {
    ready: ['ready', /Ready\?/],
    'lead-in': ['running', /Get ready/],
    running: ['running', /Score\D*6/],
    'just-ate': ['running', /Score\D*6/],
    paused: ['paused', /Paused/],
    'hit-a-wall': ['over', /hit a wall/],
    'hit-itself': ['over', /yourself/],
    quit: ['over', /You quit/],
    'life-lost': ['running', /Lives\D*2.*Get ready|Get ready.*Lives\D*2/s],
    'time-up': ['over', /Time is up/],
    'new-record': ['over', /New record/],
    won: ['won', /You win/],
    'one-of-two-wins': ['over', /Player 2 wins/],
    draw: ['over', /draw/],
  };

  it.each(inGroup('States'))('$id shows what it says, whatever is pressed', async (story) => {
    const [status, text] = SHOWS[story.id.replace('states--', '')];
    await reader.goTo(story);
    const game = reader.part('game');
    await reader.part('board').click({ position: { x: 5, y: 5 } });
    for (const key of ['Space', 'ArrowUp', 'r']) await reader.page.keyboard.press(key);
    for (const button of await game.getByRole('button').all()) await button.click({ force: true });
    await game.locator('summary').click();
    expect(await reader.status()).toBe(status);
    expect(await game.innerText()).toMatch(text);
  });

  it('holds the lead-in, however long it is looked at', async () => {
    const { page, part } = await visitOnce('/story/states--lead-in');
    await page.clock.install();
    await page.reload();
    await part('leadIn').waitFor();
    await page.clock.runFor(5000);
    expect(await part('leadIn').count()).toBe(1);
  });
});

it('has a story for each mode, preset and theme of the package', async () => {
  const [main, modes] = await Promise.all([
    import('react-snake-kit'),
    import('react-snake-kit/modes'),
  ]);
  const namesIn = (entry, test) => Object.keys(entry).filter((name) => test(entry[name]));
  const exported = (title) => inGroup(title).map(({ exportName }) => exportName.toLowerCase());
  const lower = (names) => expect.arrayContaining(names.map((name) => name.toLowerCase()));
  expect(exported('Modes')).toEqual(
    lower(namesIn(modes, (value) => value.name === modes.lives.name)),
  );
  expect(exported('Presets')).toEqual(lower(namesIn(main, (value) => value.rules)));
  expect(exported('Themes')).toEqual(lower(namesIn(main, (value) => value.accent)));
});

describe('the toolbar', () => {
  const reader = walker();
  beforeAll(async () => {
    await reader.chooseInToolbar('Theme', 'dark');
    await reader.chooseInToolbar('Language', '简体中文');
  });

  it.each([...inGroup('Recipes'), ...inGroup('Script tag')])('reaches $id', async (story) => {
    await reader.goTo(story);
    await expect.poll(() => reader.part('game').getAttribute('data-look')).toBe('dark');
    expect(await reader.part('game').getAttribute('lang')).toBe('zh-CN');
  });
});
