import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, it } from 'vitest';

// These files do not exist, so TypeScript cannot be asked about them.
const eslint = new ESLint({
  overrideConfig: { files: ['**/*.ts'], ...typescript.configs.disableTypeChecked },
});

/** The rules that refuse the code. A parser's error has no rule, and so matches no test. */
async function refusals(code, filePath) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId).join();
}

it.each([
  '.a { color: light-dark(red, blue) }',
  '.a { --b: var(--c, light-dark(red, blue)) }',
  '.a { color: rgb(from red r g b) }',
  '.a { --b: oklch(from var(--c) l c h) }',
  '.a:has(b) { top: 0 }',
  '.a { & b { top: 0 } }',
  '.a { .b { top: 0 } }',
  '.a { @media print { top: 0 } }',
  "@property --a { syntax: '*'; inherits: false }",
  '.a { mask: none }',
  '.a { mask: none }',
  '.a { height: 1lh }',
])('refuses %s, which the oldest browsers lack', async (css) =>
  expect(await refusals(css, 'src/a.css')).toMatch(/use-baseline|no-restricted-syntax/),
);

it('accepts CSS that the oldest browsers have', async () => {
  const css = `@container (width >= 1em) {
    .a:focus-visible { color: color-mix(in srgb, red, blue); width: 1cqw; -webkit-mask: none }
  }`;
  expect(await refusals(css, 'src/a.css')).toBe('');
});

it.each([
  ['hooks', 'requestIdleCallback(() => {});', 'compat/compat'],
  ['engine', 'export const a = 2 ** 0.5;', 'no-restricted-syntax'],
  ['modes/a', 'Math.hypot(1, 2);', 'no-restricted-properties'],
  ['modes/a', 'Math.random();', 'no-restricted-properties'],
  ['modes/a', 'Date.now();', 'no-restricted-globals'],
  ['modes/a', "export { a } from '../../engine/grid.js';", 'no-restricted-imports'],
  ['modes/a', "export { a } from '../b/c.js';", 'no-restricted-imports'],
  ['components', "export { a } from '../modes/index.js';", 'no-restricted-imports'],
  ['behaviours', "export { a } from '../components/a.js';", 'no-restricted-imports'],
  ['input', "export { a } from '../hooks/a.js';", 'no-restricted-imports'],
  ['store', "export { a } from '../presets/a.js';", 'no-restricted-imports'],
  ['engine', "export { a } from '../store/a.js';", 'no-restricted-imports'],
])('in src/%s refuses %s', async (folder, code, rule) =>
  expect(await refusals(code, `src/${folder}/b.ts`)).toContain(rule),
);
