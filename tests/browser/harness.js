import { join } from 'node:path';
import { chromium } from 'playwright';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchOptions } from '../support/chromium.js';
import { servePage } from '../support/serve.js';

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

let server;
let browser;
const errors = [];

beforeAll(async () => {
  server = await servePage(join(import.meta.dirname, 'page'));
  browser = await chromium.launch(launchOptions);
});
afterAll(() => Promise.all([browser.close(), server.close()]));
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(errors.splice(0)).toEqual([]);
});

/** A tab with the built package loaded. `body` replaces the page's markup, and must hold a #root. */
export async function open({ body, context, ...contextOptions } = {}) {
  const page = await (context ?? (await browser.newContext(contextOptions))).newPage();
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(server.url);
  if (body) await page.evaluate((html) => (document.body.innerHTML = html), body);
  return page;
}

export const show = (page, options, props) =>
  page.evaluate((args) => window.show(...args), [options, props]);
export const game = (page) => page.evaluate(() => window.game());
export const part = (page, name) => page.locator(`[data-part=${name}]`);
export const expectStatus = (page, status) =>
  expect.poll(async () => (await game(page)).status).toBe(status);

/** The colours on screen, as [r, g, b], at points given in cells from the centre of the first one. */
export async function coloursAt(page, points) {
  const { width, height } = (await game(page)).rules;
  const box = await part(page, 'board').boundingBox();
  const pixels = points.map(({ x, y }) => [
    box.x + ((x + 0.5) * box.width) / width,
    box.y + ((y + 0.5) * box.height) / height,
  ]);
  const png = (await page.screenshot()).toString('base64');
  return page.evaluate(
    async ([png, pixels]) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]),
      );
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d', {
        willReadFrequently: true,
      });
      canvas.drawImage(image, 0, 0);
      return pixels.map(([x, y]) => [
        ...canvas.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data.slice(0, 3),
      ]);
    },
    [png, pixels],
  );
}

/** WCAG's contrast ratio of two [r, g, b] colours. */
export function contrast(...colours) {
  const linear = (byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
  const lights = colours.map(
    ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05,
  );
  return Math.max(...lights) / Math.min(...lights);
}
