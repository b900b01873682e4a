import { join } from 'node:path';
import { JSDOM } from 'jsdom';
import { preprocessCSS, resolveConfig } from 'vite';
import { expect, it } from 'vitest';

const root = join(import.meta.dirname, '../..');
const config = await resolveConfig({ root, configFile: false }, 'build');

/** Through Vite, which finds postcss.config.js and follows @import. */
const compile = async (css, file = 'src/components/a.css') =>
  (await preprocessCSS(css, join(root, file), config)).code;

it.each([
  ['.a > b, #c {}', ':where(.a > b):not(_ _ _ _), :where(#c):not(_ _ _ _) {}'],
  [':is(.a, .b):hover::before {}', ':where(:is(.a, .b):hover):not(_ _ _ _)::before {}'],
  ['.a > :after {}', ':where(.a > *):not(_ _ _ _):after {}'],
  ['@media print { .a {} }', '@media print { :where(.a):not(_ _ _ _) {} }'],
  ['@layer a { @media print { .a {} } }', '@layer a { @media print { :where(.a) {} } }'],
  ['@keyframes a { from {} 50% {} }', '@keyframes a { from {} 50% {} }'],
])('weighs %s', async (css, expected) => expect(await compile(css)).toBe(expected));

it.each([
  ['src/components/settings/a.css', ':where(.a):not(_ _ _ _ _ _) {}'],
  ['src/sound/a.css', ':where(.a):not(_ _ _ _ _ _) {}'],
  ['src/themes/looks/a.css', ':where(.a):not(_ _ _ _ _ _ _ _) {}'],
  ['stories/a.css', '.a {}'],
])('gives %s its tier', async (file, expected) =>
  expect(await compile('.a {}', file)).toBe(expected),
);

it("keeps the tier of an imported rule's own file", async () => {
  const css = await compile("@import './styles.css';", 'src/a.css');
  const weights = css.match(/:not\([_ ]+\)/g).map((ballast) => ballast.match(/_/g).length);
  expect(new Set(weights)).toEqual(new Set([4, 6, 8]));
});

it('makes selectors that jsdom matches', async () => {
  const css = await compile('.a { position: absolute }');
  const { window } = new JSDOM(`<style>${css}</style><p class="a">`);
  expect(window.getComputedStyle(window.document.querySelector('p')).position).toBe('absolute');
});
