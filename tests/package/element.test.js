import { verifyReplay } from 'react-snake-kit/engine';
import { beforeAll, describe, expect, it } from 'vitest';
import { installApp, pack, run, serve } from './apps.js';
import { chromium, firefox, oldFirefox, shareChromium, webkit } from './browsers.js';
import { expectStatus, expectText, gridOf, partOf, steer } from './pages.js';
import { playRound } from './playRound.js';

let app;
let url;
beforeAll(async () => {
  app = installApp('static', pack());
  url = await serve(app, 'node server.mjs PORT');
});

it.each(Object.entries({ chromium, firefox, webkit, 'Firefox 115': () => oldFirefox(115) }))(
  'plays a round from a static page in %s',
  (_, launch) => playRound(launch, url, { target: 'snake-game' }),
);

it('can be imported and required on a server', () => {
  run(app, 'node', '--input-type=module', '--eval', "import 'react-snake-kit/element'");
  run(app, 'node', '--eval', "require('react-snake-kit/element')");
});

describe('<snake-game>', () => {
  const openPage = shareChromium();
  const set = (page, attributes) =>
    page.locator('snake-game').evaluate((game, attributes) => {
      for (const [name, text] of Object.entries(attributes)) {
        if (text === null) game.removeAttribute(name);
        else game.setAttribute(name, text);
      }
    }, attributes);
  async function open(attributes = {}) {
    const page = await openPage(url);
    await set(page, attributes);
    return page;
  }
  const heard = (page) => page.evaluate(() => window.heard);
  /** A round that waits for each key. */
  const SLOW = { rules: '{"tickMs":10000,"stepOnTurn":true}' };

  /** Starts a round, and gives the modes that it has. */
  async function modesPlayed(page) {
    await steer(page, 'ArrowUp');
    await expect.poll(async () => (await heard(page)).length).toBeGreaterThan(0);
    return (await heard(page))[0].detail.modes;
  }

  it('takes the address of an image as a picture, and other text as text', async () => {
    const page = await open({ pictures: '{"head":"data:image/svg+xml,<svg/>","food":"<b>"}' });
    await expect.poll(() => page.locator('[data-part=head] img').count()).toBe(1);
    expect(await page.locator('[data-part=food]').textContent()).toBe('<b>');
  });

  it('fires start, eat and gameover, and the replay verifies', async () => {
    const position = {
      snake: [
        { x: 2, y: 2 },
        { x: 1, y: 2 },
      ],
      direction: 'right',
      food: [{ x: 3, y: 2 }],
    };
    const options = { seed: 1, rules: { width: 6, height: 6 }, position };
    const page = await open(
      Object.fromEntries(Object.entries(options).map(([name, it]) => [name, JSON.stringify(it)])),
    );
    await steer(page, 'ArrowRight');
    await expectStatus(page, 'over');
    const events = await heard(page);
    expect(events).toMatchObject([
      { type: 'start', detail: { status: 'running' } },
      { type: 'eat', detail: { score: 1, meal: { points: 1, cell: { x: 3, y: 2 } } } },
      { type: 'gameover', detail: { score: 1, cause: 'wall' } },
    ]);
    expect(verifyReplay(events[2].detail.replay, options)).toMatchObject({ ok: true, score: 1 });
  });

  it.each([
    '{"portals":{},"lives":{"count":2}}',
    '{"portals":true,"mines":false,"lives":{"count":2}}',
    '["portals",["lives",{"count":2}]]',
    '[["portals"],{"lives":{"count":2}}]',
    '[{"id":"portals"},{"id":"lives","options":{"count":2}}]',
  ])('reads modes from %s', async (modes) =>
    expect(await modesPlayed(await open({ modes }))).toMatchObject([
      { id: 'portals' },
      { id: 'lives', options: { count: 2 } },
    ]),
  );

  it.each(['portals lives', ' portals, lives ', '["portals","lives"]'])(
    'reads modes from the names in %s',
    async (modes) =>
      expect(await modesPlayed(await open({ modes }))).toMatchObject([
        { id: 'portals' },
        { id: 'lives' },
      ]),
  );

  it('offers eighteen modes, and draws each mode, preset, theme and maze that it offers', async () => {
    const page = await open();
    const counts = {};
    for (const name of ['modes', 'preset', 'theme', 'maze']) {
      await set(page, { [name]: 'unknown' });
      const offered = (await page.getByRole('alert').innerText()).match(/one of (.*);/)[1];
      counts[name] = offered.split(', ').length;
      for (const value of offered.split(', ')) {
        await set(page, { [name]: value });
        await partOf(page, 'head').waitFor({ state: 'attached' });
        await page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
        );
        expect(await page.getByRole('alert').count(), value).toBe(0);
      }
      await set(page, { [name]: null });
    }
    expect(counts).toEqual({ modes: 18, preset: 5, theme: 13, maze: 5 });
  });

  it.each([
    ['preset', 'nokia', /preset must be one of arcade.*"nokia"/],
    ['preset', 'constructor', /preset must be one of/],
    ['theme', '<b>bold</b>', /theme must be one of.*<b>bold<\/b>/],
    ['rules', '{width:15}', /rules must be JSON/],
    ['rules', '{"width":1}', /rules.width must be/],
    ['modes', '{"lives":{"count":0}}', /lives.*count must be/],
    ['modes', 'inOrder foodKinds', /inOrder.*foodKinds|foodKinds.*inOrder/],
    ['seed', 'today', /seed must be a number/],
    ['keyboard', 'all', /keyboard must be one of/],
    ['sound', 'loud', /sound must be/],
  ])('shows why %s="%s" is bad, until it is mended', async (name, text, cause) => {
    const page = await open({ [name]: text });
    await expectText(page.getByRole('alert'), cause);
    expect(await partOf(page, 'board').count()).toBe(0);
    await set(page, { [name]: null });
    await steer(page, 'ArrowUp');
    await expectStatus(page, 'running');
  });

  it('keeps its round when the look changes, and starts anew when the rules do', async () => {
    const page = await open(SLOW);
    await steer(page, 'ArrowUp');
    await set(page, { theme: 'neon', food: '🍕', sound: '' });
    await page.getByText('🍕').first().waitFor();
    await page.getByRole('button', { name: /mute|sound/i }).waitFor();
    expect(await partOf(page, 'game').getAttribute('data-look')).toBe('neon');
    await expectStatus(page, 'running');
    await set(page, { paused: '' });
    await expectStatus(page, 'paused');
    await set(page, { rules: '{"width":15}' });
    await expectStatus(page, 'ready');
    expect(await gridOf(page)).toEqual([15, 20]);
  });

  it('starts the new game for a key that comes in the same frame as a new attribute', async () => {
    const page = await open();
    await page.locator('snake-game').evaluate(async (game) => {
      await new Promise(requestAnimationFrame);
      game.setAttribute('modes', 'portals');
      await scheduler.postTask(() => {}, { priority: 'user-blocking' });
      game.shadowRoot
        .querySelector('[data-part=board]')
        .dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp', bubbles: true }));
    });
    expect((await heard(page))[0].detail.modes).toMatchObject([{ id: 'portals' }]);
  });

  it("speaks the page's language, unless it has its own", async () => {
    const page = await open();
    await page.evaluate(() => (document.documentElement.lang = 'zh-CN'));
    await page.getByRole('application', { name: '贪吃蛇棋盘' }).waitFor();
    await set(page, { lang: 'fr' });
    await page.getByRole('application', { name: /snake/i }).waitFor();
  });

  it('takes tokens from its host', async () => {
    const page = await open({ theme: 'dark', style: '--snake-surface: rgb(1, 2, 3)' });
    expect(
      await partOf(page, 'game').evaluate((game) => getComputedStyle(game).backgroundColor),
    ).toBe('rgb(1, 2, 3)');
  });

  it('plays by itself, and takes keys from the whole page, when asked to', async () => {
    const page = await open({ autopilot: '', keyboard: 'page' });
    await expectStatus(page, 'running');
    expect(await heard(page)).toEqual([]);
    await page.keyboard.press('ArrowUp');
    await expect.poll(() => heard(page)).toMatchObject([{ type: 'start' }]);
  });

  it('pauses its round when it is moved, and focus() hands the keys back', async () => {
    const page = await open(SLOW);
    await steer(page, 'ArrowUp');
    await page.evaluate(() =>
      document.querySelector('aside').append(document.querySelector('snake-game')),
    );
    await expectStatus(page, 'paused');
    await page.evaluate(() => document.querySelector('snake-game').focus());
    await expect
      .poll(() => page.getByRole('button', { name: 'Resume' }).first().isEnabled())
      .toBe(true);
    await page.keyboard.press('ArrowLeft');
    await expectStatus(page, 'running');
  });

  it('lets go of the page when it is removed, and works when it is put back', async () => {
    const page = await open({ keyboard: 'page' });
    const game = await page.locator('snake-game').elementHandle();
    await game.evaluate((game) => game.remove());
    expect(await game.evaluate((game) => game.shadowRoot.childElementCount)).toBe(0);
    await game.evaluate((game) => document.body.append(game));
    await steer(page, 'ArrowUp');
    await expectStatus(page, 'over');
  });

  it('is styled under a policy for styles, given a nonce', async () => {
    const prepare = (page) =>
      page.route(`${url}/`, async (route) => {
        const response = await route.fetch();
        await route.fulfill({
          contentType: 'text/html',
          headers: { 'content-security-policy': "style-src 'nonce-c25ha2U'" },
          body: (await response.text()).replace('<snake-game>', '<snake-game nonce="c25ha2U">'),
        });
      });
    const page = await openPage(url, { prepare });
    expect(await gridOf(page)).toEqual([20, 20]);
  });

  it('survives a second copy of the script', async () => {
    const page = await open();
    await page.addScriptTag({ url: 'node_modules/react-snake-kit/dist/snake-game.js' });
    await steer(page, 'ArrowUp');
    await expectStatus(page, 'running');
  });
});
