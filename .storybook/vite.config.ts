import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { aliasesTo } from '../tests/support/aliases.js';

export default defineConfig({
  plugins: [react()],
  resolve: {
    alias: {
      'react-snake-kit/element': join(import.meta.dirname, '../src/element/index'),
      ...aliasesTo('src'),
    },
  },
});
