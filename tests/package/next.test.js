import { createAutopilot } from 'react-snake-kit/engine';
import { beforeAll, describe, expect, it } from 'vitest';
import { encodeReplay } from '../../dist/engine/replay/record.js';
import { createGameStore } from '../../dist/store/createGameStore.js';
import { leaderboardGame } from '../../stories/recipes/leaderboardGame';
import { promotionGame } from '../../stories/recipes/promotionGame';
import { expectJestToPass, installApp, pack, run, serve } from './apps.js';
import { chromium, shareChromium } from './browsers.js';
import { expectStatus, expectText, partOf, steer } from './pages.js';
import { playRound } from './playRound.js';
import { copyRecipes } from './snippets.js';

let app;
let url;
beforeAll(async () => {
  app = installApp('next', pack());
  copyRecipes(app);
  run(app, 'npx', 'next', 'build');
  url = await serve(app, 'npx next start --hostname 127.0.0.1 --port PORT');
});

/** The replay of a round that quits at this score. A `detour` is two turns that no tick sees. */
function replayOf(options, score, { detour = false } = {}) {
  const store = createGameStore({ seed: 1, ...options });
  const { dispatch } = store.getState();
  const game = () => store.getState().game;
  const bot = createAutopilot();
  dispatch({ type: 'start' });
  while (game().status === 'running' && game().score < score) {
    dispatch({ type: 'turn', direction: bot(game()) });
    dispatch({ type: 'tick' });
  }
  if (detour) for (const direction of ['up', 'left']) dispatch({ type: 'turn', direction });
  dispatch({ type: 'quit' });
  return encodeReplay(game(), store.getState().recording);
}

const post = (path, body) =>
  fetch(url + path, {
    method: 'POST',
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });

describe('a Next.js app on React 19, from a server component', () => {
  it.each(['/', '/strict', '/nonce'])('plays a round at %s', (path) =>
    playRound(chromium, url + path),
  );

  it('tests its pages with next/jest', () => expectJestToPass(app));
});

describe('in that app', () => {
  const open = shareChromium();

  it('a backdrop hydrates', async () => {
    await partOf(await open(`${url}/hero`), 'head').waitFor();
  });

  it('a player enters a round once, watches it, and shares it', async () => {
    const page = await open(`${url}/leaderboard`, { allowed: /409/ });
    await steer(page, 'ArrowUp');
    await expectStatus(page, 'over');
    await page.getByLabel('Name').pressSequentially('Wasp');
    await page.keyboard.press('Enter');
    const row = page.getByRole('button', { name: /^Wasp ?: \d/ });
    await row.waitFor();
    await page.keyboard.press('Enter');
    await page.getByText('This round has been entered before.').waitFor();

    await row.click();
    await page.locator('[data-part=head]:visible').first().waitFor();
    expect(await page.getByRole('application').count()).toBe(0);
    const link = await page.getByRole('link').getAttribute('href');
    await page.getByRole('button', { name: 'Back to the game' }).click();
    await page.getByRole('application').waitFor();

    const friend = await open(link);
    await friend.locator('[data-status=over]:visible').waitFor();
    await friend.getByRole('button', { name: /^Wasp/ }).waitFor();
  });

  it('the leaderboard keeps the ten best, by the scores that it works out', async () => {
    for (let score = 5; score <= 16; score++) {
      await post('/api/scores', {
        name: 'Bot',
        score: 999,
        replay: replayOf(leaderboardGame, score),
      });
    }
    const topTen = await (await fetch(`${url}/api/scores`)).json();
    expect(topTen.map(({ score }) => score)).toEqual([16, 15, 14, 13, 12, 11, 10, 9, 8, 7]);
  });

  it('the leaderboard refuses a round again in another text', async () => {
    const replay = replayOf(leaderboardGame, 2);
    const copy = replayOf(leaderboardGame, 2, { detour: true });
    expect(copy).not.toBe(replay);
    expect((await post('/api/scores', { name: 'Ann', replay })).status).toBe(201);
    expect((await post('/api/scores', { name: 'Bob', replay: copy })).status).toBe(409);
  });

  const replay = replayOf(leaderboardGame, 3);
  it.each([
    ['other rules', { name: 'Ann', replay: replayOf({}, 3) }, 422, /rules/],
    ['no replay', { name: 'Ann' }, 422, /replay/i],
    ['a blank name', { name: ' ', replay }, 422, /name/],
    ['a long name', { name: 'a'.repeat(21), replay }, 422, /name/],
    ['a large body', { name: 'Ann', replay, more: 'a'.repeat(50_000) }, 413, /large/],
    ['a body that is not JSON', '{', 400, /JSON/],
    ['null', 'null', 422, /name/],
  ])('the leaderboard refuses %s', async (_, body, status, reason) => {
    const response = await post('/api/scores', body);
    expect([response.status, await response.text()]).toEqual([
      status,
      expect.stringMatching(reason),
    ]);
  });

  it('the promotion shows a coupon for a won round, even if the first request fails', async () => {
    const page = await open(`${url}/promotion`, { allowed: /ERR_FAILED/ });
    await page
      .getByText(/[🍪🥐🍰]/u)
      .first()
      .waitFor();
    await page.route('**/api/coupon', (route) => route.abort(), { times: 1 });
    await page.getByText('Play well').click();
    await page.getByText('Ask again').click();
    await expectText(page.locator('section > [role=status]'), /Your coupon is CAFE-/);
  });

  it('the promotion gives one coupon for each won round, and none for any other', async () => {
    const claim = (options, score) => post('/api/coupon', { replay: replayOf(options, score) });
    const couponOf = async (seed) =>
      (await (await claim({ ...promotionGame, seed }, 20)).json()).coupon;
    const coupon = await couponOf(2);
    expect(coupon).toMatch(/^CAFE-/);
    expect(await couponOf(2)).toBe(coupon);
    expect(await couponOf(3)).not.toBe(coupon);
    expect((await claim(promotionGame, 10)).status).toBe(422);
    expect((await claim({ rules: promotionGame.rules }, 20)).status).toBe(422);
  });
});
