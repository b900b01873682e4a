import { describe, expect, it } from 'vitest';
import { coloursAt, contrast, open, part, show } from './harness.js';

/** Each token as [r, g, b], as the browser resolves it inside the game. */
const tokenColours = (page) =>
  part(page, 'board').evaluate((board) => {
    const canvas = new OffscreenCanvas(1, 1).getContext('2d');
    const probe = board.appendChild(document.createElement('i'));
    const names = [
      'accent',
      'surface',
      'text',
      'board',
      'checker',
      'wall',
      'body',
      'head',
      'food',
      'bonus',
    ];
    return Object.fromEntries(
      names.map((name) => {
        probe.style.color = `var(--_${name})`;
        canvas.fillStyle = getComputedStyle(probe).color;
        canvas.fillRect(0, 0, 1, 1);
        return [name, [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)]];
      }),
    );
  });

it.each([
  ...['light', 'dark', 'highContrast', 'lcd'].map((theme) => [theme, {}, { theme }]),
  ...['desktop', 'terminal', 'bricks', 'glyphs', 'arcade'].map((preset) => [
    preset,
    { preset },
    {},
  ]),
])('%s meets WCAG AA contrast', async (_, options, props) => {
  const page = await open();
  await show(page, options, props);
  const colours = await tokenColours(page);
  const below = (least, fronts, backs) =>
    fronts.flatMap((front) =>
      backs
        .filter((back) => contrast(colours[front], colours[back]) < least)
        .map((back) => `${front} on ${back}`),
    );
  expect(below(4.5, ['text'], ['surface', 'board', 'checker'])).toEqual([]);
  expect(below(4.5, ['surface'], ['accent'])).toEqual([]);
  expect(below(3, ['body', 'head', 'food', 'bonus', 'wall'], ['board', 'checker'])).toEqual([]);
});

it("follows the host's color-scheme by default, and not when told", async () => {
  const page = await open({ body: '<div id="root" style="color-scheme: dark"></div>' });
  const surface = async (theme) => (
    await show(page, {}, { theme }),
    (await tokenColours(page)).surface
  );
  expect(await surface()).toEqual(await surface('dark'));
  expect(await surface('light')).toEqual([255, 255, 255]);
});

it('lets a token on an ancestor, or through className, win over the theme', async () => {
  const page = await open({
    body: '<style>.brand { --snake-food: #010203 }</style><div id="root" style="--snake-accent: #040506"></div>',
  });
  await show(page, {}, { theme: 'lcd', className: 'brand' });
  expect(await tokenColours(page)).toMatchObject({ food: [1, 2, 3], body: [4, 5, 6] });
});

it('keeps head, body, food and walls visible in forced colours', async () => {
  const page = await open({ forcedColors: 'active', colorScheme: 'dark' });
  const position = {
    snake: [3, 2, 1].map((x) => ({ x, y: 0 })),
    direction: 'right',
    food: [{ x: 0, y: 1 }],
  };
  await show(
    page,
    { rules: { maze: ['....', '.#..', '....', '....'] }, position },
    { overlay: null },
  );
  const [empty, ...things] = await coloursAt(
    page,
    [
      [3, 1],
      [2.75, 0],
      [2, 0],
      [0, 1],
      [1, 1],
    ].map(([x, y]) => ({ x, y })),
  );
  expect(things.map((colour) => contrast(colour, empty) >= 3)).toEqual([true, true, true, true]);
});

describe('beside other styles', () => {
  const picture = (page) => part(page, 'game').screenshot();
  const FIXED = '<div id="root" style="position: absolute; top: 0; left: 0; width: 900px"></div>';

  it.each(['bootstrap/dist/css/bootstrap.css', 'tailwindcss/preflight.css'])(
    'looks the same under %s',
    async (file) => {
      const page = await open({ body: FIXED });
      await show(page);
      const before = await picture(page);
      await page.evaluate(() => (document.body.style.background = '#fff'));
      await page.addStyleTag({ path: `node_modules/${file}` });
      expect((await picture(page)).equals(before)).toBe(true);
    },
  );

  it.each([undefined, 'bricks', 'glyphs'])(
    'looks the same from styles.css (%s)',
    async (preset) => {
      const page = await open({ body: FIXED });
      await show(page, { preset });
      const before = await picture(page);
      await page.addStyleTag({ path: 'dist/styles.css' });
      await show(page, { preset }, { injectStyles: false });
      expect((await picture(page)).equals(before)).toBe(true);
    },
  );

  it('has no rule that could match anything of the host', async () => {
    const page = await open();
    await page.addStyleTag({ path: 'dist/styles.css' });
    const selectors = await page.evaluate(() => {
      const within = (rules) =>
        [...rules].flatMap((rule) => rule.selectorText ?? within(rule.cssRules ?? []));
      return within(document.styleSheets[0].cssRules).flatMap((list) => list.split(/,(?![^(]*\))/));
    });
    expect(selectors.length).toBeGreaterThan(80);
    expect(selectors.filter((selector) => !selector.includes('.rsk-'))).toEqual([]);
  });
});
