import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { docsPages, HOME, PHONE, placeOf, stories, visitOnce } from './harness.js';

const guides = docsPages.filter(({ title }) => title.startsWith('Guides/'));

it('has a guide for every page in docs/', () => {
  const pages = readdirSync(join(import.meta.dirname, '../../docs')).filter((name) =>
    name.endsWith('.md'),
  );
  expect(guides.map(({ id }) => id).sort()).toEqual(
    pages.map((name) => `guides-${name.replace('.md', '')}--docs`).sort(),
  );
});

it('fits every page on a phone, with its images, and with links that lead somewhere', async () => {
  const reader = await visitOnce('/docs/welcome--docs', { viewport: PHONE });
  const places = new Set(stories.map(placeOf));
  const links = [];
  for (const entry of docsPages) {
    await reader.goTo(entry);
    const found = await reader.inCanvas(async (body) => {
      const all = (selector) => [...body.querySelectorAll(selector)];
      await Promise.all(all('.guide img').map((image) => image.decode()));
      return {
        overhang: document.documentElement.scrollWidth - document.documentElement.clientWidth,
        anchors: all('[id]').map(({ id }) => `#${id}`),
        links: all('a[target=_top]').map(({ href }) => href),
      };
    });
    expect.soft(found.overhang, entry.id).toBe(0);
    for (const anchor of ['', ...found.anchors]) places.add(placeOf(entry) + anchor);
    links.push(...found.links.map((href) => [entry.id, href.replace(`${HOME}?path=`, '')]));
  }
  expect(links.length).toBeGreaterThan(40);
  expect(links.filter(([, place]) => !places.has(place))).toEqual([]);
  expect(await reader.inCanvas(() => innerWidth)).toBe(PHONE.width);
});

it("follows a guide's link in this tab and in a new one", async () => {
  const { page, canvas } = await visitOnce('/docs/guides-modes--docs');
  const link = canvas.locator('.guide a[href$="guides-rules--docs"]').first();
  const friend = await visitOnce(await link.evaluate(({ href }) => href));
  await link.click();
  await page.waitForURL(/guides-rules/);
  for (const frame of [canvas, friend.canvas])
    await frame.locator('h1', { hasText: 'Rules' }).waitFor();
});

it("scrolls to the heading that a guide's link names", async () => {
  const { canvas } = await visitOnce('/docs/guides-modes--docs');
  await canvas.locator('.guide td a[href$="#darkness"]').click();
  const top = () => canvas.locator('#darkness').evaluate((one) => one.getBoundingClientRect().top);
  await expect.poll(top).toBeLessThan(400);
});

it("lists a part's real props, with their comments", async () => {
  const { canvas } = await visitOnce('/docs/parts-snakegame--docs');
  await canvas.locator('tr', { hasText: 'onGameOver' }).getByText('A round was lost').waitFor();
});
