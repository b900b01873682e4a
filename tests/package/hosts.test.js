import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { CHECKOUT, installApp, pack, run, serve } from './apps.js';
import { chromium, firefox, webkit } from './browsers.js';
import { writeSnippets } from './snippets.js';

const look = () => {
  const part = (name) => document.querySelector(`[data-part=${name}]`);
  const [board, head] = ['board', 'head'].map((name) => part(name)?.getBoundingClientRect());
  return {
    status: part('game')?.dataset.status,
    // The snake is drawn only once the page has hydrated.
    isDrawn: head?.width > 10 && board.width > 300 && board.height > 300,
    isColoured: head && /^rgb\(/.test(getComputedStyle(part('tail')).backgroundColor),
    isAtTop: head && Math.abs(head.top - board.top) < 2,
  };
};

/** Starts with a click, steers up with a key, and sees the snake drawn against the wall that it hit. */
async function playRound(launch, url) {
  const browser = await launch();
  const sees = (expected) =>
    expect.poll(() => browser.evaluate(look), { timeout: 20_000 }).toMatchObject(expected);
  try {
    await browser.open(url);
    await sees({ status: 'ready', isDrawn: true });
    await browser.click('[data-part=board]');
    await browser.press('ArrowUp');
    await sees({ status: 'over', isDrawn: true, isColoured: true, isAtTop: true });
  } finally {
    await browser.close();
  }
  expect(browser.errors).toEqual([]);
}

let tarball;
beforeAll(() => void (tarball = pack()));

describe('a Vite app on React 18.3', () => {
  let app;
  let url;
  beforeAll(async () => {
    app = installApp('vite', tarball);
    run(app, 'npx', 'vite', 'build');
    url = await serve(app, 'npx vite preview --host 127.0.0.1 --port PORT');
  });

  it.each(Object.entries({ chromium, firefox, webkit }))('plays a round in %s', (_, launch) =>
    playRound(launch, url),
  );

  it('plays a round with styles.css, after its bundler has been through it', () =>
    playRound(chromium, `${url}?styles.css`));

  it('plays a round in development, where React warns', async () => {
    await playRound(chromium, await serve(app, 'npx vite --host 127.0.0.1 --port PORT'));
  });

  it("compiles the docs' snippets, and passes their tests with no set-up", () => {
    expect(writeSnippets(join(app, 'snippets'))).toBeGreaterThan(15);
    run(app, 'npx', 'tsc');
    const report = JSON.parse(
      run(app, 'npx', 'vitest', 'run', '--environment', 'jsdom', '--reporter', 'json'),
    );
    expect(report).toMatchObject({ success: true, numPassedTests: 3 });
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
  let url;
  beforeAll(async () => {
    const app = installApp('next', tarball);
    run(app, 'npx', 'next', 'build');
    url = await serve(app, 'npx next start --hostname 127.0.0.1 --port PORT');
  });

  it.each(['/', '/strict', '/nonce'])('plays a round at %s', (path) =>
    playRound(chromium, url + path),
  );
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
