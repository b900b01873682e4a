// What tests ask of a Playwright page. Its locators reach into an open shadow root.
import { expect } from 'vitest';

export const partOf = (page, name) => page.locator(`[data-part=${name}]`).first();

export const expectStatus = (page, status) =>
  expect.poll(() => partOf(page, 'game').getAttribute('data-status')).toBe(status);

export const expectText = (locator, text) => expect.poll(() => locator.innerText()).toMatch(text);

/** The board's columns and rows. */
export const gridOf = (page) =>
  partOf(page, 'board').evaluate((board) => {
    const { gridTemplateColumns, gridTemplateRows } = getComputedStyle(board);
    return [gridTemplateColumns, gridTemplateRows].map((tracks) => tracks.split(' ').length);
  });

/** Starts or resumes with a key, once the page has hydrated. */
export async function steer(page, key) {
  await partOf(page, 'head').waitFor({ state: 'attached' });
  await partOf(page, 'board').press(key);
}
