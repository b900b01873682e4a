import { verifyReplay } from '../../dist/engine/index.js';
import { SLOW_GAME } from './modes.js';
import { against, median, printTable, round, timeMs } from './report.js';

const ROUNDS = {
  ordinary: '20 × 20, 100 foods',
  longest: '200 × 200, a million steps',
  withModes: '200 × 200, 100,000 steps, the rival and six modes',
  hungriest: '200 × 200, food on every cell',
};

export async function replays({ open }) {
  const { page } = await open('limit');
  const record = (...args) => page.evaluate((args) => window.recordRound(...args), args);

  const table = {};
  for (const [name, label] of Object.entries(ROUNDS)) {
    const replay = await record(name, 1);
    const verifyMs = timeMs(() => {
      const verdict = verifyReplay(replay, name === 'withModes' ? SLOW_GAME : undefined);
      if (!verdict.ok) throw new Error(verdict.reason);
    }, 3);
    const { openMs, seeksMs } = await page.evaluate((replay) => window.scrub(replay), replay);
    table[label] = {
      characters: replay.length,
      'verify ms': round(verifyMs),
      'open ms': round(openMs),
      'seek ms': round(median(seeksMs)),
    };
  }
  printTable('Replays: verified in Node, opened and scrubbed in Chromium', table);

  const sizes = [];
  for (let seed = 0; seed < 50; seed++) sizes.push((await record('ordinary', seed)).length);
  printTable("Characters in the autopilot's first 100 foods, 50 seeds", {
    median: against(median(sizes), 999),
    largest: against(Math.max(...sizes), 999),
  });
  await page.close();
}
