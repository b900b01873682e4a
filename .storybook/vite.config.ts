import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { aliasesTo } from '../tests/support/aliases.js';

export default defineConfig({
  plugins: [react()],
  resolve: { alias: aliasesTo('src') },
});
