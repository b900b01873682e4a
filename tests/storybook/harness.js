// Serves the built Storybook on loopback, and visits it as a reader does.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { preview } from 'vite';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchOptions } from '../support/chromium.js';

const outDir = join(import.meta.dirname, '../../storybook-static');
const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

const entries = Object.values(JSON.parse(readFileSync(join(outDir, 'index.json'), 'utf8')).entries);
export const docsPages = entries.filter(({ type }) => type === 'docs');
export const stories = entries.filter(({ type }) => type === 'story');
export const isTool = ({ tags }) => tags.includes('tool');
export const placeOf = ({ type, id }) => `/${type}/${id}`;

/** Without the accessibility panel's own run of axe after each story, which only takes time here. */
export const WALK_START = '/story/play--play&globals=a11y.manual:!true';

const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640 };
export const PHONE_ON_ITS_SIDE = { width: 640, height: 360 };

const server = await preview({
  configFile: false,
  appType: 'mpa',
  build: { outDir },
  preview: { host: '127.0.0.1', port: 0 },
});
export const [HOME] = server.resolvedUrls.local;
export const browser = await chromium.launch(launchOptions);

afterAll(async () => {
  await browser.close();
  await server.close();
});

/** Opens a place or a whole address in a browser that has never been there. */
export async function visit(place, { viewport = DESKTOP, ...options } = {}) {
  const isPhone = viewport !== DESKTOP;
  const page = await browser.newPage({
    viewport,
    hasTouch: isPhone,
    isMobile: isPhone,
    // Storybook waits for a story's animations, and axe would measure a card that is fading in.
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  page.setDefaultTimeout(20_000);
  const errors = [];
  page.on('pageerror', ({ stack }) => errors.push(stack));
  page.on('response', (response) => {
    if (response.status() === 404 && !response.url().endsWith('.ico')) errors.push(response.url());
  });
  const canvas = page.frameLocator('#storybook-preview-iframe');
  const panel = page.locator('#storybook-panel-root');
  const inCanvas = (look, given) => canvas.locator('body').evaluate(look, given);
  await page.goto(place.startsWith('/') ? `${HOME}?path=${place}` : place);
  await canvas.locator('.host-page, .guide').first().waitFor();

  return {
    page,
    canvas,
    panel,
    errors,
    inCanvas,
    part: (name) => canvas.locator(`[data-part=${name}]`).first(),
    button: (name) => canvas.getByRole('button', { name, exact: true }).first(),
    control: (name) =>
      panel.locator('tr', { has: page.locator('td:first-child').getByText(name, { exact: true }) }),
    openTab: (name) => page.getByRole('tab', { name }).click(),
    status: () => canvas.locator('[data-part=game]').first().getAttribute('data-status'),
    code: () => panel.locator('pre').first().textContent(),

    /** Moves on without a reload, as the sidebar does. */
    async goTo(entry) {
      if (page.url().includes(placeOf(entry))) return;
      await page.evaluate(
        ([place, event]) =>
          new Promise((resolve) => {
            window.__STORYBOOK_ADDONS_CHANNEL__.once(event, () => resolve());
            window.__STORYBOOK_ADDONS_CHANNEL__.emit('navigateUrl', `?path=${place}`);
          }),
        [placeOf(entry), entry.type === 'docs' ? 'docsRendered' : 'storyFinished'],
      );
    },

    async chooseInToolbar(menu, option) {
      await page
        .getByRole('toolbar')
        .getByRole('button', { name: new RegExp(`^${menu}`) })
        .first()
        .click();
      await page.getByRole('listbox').locator('li', { hasText: option }).click();
    },

    /** What axe finds against WCAG 2.2 AA in our part of the page. */
    async violations(within = '.host-page') {
      const frame = page.frames().find((one) => one.url().includes('iframe.html'));
      if (!(await frame.evaluate(() => 'ownAxe' in window))) {
        // The accessibility panel has an axe of its own, which may be running.
        await frame.evaluate(
          `{ const module = { exports: {} }; ${readFileSync(AXE, 'utf8')}; window.ownAxe = module.exports; } 0`,
        );
      }
      return frame.evaluate(async (selector) => {
        const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
        const { violations } = await window.ownAxe.run(selector, { runOnly });
        return violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`),
        );
      }, within);
    },
  };
}

/** A visit that ends with the test. */
export async function visitOnce(place, options) {
  const reader = await visit(place, options);
  onTestFinished(async () => {
    await reader.page.close();
    expect(reader.errors).toEqual([]);
  });
  return reader;
}
