import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin, type Rolldown } from 'vite';

const CLIENT_FOLDERS = /^(components|hooks|sound)\//;

const INDEX = readFileSync('src/index.ts', 'utf8');

/** A server component can read only plain modules as data, so the entry's others are marked one by one. */
const directive = ({ name }: Rolldown.RenderedChunk): string =>
  CLIENT_FOLDERS.test(name) && INDEX.includes(`'./${name}.js'`) ? "'use client';" : '';

/** One file for each source file, so that an app's bundler drops an unused one whole. */
const modules = (format: 'es' | 'cjs', dir: string): Rolldown.OutputOptions => ({
  format,
  dir,
  preserveModules: true,
  preserveModulesRoot: 'src',
  entryFileNames: '[name].js',
  banner: directive,
});

function companionFiles(): Plugin {
  return {
    name: 'companion-files',
    generateBundle({ format }) {
      const emit = (fileName: string, source: string) =>
        this.emitFile({ type: 'asset', fileName, source });
      emit('styles.css.d.ts', readFileSync('src/styles.css.d.ts', 'utf8'));
      // Tells Node.js and TypeScript how to read the .js and .d.ts files of this folder.
      if (format === 'cjs')
        emit('package.json', '{ "type": "commonjs", "sideEffects": ["*.css", "snake-game.js"] }\n');
    },
  };
}

export default defineConfig({
  plugins: [companionFiles()],
  // NODE_ENV must not decide this: React's production build has no jsxDEV.
  oxc: { jsx: { runtime: 'automatic', development: false } },
  build: {
    target: ['chrome111', 'safari16.4', 'ios16.4', 'firefox115'],
    minify: false,
    // Lightning CSS, the default, adds a polyfill's variables to each `color-scheme`.
    cssMinify: 'esbuild',
    cssCodeSplit: true,
    lib: {
      entry: {
        index: 'src/index.ts',
        'engine/index': 'src/engine/index.ts',
        'modes/index': 'src/modes/index.ts',
        styles: 'src/styles.css',
      },
    },
    rolldownOptions: {
      external: /^(react|react-dom|zustand)(\/|$)/,
      // An inlined constant leaves a bare import behind, which esbuild warns an app about.
      optimization: { inlineConst: false },
      output: [modules('es', 'dist'), modules('cjs', 'dist/cjs')],
    },
  },
});
