import { setTimeout as sleep } from 'node:timers/promises';
import { MODE_NAMES } from './modes.js';
import { against, median, printTable, round } from './report.js';

const WARM_UP_MS = 700;
const WINDOW_MS = 3000;
const ROUNDS = 3;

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
  return (label, measure = 'main thread') => table[label][measure];
}

const LAYOUTS = ['rows', 'columns', 'staircase'];
const long = (layout, smooth) => ['long', { layout, side: 100, length: 5000, smooth }];
const play = (settings) => ['play', settings];

export async function peers({ open }) {
  const cost = await compare(
    'Against the peers',
    open,
    {
      limit: ['limit'],
      'react-snake-lib 20': ['domPeer', { side: 20 }],
      'react-game-snake 20': ['canvasPeer', { side: 20, length: 3 }],
      'gliding straight': ['straight', { smooth: true }],
      'gliding in play': play({ smooth: true }),
      'stepping straight': ['straight', { smooth: false }],
      'stepping in play': play({ smooth: false }),
      'react-snake-lib 100': ['domPeer', { side: 100 }],
      'react-game-snake 100': ['canvasPeer', { side: 100, length: 5000 }],
      ...Object.fromEntries(
        LAYOUTS.map((layout) => [`stepping 100 ${layout}`, long(layout, false)]),
      ),
      'gliding 100 rows': long('rows', true),
      'gliding 100 staircase': long('staircase', true),
    },
    ROUNDS,
  );
  const ratio = (ours, theirs, most, measure) => [
    `${ours} / ${theirs}${measure ? `, ${measure}` : ''}`,
    against(cost(ours, measure) / cost(theirs, measure), most),
  ];
  printTable(
    'Targets',
    Object.fromEntries([
      ratio('gliding straight', 'react-snake-lib 20', 0.4),
      ratio('gliding in play', 'react-snake-lib 20', 0.5),
      ratio('stepping straight', 'limit', 1.5),
      ...['gliding 100 rows', 'stepping 100 rows'].flatMap((ours) => [
        ratio(ours, 'react-game-snake 100', 0.25),
        ratio(ours, 'react-game-snake 100', 0.5, 'whole browser'),
      ]),
    ]),
  );
}

/** Each scene against plain stepping, which the same run measures. */
async function againstPlainStepping(title, open, scenes) {
  const plain = { 'plain stepping': play({ smooth: false }) };
  const cost = await compare(title, open, { ...plain, ...scenes }, ROUNDS);
  printTable(
    'Main-thread CPU, as a ratio to plain stepping',
    Object.fromEntries(
      Object.keys(scenes).map((label) => [label, against(cost(label) / cost('plain stepping'), 2)]),
    ),
  );
}

export function crowds({ open }) {
  const large = { width: 100, height: 100 };
  const scenes = {
    '1,000 foods': play({ rules: { ...large, foodCount: 1000 } }),
    '2,000 items': play({ rules: large, modes: 'pebbles' }),
    '400 pictures': ['long', { layout: 'rows', side: 40, length: 400, hasPictures: true }],
    'two players': ['twoPlayers', {}],
  };
  const bothWays = Object.entries(scenes).flatMap(([label, [name, settings]]) => [
    [`${label}, stepping`, [name, { ...settings, smooth: false }]],
    [`${label}, gliding`, [name, { ...settings, smooth: true }]],
  ]);
  return againstPlainStepping('Crowded boards', open, Object.fromEntries(bothWays));
}

export function modes({ open }) {
  const scenes = MODE_NAMES.flatMap((name) => [
    [`${name}, stepping`, play({ modes: name, smooth: false })],
    [`${name}, gliding`, play({ modes: name, smooth: true })],
  ]);
  return againstPlainStepping('Each mode', open, Object.fromEntries(scenes));
}

export const variants = ({ open }) =>
  againstPlainStepping('Looks, rules and interfaces', open, {
    ...Object.fromEntries(
      ['terminal', 'bricks', 'glyphs', 'arcade'].map((preset) => [preset, play({ preset })]),
    ),
    // A bot that is asked between ticks cannot play a game whose turns are steps.
    'desktop, turns queued': play({ preset: 'desktop', rules: { stepOnTurn: false } }),
    ...Object.fromEntries(
      ['lcd', 'neon', 'reef', 'candy'].map((theme) => [theme, play({ theme })]),
    ),
    maze: play({ maze: 'notFound' }),
    bonus: play({ rules: { bonus: { every: 1, ticks: 40, value: 10 } } }),
    'autopilot, component': ['demo', { isElement: false }],
    'autopilot, element': ['demo', { isElement: true }],
    backdrop: ['backdrop'],
  });
