import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { launchOptions } from './tests/support/chromium.js';
import { sourceAliases } from './tests/support/sourceAliases.js';

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'engine', include: ['tests/{engine,data}/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'react',
          include: ['tests/react/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: 'tests/react/setup.ts',
          css: true,
        },
      },
      // These two need Chromium, and the first a build.
      { test: { name: 'browser', include: ['tests/browser/*.test.js'], testTimeout: 60_000, hookTimeout: 60_000, fileParallelism: false } },
      {
        plugins: [storybookTest()],
        test: {
          name: 'stories',
          browser: { enabled: true, headless: true, provider: playwright({ launchOptions }), instances: [{ browser: 'chromium' }] },
        },
      },
    ],
  },
});
