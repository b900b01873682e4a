import { describe, expect, it } from 'vitest';
import { coloursAt, contrast, open, part, show } from './harness.js';

const SHAPES = ['body', 'head', 'rival', 'food', 'bonus', 'wall', 'gold', 'blue', 'leaf'];

/** Each token as [r, g, b], as the browser resolves it inside the game. */
const tokenColours = (page) =>
  part(page, 'board').evaluate(
    (board, names) => {
      const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
      const probe = board.appendChild(document.createElement('i'));
      return Object.fromEntries(
        names.map((name) => {
          probe.style.color = `var(--_${name})`;
          canvas.fillStyle = getComputedStyle(probe).color;
          canvas.fillRect(0, 0, 1, 1);
          return [name, [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)]];
        }),
      );
    },
    [
      'accent',
      'surface',
      'text',
      'board',
      'checker',
      'chip',
      'onChip',
      'onAccent',
      'ink',
      'ring',
      ...SHAPES,
    ],
  );

/** The pairs of colours that miss WCAG AA. */
async function unreadable(page) {
  const colours = await tokenColours(page);
  const below = (least, fronts, backs) =>
    fronts.flatMap((front) =>
      backs
        .filter((back) => contrast(colours[front], colours[back]) < least)
        .map((back) => `${front} on ${back}`),
    );
  return [
    ...below(4.5, ['text'], ['surface']),
    ...below(4.5, ['onChip'], ['chip']),
    ...below(4.5, ['onAccent'], ['accent']),
    ...below(4.5, ['ink'], ['board', 'checker']),
    ...below(3, ['ring'], ['surface']),
    ...below(3, SHAPES, ['board', 'checker']),
  ];
}

const brand = (accent, surface, text) =>
  `--snake-accent: ${accent}; --snake-surface: ${surface}; --snake-text: ${text}`;
const BRANDS = {
  none: '',
  "the docs'": brand('#5b3df5', '#fffaf2', '#241b4d'),
  yellow: brand('#ffd400', '#fff', '#222'),
  dark: brand('#1b2a5b', '#0b1020', '#e8ecff'),
  'barely readable': brand('#8a8a8a', '#fff', '#767676'),
  'red on red': brand('#ff5a4f', '#c00', '#fff'),
  'wide gamut': brand('oklch(0.85 0.3 142)', 'lab(97 0 5)', 'hsl(200 50% 15%)'),
};
const THEMES = ['auto', 'light', 'dark', 'highContrast', 'lcd', 'neon', 'reef', 'candy'];
const PRESETS = ['desktop', 'terminal', 'bricks', 'glyphs', 'arcade'];

describe.each(['light', 'dark'])('on a %s host, every theme meets WCAG AA', (scheme) => {
  it.each(Object.entries(BRANDS))('with the brand: %s', async (_, tokens) => {
    const page = await open({
      body: `<div id="root" style="color-scheme: ${scheme}; ${tokens}"></div>`,
    });
    for (const name of [...THEMES, ...PRESETS]) {
      await (PRESETS.includes(name)
        ? show(page, { preset: name })
        : show(page, {}, { theme: name }));
      expect(await unreadable(page), name).toEqual([]);
    }
  });
});

it('stays readable when the host changes its brand, even with transitions turned off', async () => {
  const page = await open({
    body: '<style>* { transition: none !important }</style><div id="root"></div>',
  });
  await show(page);
  for (const tokens of Object.values(BRANDS)) {
    await page.locator('#root').evaluate((root, tokens) => (root.style.cssText = tokens), tokens);
    await expect.poll(() => unreadable(page)).toEqual([]);
  }
});

it.each([null, '', ' ', 'red);position:fixed;--x:('])(
  'takes a token of %j as the default',
  async (accent) => {
    const page = await open();
    const body = async (theme) => (
      await show(page, {}, { theme }),
      (await tokenColours(page)).body
    );
    expect(await body({ accent })).toEqual(await body({}));
  },
);

it('gives every preset a way to start, under every theme', async () => {
  const page = await open();
  for (const preset of PRESETS) {
    for (const theme of [...PRESETS, 'lcd', 'neon']) {
      await page.evaluate(
        ([preset, theme]) => window.show({ preset }, { theme: window.kit[theme].theme ?? theme }),
        [preset, theme],
      );
      const starts = await page.getByRole('button', { name: /Start|Next/ }).count();
      expect(starts, `${preset} as ${theme}`).toBeGreaterThan(0);
    }
  }
});

describe('whose styles win', () => {
  const styleOf = (page, name, property) =>
    part(page, name).evaluateAll(
      (all, property) => all.map((one) => getComputedStyle(one)[property]),
      property,
    );

  it.each(['auto', 'lcd'])(
    "the host's, by class or attribute, from its <head> (%s)",
    async (theme) => {
      const page = await open();
      await page.addStyleTag({
        content: '[data-part=head] { width: 7px } [data-part=button] { border-top-color: red }',
      });
      await show(page, { rules: { edges: 'wrap' } }, { theme });
      expect(await styleOf(page, 'head', 'width')).toEqual(['7px', '7px']);
      expect(new Set(await styleOf(page, 'button', 'borderTopColor'))).toEqual(
        new Set(['rgb(255, 0, 0)']),
      );
    },
  );

  it("the host's layered classes and `hidden`, on the root", async () => {
    const page = await open();
    await page.addStyleTag({
      content: `@layer theme, base, components, utilities;
        @layer base { * { margin: 0; padding: 0 } }
        @layer utilities { .p-8 { padding: 32px } .hidden { display: none } }`,
    });
    const look = async (props, property) => (
      await show(page, {}, props),
      (await styleOf(page, 'game', property))[0]
    );
    expect([
      await look({}, 'padding'),
      await look({ className: 'p-8' }, 'padding'),
      await look({ className: 'hidden' }, 'display'),
      await look({ hidden: true }, 'display'),
    ]).toEqual(['12px', '32px', 'none', 'none']);
  });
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
      [2.65, 0],
      [2, 0],
      [0, 1],
      [1, 1],
    ].map(([x, y]) => ({ x, y })),
  );
  expect(things.map((colour) => contrast(colour, empty) >= 3)).toEqual([true, true, true, true]);
});

describe('beside other styles', () => {
  const picture = (page) => part(page, 'game').screenshot({ animations: 'disabled' });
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

  it("looks the same under a host's rules for bare elements", async () => {
    const page = await open({ body: FIXED });
    await show(page, {
      rules: { startLength: 6, maze: ['#.........', ...Array(7).fill('..........')] },
    });
    const before = await picture(page);
    await page.addStyleTag({
      content: `body path { fill: currentColor; stroke: red } svg { margin: 1em; max-width: 50%; height: auto }
        p, dl, dd, kbd, span { margin: 1em; color: red; font-style: italic } body div button { padding: 2em; background: red }`,
    });
    expect((await picture(page)).equals(before)).toBe(true);
  });

  it('asks to be printed with its colours', async () => {
    const page = await open();
    await show(page);
    expect(
      await part(page, 'head').evaluate((head) => getComputedStyle(head).printColorAdjust),
    ).toBe('exact');
  });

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
      return within([...document.styleSheets].at(-1).cssRules).flatMap((list) =>
        list.split(/, (?=:where)/),
      );
    });
    expect(selectors.length).toBeGreaterThan(80);
    expect(selectors.filter((selector) => !selector.includes('.rsk-'))).toEqual([]);
  });
});
