import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { CHECKOUT, installApp, pack, run, serve } from './apps.js';
import { chromium, firefox, oldFirefox, webkit } from './browsers.js';
import { writeSnippets } from './snippets.js';

const look = () => {
  const part = (name) => document.querySelector(`[data-part=${name}]`);
  const [board, head] = ['board', 'head'].map((name) => part(name)?.getBoundingClientRect());
  const hasBackground = (element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    return backgroundImage !== 'none' || backgroundColor !== 'rgba(0, 0, 0, 0)';
  };
  const buttons = [...document.querySelectorAll('[data-part=game] button')];
  return {
    status: part('game')?.dataset.status,
    // The snake is drawn only once the page has hydrated.
    isDrawn: head?.width > 10 && board.width > 300 && board.height > 300,
    // A colour that the browser does not know leaves a background transparent.
    isColoured: buttons.length > 0 && [part('board'), ...buttons].every(hasBackground),
    isAtTop: head && Math.abs(head.top - board.top) < 2,
  };
};

/** Starts with a click, steers up with a key, and sees the snake drawn against the wall that it hit. */
async function playRound(launch, url, { checksLooks = true } = {}) {
  const browser = await launch();
  const sees = (status, looks) =>
    expect
      .poll(() => browser.evaluate(look), { timeout: 20_000 })
      .toMatchObject({ status, ...(checksLooks && looks) });
  try {
    await browser.open(url);
    await sees('ready', { isDrawn: true });
    await browser.click('[data-part=board]');
    await browser.press('ArrowUp');
    await sees('over', { isDrawn: true, isColoured: true, isAtTop: true });
  } finally {
    await browser.close();
  }
  expect(browser.errors).toEqual([]);
}

function expectJestToPass(app) {
  const report = JSON.parse(run(app, 'npx', 'jest', '--json'));
  expect(report).toMatchObject({ success: true, numPendingTests: 0 });
  expect(report.numPassedTests).toBeGreaterThan(0);
}

let tarball;
beforeAll(() => void (tarball = pack()));

describe('a Vite app on React 18.3', () => {
  let app;
  let snippetCount;
  let url;
  beforeAll(async () => {
    app = installApp('vite', tarball);
    snippetCount = writeSnippets(join(app, 'snippets'));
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

  it("compiles the docs' snippets, and `undefined` for each prop, with exact optional types", () => {
    expect(snippetCount).toBeGreaterThan(15);
    run(app, 'npx', 'tsc');
  });

  it.each(['jsdom', 'happy-dom'])("passes the docs' tests in %s with no set-up", (environment) => {
    // The default reporter is the one that shows an unhandled error.
    const reporters = '--reporter default --reporter json --outputFile report.json'.split(' ');
    run(app, 'npx', 'vitest', 'run', '--environment', environment, ...reporters);
    const report = JSON.parse(readFileSync(join(app, 'report.json'), 'utf8'));
    expect(report).toMatchObject({ success: true, numPendingTests: 0 });
    expect(report.numPassedTests).toBeGreaterThanOrEqual(3);
  });

  it('renders on a server without a warning', () => {
    const script = `
      import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      import { SnakeGame } from 'react-snake-kit';
      console.error = (message) => { throw new Error(message); };
      console.log(renderToString(createElement(SnakeGame)));`;
    expect(run(app, 'node', '--input-type=module', '--eval', script)).toContain(
      'data-part="board"',
    );
  });
});

describe('a Next.js app on React 19, from a server component', () => {
  let app;
  let url;
  beforeAll(async () => {
    app = installApp('next', tarball);
    run(app, 'npx', 'next', 'build');
    url = await serve(app, 'npx next start --hostname 127.0.0.1 --port PORT');
  });

  it.each(['/', '/strict', '/nonce'])('plays a round at %s', (path) =>
    playRound(chromium, url + path),
  );

  it('tests its pages with next/jest', () => expectJestToPass(app));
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
