import { join } from 'node:path';

/** Lets tests and stories import the package by its name, as users do, from `src` or from `dist`. */
export const aliasesTo = (folder) => ({
  'react-snake-kit/engine': join(import.meta.dirname, '../..', folder, 'engine/index'),
  'react-snake-kit/modes': join(import.meta.dirname, '../..', folder, 'modes/index'),
  'react-snake-kit': join(import.meta.dirname, '../..', folder, 'index'),
});
