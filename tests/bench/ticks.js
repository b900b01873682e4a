import { setTimeout as sleep } from 'node:timers/promises';
import { against, median, printTable, round } from './report.js';

const WARM_UP_MS = 700;
const WINDOW_MS = 3000;

async function cpuPerTick(open, scene) {
  const tab = await open(...scene);
  await tab.start();
  await tab.assertMoving();
  await sleep(WARM_UP_MS);
  const before = await tab.totals();
  await sleep(WINDOW_MS);
  const after = await tab.totals();
  await tab.assertMoving();
  await tab.page.close();
  const ticks = after.timers - before.timers;
  return { main: (after.main - before.main) / ticks, all: (after.all - before.all) / ticks };
}

/** Each round measures every scene once, so that a noisy minute hurts them all alike. */
export async function compare(title, open, scenes, rounds) {
  const samples = Object.keys(scenes).map((label) => [label, []]);
  for (let i = 0; i < rounds; i++) {
    for (const [label, list] of samples) list.push(await cpuPerTick(open, scenes[label]));
  }
  const of = (list, key) => round(median(list.map((sample) => sample[key])));
  const table = Object.fromEntries(
    samples.map(([label, list]) => [
      label,
      { 'main thread': of(list, 'main'), 'whole browser': of(list, 'all') },
    ]),
  );
  printTable(`${title}: CPU ms per tick, median of ${rounds}`, table);
  return (label) => table[label]['main thread'];
}

const LAYOUTS = ['rows', 'columns', 'staircase'];
const long = (layout, smooth) => ['long', { layout, side: 100, length: 5000, smooth }];

export async function peers({ open }) {
  const cost = await compare(
    'Against the peers',
    open,
    {
      'limit: one div': ['limit'],
      'react-snake-lib 20': ['domPeer', { side: 20 }],
      'react-game-snake 20': ['canvasPeer', { side: 20, length: 3 }],
      'ours 20': ['straight', { smooth: false }],
      'ours 20 smooth': ['straight', { smooth: true }],
      'ours 20 play': ['play', { smooth: false }],
      'ours 20 play smooth': ['play', { smooth: true }],
      'react-snake-lib 100': ['domPeer', { side: 100 }],
      'react-game-snake 100': ['canvasPeer', { side: 100, length: 5000 }],
      ...Object.fromEntries(LAYOUTS.map((layout) => [`ours 100 ${layout}`, long(layout, false)])),
      'ours 100 rows smooth': long('rows', true),
      'ours 100 staircase smooth': long('staircase', true),
    },
    5,
  );
  const worst = Math.max(...LAYOUTS.map((layout) => cost(`ours 100 ${layout}`)));
  const smoothOverStep = (label) => against(cost(`${label} smooth`) / cost(label), 1.5);
  printTable('Targets, as ratios of main-thread CPU', {
    'ours 20 / react-snake-lib': against(cost('ours 20') / cost('react-snake-lib 20'), 0.5),
    'ours 20 / limit': against(cost('ours 20') / cost('limit: one div'), 1.5),
    'ours 100 / react-game-snake': against(
      cost('ours 100 rows') / cost('react-game-snake 100'),
      0.25,
    ),
    'worst 100 / ours 20': against(worst / cost('ours 20'), 2),
    'smooth / step, 20': smoothOverStep('ours 20'),
    'smooth / step, 20 play': smoothOverStep('ours 20 play'),
    'smooth / step, 100 rows': smoothOverStep('ours 100 rows'),
    'smooth / step, 100 staircase': smoothOverStep('ours 100 staircase'),
  });
}

export async function variants({ open }) {
  const play = (settings) => ['play', settings];
  const large = { width: 100, height: 100 };
  await compare(
    'Play with turns and meals',
    open,
    {
      default: play({}),
      ...Object.fromEntries(
        ['terminal', 'bricks', 'glyphs', 'arcade'].map((preset) => [preset, play({ preset })]),
      ),
      // A bot that is asked between ticks cannot play a game whose turns are steps.
      'desktop, turns queued': play({ preset: 'desktop', rules: { stepOnTurn: false } }),
      ...Object.fromEntries(
        ['dark', 'highContrast', 'lcd'].map((theme) => [theme, play({ theme })]),
      ),
      wrap: play({ rules: { edges: 'wrap' } }),
      peaceful: play({ rules: { peaceful: true } }),
      maze: play({ maze: 'notFound' }),
      bonus: play({ rules: { bonus: { every: 1, ticks: 40, value: 10 } } }),
      '100 × 100': play({ rules: large }),
      '100 × 100, 1,000 foods': play({ rules: { ...large, foodCount: 1000 } }),
      '100 × 100, glyphs': play({ preset: 'glyphs', rules: large }),
    },
    3,
  );
}
