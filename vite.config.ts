import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  build: {
    // The oldest browsers with light-dark(). Older targets would rewrite it, and stop it following the host.
    target: ['chrome123', 'firefox120', 'safari17.5'],
    minify: false,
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
      external: /^(react|zustand)(\/|$)/,
      // A file for each module keeps every 'use client' where it is, and presets plain data.
      output: { preserveModules: true, preserveModulesRoot: 'src' },
    },
  },
});
