// The script tag: the whole game and Preact in one classic script.
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import library from './vite.config.ts';

const read = (path: string) => readFileSync(path, 'utf8');
const copyrightOf = (name: string) =>
  `${name}: ${read(`node_modules/${name}/LICENSE`).match(/^Copyright.*/m)}`;

const script = (dir: string): Rolldown.OutputOptions => ({
  format: 'iife',
  dir,
  entryFileNames: 'snake-game.js',
  postBanner: `/*! react-snake-kit, with ${['preact', 'zustand'].map(copyrightOf).join(', and ')}. All under the MIT licence. */`,
});

/** A classic script is read in the encoding of its page, and many a 404 page declares none. */
const asciiOnly: Plugin = {
  name: 'ascii-only',
  generateBundle(_, bundle) {
    const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk') file.code = file.code.replace(/[\u0080-\uffff]/g, escape);
    }
  },
};

export default defineConfig({
  plugins: [asciiOnly],
  oxc: library.oxc,
  resolve: { alias: { react: 'preact/compat', 'react-dom': 'preact/compat' } },
  build: {
    target: library.build!.target,
    cssMinify: library.build!.cssMinify,
    emptyOutDir: false,
    rolldownOptions: {
      input: 'src/element/index.ts',
      // The same bytes twice, since `require` may not be given a file from a folder of ES modules.
      output: [script('dist'), script('dist/cjs')],
    },
  },
});
