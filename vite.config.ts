import { minify_sync as minify } from 'terser';
import { defineConfig, type Plugin } from 'vite';

/** Fields that no user sees. An app's minifier cannot know that, so this build shortens them. */
const PRIVATE_FIELDS = `
  basePace bindings bite bot capacity command configure cost dice exit firstBend free glides grid
  hasTimer isAway isHeld lastBend mayInline meals options picture pivot recording ring rootRef scene
  screen startsRun tail tiles turns users watchers`;

function minifyWithPrivateFields(): Plugin {
  const regex = new RegExp(`^(${PRIVATE_FIELDS.trim().split(/\s+/).join('|')})$`);
  const nameCache = { props: { props: {} } };
  return {
    name: 'minify-with-private-fields',
    apply: ({ build }) => Boolean(build?.lib),
    renderChunk: {
      order: 'post',
      handler(source) {
        const { code = '', map } = minify(source, {
          module: true,
          ecma: 2020,
          sourceMap: true,
          // One cache of field names for all files, and none of variable names.
          nameCache: { props: nameCache.props },
          // Chosen by what `npm run size` gave, after an app's own minifier had run as well.
          compress: {
            passes: 2,
            conditionals: false,
            inline: 1,
            directives: false, // Keeps 'use client'.
            unsafe: true,
            unsafe_arrows: true,
            pure_getters: true,
          },
          mangle: { properties: { regex, builtins: true } },
          format: { preserve_annotations: true },
        });
        return { code, map: map as string };
      },
    },
  };
}

export default defineConfig({
  plugins: [minifyWithPrivateFields()],
  // createElement calls come out smaller than the automatic runtime's.
  oxc: {
    jsx: { runtime: 'classic', pragma: 'createElement', pragmaFrag: 'Fragment' },
  },
  build: {
    // The oldest browsers with light-dark().
    target: ['chrome123', 'firefox120', 'safari17.5'],
    minify: false,
    sourcemap: true,
    cssMinify: true,
    cssCodeSplit: true,
    lib: {
      entry: {
        index: 'src/index.ts',
        'engine/index': 'src/engine/index.ts',
        styles: 'src/styles.css',
      },
      formats: ['es'],
    },
    rolldownOptions: {
      transform: {
        inject: { createElement: ['react', 'createElement'], Fragment: ['react', 'Fragment'] },
      },
      external: /^(react|zustand)(\/|$)/,
      preserveEntrySignatures: 'allow-extension',
      output: {
        // Presets, themes and messages stay out of the client file, so a server component reads them as data.
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: 'client', test: /src[\\/](components|hooks|input|store|locales[\\/]en)/ },
            { name: 'core', test: /src[\\/]engine[\\/](?!index)/ },
          ],
        },
        chunkFileNames: '[name].js',
        banner: ({ name }) => (name === 'client' ? "'use client';" : ''),
      },
    },
  },
});
