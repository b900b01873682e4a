// What a reader copies must work with the package as it is published.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it, vi } from 'vitest';
import { installApp, pack, run } from '../package/apps.js';
import {
  browser,
  docsPages,
  HOME,
  isTool,
  stories,
  visit,
  visitOnce,
  WALK_START,
} from './harness.js';

const RENDERS = `
  import { createElement } from 'react';
  import { renderToString } from 'react-dom/server';
  import { expect, it, vi } from 'vitest';
  const files = import.meta.glob('./*--*.tsx', { eager: true });
  it.each(Object.entries(files))('%s', (_, { Example }) => {
    expect(renderToString(createElement(Example))).toContain('data-part="game"');
  });`;

const PLAYGROUND =
  '/story/tools--playground&globals=language:zh-CN&args=width:9;height:6;walls:xxx-x;theme:neon;modes[0]:lives;count:5';

const isHtml = (code) => code.startsWith('<');

/** The code of each story, by its id. */
const copied = {};
let app;

beforeAll(async () => {
  const reader = await visit(WALK_START);
  await reader.openTab('Code');
  let last = '';
  for (const story of stories.filter((one) => !isTool(one))) {
    await reader.goTo(story);
    // Until its own code is ready, the panel has the last story's, or this story's source.
    copied[story.id] = last = await vi.waitUntil(async () => {
      const code = await reader.code();
      return code !== last && /^(import|<!--)/.test(code) && code;
    }, 20_000);
  }
  await reader.page.close();

  const { page, canvas } = await visit(PLAYGROUND);
  for (const language of ['tsx', 'html']) {
    copied[`playground--${language}`] = await canvas
      .locator(`[data-language=${language}]`)
      .textContent();
  }
  await page.goto(HOME);
  copied.welcome = await canvas.locator('[data-language=tsx]').textContent();
  await page.close();

  app = installApp('vite', pack());
  const folder = join(app, 'snippets');
  mkdirSync(folder);
  writeFileSync(join(folder, 'renders.test.js'), RENDERS);
  for (const [id, code] of Object.entries(copied)) {
    if (!isHtml(code)) writeFileSync(join(folder, `${id}.tsx`), code);
  }
});

it('compiles the code of every story', () => void run(app, 'npx', 'tsc'));

it('renders a game from the code of every story', () =>
  void run(app, 'npx', 'vitest', 'run', 'snippets'));

it('has the code of a recipe for a reader who has opened nothing else', async () => {
  const reader = await visitOnce('/story/recipes--hero-backdrop');
  await reader.openTab('Code');
  await expect.poll(reader.code).toBe(copied['recipes--hero-backdrop']);
});

it('gives no two stories of a page the same code', () => {
  const seen = new Map();
  for (const { id, title } of stories.filter((one) => !isTool(one))) {
    expect(seen.get(title + copied[id]), id).toBeUndefined();
    seen.set(title + copied[id], id);
  }
});

it.each([
  ['script-tag--script-tag', { columns: '15', look: 'auto', lang: 'en', lives: 3 }],
  ['playground--html', { columns: '9', look: 'neon', lang: 'zh-CN', lives: 5 }],
])('shows the game of %s in a plain page', async (id, { lives, ...wanted }) => {
  const page = await browser.newPage();
  await page.route('**/plain.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: copied[id] }),
  );
  await page.route('**/snake-game.js', (route) =>
    route.fulfill({ path: join(app, 'node_modules/react-snake-kit/dist/snake-game.js') }),
  );
  await page.goto(`${HOME}plain.html`);
  const shown = await page.locator('[data-part=game]').evaluate((game) => ({
    columns: getComputedStyle(game.querySelector('[data-part=board]')).getPropertyValue(
      '--_columns',
    ),
    look: game.dataset.look,
    lang: game.lang,
  }));
  expect(shown).toEqual(wanted);
  expect(await page.locator('[data-part=panel]').textContent()).toContain(lives);
  await page.close();
});

it("has the same code under Show code on each part's page", async () => {
  const reader = await visitOnce('/docs/welcome--docs');
  for (const part of docsPages.filter(({ title }) => title.startsWith('Parts/'))) {
    await reader.goTo(part);
    const own = stories.filter(({ title }) => title === part.title);
    for (const { id } of own) {
      const block = reader.canvas
        .locator(`[id="anchor--${id}"], [id="anchor--primary--${id}"]`)
        .first();
      await block.getByText('Show code').click();
      await expect
        .poll(() => block.locator('pre').first().textContent(), { message: id })
        .toBe(copied[id]);
    }
  }
});
