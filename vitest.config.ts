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
      { extends: true, test: { name: 'engine', include: ['tests/engine/*.test.ts'] } },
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
      // The rest need a build or a browser.
      {
        test: {
          name: 'browser',
          include: ['tests/browser/*.test.js'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
          fileParallelism: false,
        },
      },
      {
        test: {
          name: 'package',
          include: ['tests/package/*.test.js'],
          testTimeout: 600_000,
          hookTimeout: 600_000,
          fileParallelism: false,
        },
      },
      {
        extends: '.storybook/vite.config.ts',
        plugins: [storybookTest()],
        test: {
          name: 'stories',
          browser: {
            enabled: true,
            headless: true,
            provider: playwright({ launchOptions }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
