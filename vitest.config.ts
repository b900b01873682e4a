import { defineConfig } from 'vitest/config';
import { aliasesTo } from './tests/support/aliases.js';

const testTimeout = 120_000;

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
      {
        resolve: { alias: aliasesTo('src') },
        test: {
          name: 'react',
          include: ['tests/react/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: 'tests/react/setup.ts',
          css: true,
          testTimeout,
        },
      },
      { test: { name: 'tooling', include: ['tests/tooling/*.test.js'], testTimeout } },
      drivingBrowsers('browser', testTimeout),
      drivingBrowsers('package', 600_000),
      drivingBrowsers('storybook', 300_000),
    ],
  },
});
