import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { aliasesTo } from './tests/support/aliases.js';
import { launchOptions } from './tests/support/chromium.js';

const testTimeout = 120_000;

const inJsdom = (name: string, folder: string) => ({
  resolve: { alias: aliasesTo(folder) },
  test: {
    name,
    include: ['tests/react/*.test.tsx'],
    environment: 'jsdom',
    setupFiles: 'tests/react/setup.ts',
    css: true,
    testTimeout,
  },
});

/** One file at a time: each has a browser of its own. */
const drivingBrowsers = (name: string, timeout: number) => ({
  test: {
    name,
    include: [`tests/${name}/*.test.js`],
    testTimeout: timeout,
    hookTimeout: timeout,
    fileParallelism: false,
    expect: { poll: { timeout: 10_000 } },
  },
});

export default defineConfig({
  test: {
    projects: [
      {
        resolve: { alias: aliasesTo('src') },
        test: { name: 'engine', include: ['tests/engine/*.test.ts'], testTimeout },
      },
      inJsdom('react', 'src'),
      // The build renames private fields, so the same tests run on what it made.
      inJsdom('built', 'dist'),
      drivingBrowsers('browser', testTimeout),
      drivingBrowsers('package', 600_000),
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
