import { join } from 'node:path';

const src = join(import.meta.dirname, '../../src');

/** Lets tests and stories import the package by its name, as users do, with no build. */
export const sourceAliases = {
  'react-snake-kit/engine': join(src, 'engine/index.ts'),
  'react-snake-kit': join(src, 'index.ts'),
};
