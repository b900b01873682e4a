import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CHECKOUT } from './apps.js';

const filesIn = (folder, ending) =>
  readdirSync(join(CHECKOUT, folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
const read = (path) => readFileSync(join(CHECKOUT, path), 'utf8');

/** Writes each TypeScript block of the README and docs/ as a file. Returns how many. */
export function writeSnippets(folder) {
  const snippets = ['README.md', ...filesIn('docs', '.md')].flatMap((page) =>
    Array.from(read(page).matchAll(/^```tsx?\n(.*?)^```/gms), ([, code], index) => [
      `${basename(page, '.md')}-${index}${code.includes("from 'vitest'") ? '.test' : ''}.tsx`,
      code,
    ]),
  );
  mkdirSync(folder);
  for (const [name, code] of snippets) writeFileSync(join(folder, name), code);
  return snippets.length;
}

/** Copies the recipes into an app's `recipes` folder, as a user would. */
export const copyRecipes = (app) =>
  cpSync(join(CHECKOUT, 'stories/recipes'), join(app, 'recipes'), { recursive: true });
