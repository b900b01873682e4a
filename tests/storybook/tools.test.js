import { describe, expect, it } from 'vitest';
import { HOME, visitOnce } from './harness.js';

const codeIn = ({ canvas }, language) =>
  canvas.locator(`[data-language=${language}]`).textContent();

describe('the front page', () => {
  it('comes first, passes axe, plays, and leads to a story', async () => {
    const reader = await visitOnce(HOME);
    expect(await reader.violations()).toEqual([]);
    await reader.button('Start').click();
    expect(await reader.status()).toBe('running');
    await reader.canvas.getByRole('link', { name: /^Portals/ }).click();
    await reader.page.waitForURL(/modes--portals/);
  });

  it('plays the games of its gallery until they are paused', async () => {
    const { canvas, button } = await visitOnce(HOME, { reducedMotion: 'no-preference' });
    const exhibit = canvas.locator('.exhibit [data-part=game]').first();
    await exhibit.scrollIntoViewIfNeeded();
    await expect.poll(() => exhibit.getAttribute('data-status')).toBe('running');
    await button('Pause all').click();
    await expect.poll(() => exhibit.getAttribute('data-status')).toBe('paused');
  });
});

describe('the playground', () => {
  const PLACE = '/story/tools--playground&args=width:8;height:6;tickMs:50';

  it('draws a maze by pointer and keys, and keeps it in the code and the address', async () => {
    const reader = await visitOnce(PLACE);
    const { page, canvas, button } = reader;
    await button('Draw a maze').click();
    const editor = canvas.getByRole('application', { name: 'Maze editor' });
    const { x, y, width } = await editor.boundingBox();
    await page.mouse.move(x + 5, y + 5);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.45, y + 5);
    await page.mouse.up();
    for (const key of ['ArrowDown', 'Space']) await editor.press(key);
    expect(await reader.violations()).toEqual([]);
    await expect.poll(() => page.url()).toContain('xxxxoooo-oooxoooo');
    for (const one of [reader, await visitOnce(page.url())]) {
      await expect.poll(() => codeIn(one, 'tsx')).toMatch(/'####\.{4}',\s+'\.{3}#\.{4}'/);
      expect(await codeIn(one, 'html')).toContain('"####...."');
    }
  });

  it('shows the replay of the round that was played, and copies its code', async () => {
    const reader = await visitOnce(PLACE);
    await reader.button('Portals').click();
    await reader.button('Time limit').click();
    await reader.canvas.getByLabel('Seconds').fill('1');
    await reader.button('Start').click();
    await reader.button('Replay').click();
    await reader.canvas.getByRole('slider').waitFor();
    await expect.poll(reader.status).toBe('over');
    await reader.button('Copy').click();
    await reader.button('Copied').waitFor();
    const copied = await reader.page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toContain('timeLimit({ seconds: 1 })');
  });

  it("shows a preset's rules, and writes only those that were changed", async () => {
    const reader = await visitOnce('/story/tools--playground');
    await reader.canvas.getByLabel('Preset').selectOption('terminal');
    const columns = reader.canvas.getByLabel('Columns');
    expect(await columns.inputValue()).toBe('27');
    await columns.fill('20');
    await expect
      .poll(() => codeIn(reader, 'tsx'))
      .toMatch(/preset={terminal}\s+rules={{ width: 20 }}/);
  });

  it('says why a choice is refused, offers no code for it, and recovers', async () => {
    const { canvas, part } = await visitOnce(PLACE);
    await canvas.getByLabel('Columns').fill('2');
    expect(await canvas.getByRole('alert').textContent()).toContain('rules.width');
    expect(await canvas.locator('[data-language]').count()).toBe(0);
    await canvas.getByLabel('Columns').fill('9');
    await part('board').waitFor();
  });
});

describe('the theme builder', () => {
  it('measures contrast, and keeps the colours in the CSS and the address', async () => {
    const reader = await visitOnce('/story/tools--theme-builder');
    const { canvas, page } = reader;
    const text = () => canvas.locator('.contrasts li').first().textContent();
    await canvas.getByLabel('Text', { exact: true }).fill('#000000');
    await expect.poll(text).toBe('Text21.0 passes');
    // #777 on white is the well-known grey that just fails, at 4.48.
    await canvas.getByLabel('Text', { exact: true }).fill('#777777');
    await expect.poll(text).toBe('Text4.4 needs 4.5');
    expect(await canvas.getByText('Too little contrast').textContent()).toContain(': Text');
    await canvas.getByLabel('Food', { exact: true }).fill('#aa0011');
    await expect.poll(() => page.url()).toContain('aa0011');
    const css = await codeIn(await visitOnce(page.url()), 'css');
    expect(css).toMatch(/--snake-text: #777777;.*--snake-food: #aa0011;/s);
  });
});

it("shows the tokens of the toolbar's theme as plain values", async () => {
  const reader = await visitOnce('/story/tools--tokens');
  const values = () => reader.canvas.locator('.tokens > li > code').allTextContents();
  await expect
    .poll(async () => (await values()).join(' '))
    .toMatch(/^(#[\da-f]{6} ){14}system-ui.* 12px 480px$/);
  await reader.chooseInToolbar('Theme', 'highContrast');
  await expect
    .poll(async () => (await values()).slice(0, 3))
    .toEqual(['#ffe600', '#000000', '#ffffff']);
});
