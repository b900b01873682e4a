import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { CHECKOUT, expectJestToPass, installApp, pack, run, serve } from './apps.js';
import { chromium, firefox, oldFirefox, webkit } from './browsers.js';
import { playRound } from './playRound.js';
import { copyRecipes, writeSnippets } from './snippets.js';

let tarball;
beforeAll(() => void (tarball = pack()));

describe('a Vite app on React 18.3', () => {
  let app;
  let snippetCount;
  let url;
  beforeAll(async () => {
    app = installApp('vite', tarball);
    snippetCount = writeSnippets(join(app, 'snippets'));
    copyRecipes(app);
    run(app, 'npx', 'vite', 'build');
    url = await serve(app, 'npx vite preview --host 127.0.0.1 --port PORT');
  });

  it.each(Object.entries({ chromium, firefox, webkit }))('plays a round in %s', (_, launch) =>
    playRound(launch, url),
  );

  it('plays a round in Firefox 115, the oldest supported', () =>
    playRound(() => oldFirefox(115), url));

  it('throws nothing in Firefox 110, where it may look wrong', () =>
    playRound(() => oldFirefox(110), url, { checksLooks: false }));

  it('plays a round with styles.css, after its bundler has been through it', () =>
    playRound(chromium, `${url}?styles.css`));

  it('plays a round in development, where React warns', async () => {
    await playRound(chromium, await serve(app, 'npx vite --host 127.0.0.1 --port PORT'));
  });

  it('plays a round under preact/compat', async () => {
    run(app, 'npx', 'vite', 'build', '--config', 'preact.config.js');
    const preview = 'npx vite preview --config preact.config.js --host 127.0.0.1 --port PORT';
    await playRound(chromium, await serve(app, preview));
  });

  it("compiles the docs' snippets, the recipes, and `undefined` for each prop, with exact optional types", () => {
    expect(snippetCount).toBeGreaterThan(15);
    run(app, 'npx', 'tsc');
  });

  it.each(['jsdom', 'happy-dom'])(
    "passes the docs' tests and the backdrop's in %s with no set-up",
    (environment) => {
      // The default reporter is the one that shows an unhandled error.
      const reporters = '--reporter default --reporter json --outputFile report.json'.split(' ');
      run(app, 'npx', 'vitest', 'run', '--environment', environment, ...reporters);
      const report = JSON.parse(readFileSync(join(app, 'report.json'), 'utf8'));
      expect(report).toMatchObject({ success: true, numPendingTests: 0 });
      expect(report.numPassedTests).toBeGreaterThanOrEqual(4);
    },
  );

  it.each([
    ['SnakeGame', 'board'],
    ['SnakeBackdrop', 'game'],
  ])('renders %s on a server without a warning', (name, part) => {
    const script = `
      import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      import { ${name} } from 'react-snake-kit';
      console.error = (message) => { throw new Error(message); };
      console.log(renderToString(createElement(${name})));`;
    expect(run(app, 'node', '--input-type=module', '--eval', script)).toContain(
      `data-part="${part}"`,
    );
  });
});

describe('a CommonJS app', () => {
  let app;
  beforeAll(() => void (app = installApp('jest', tarball)));

  it('tests the game with Jest, and no configuration', () => expectJestToPass(app));

  it.each([
    ['node10', 'commonjs'],
    ['node16', 'node16'],
    ['bundler', 'esnext'],
  ])('finds the types of each entry under %s', (resolution, module) => {
    const options = `--noEmit --strict --types react --target es2022 --module ${module} --moduleResolution ${resolution}`;
    run(app, 'npx', 'tsc', ...options.split(' '), 'entries.ts');
  });
});

it('installs from a git URL, and its engine runs without React', async () => {
  const app = installApp('vite', `git+${pathToFileURL(CHECKOUT)}`);
  run(app, 'npx', 'vite', 'build');
  await playRound(chromium, await serve(app, 'npx vite preview --host 127.0.0.1 --port PORT'));
  run(app, 'rm', '-r', 'node_modules/react', 'node_modules/zustand');
  const script =
    "import { createGame } from 'react-snake-kit/engine'; console.log(createGame().status)";
  expect(run(app, 'node', '--input-type=module', '--eval', script)).toBe('ready\n');
});
