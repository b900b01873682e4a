import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { aliasesTo } from '../tests/support/aliases.js';

/** package.json names only the built script as having an effect, so its source would be dropped. */
const keepElement: Plugin = {
  name: 'keep-element',
  transform: {
    filter: { id: /src\/element\/index\.ts$/ },
    handler: (code) => ({ code, map: null, moduleSideEffects: true }),
  },
};

export default defineConfig({
  plugins: [react(), keepElement],
  resolve: {
    alias: {
      'react-snake-kit/element': join(import.meta.dirname, '../src/element/index'),
      ...aliasesTo('src'),
    },
  },
});
