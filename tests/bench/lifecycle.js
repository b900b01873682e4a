import { setTimeout as sleep } from 'node:timers/promises';
import { median, printTable, round } from './report.js';

/** The main thread's tasks over some time of play, in milliseconds. */
async function tasksOf(browser, tab, milliseconds = 3000) {
  await browser.startTracing(tab.page, { categories: ['toplevel'] });
  await sleep(milliseconds);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mainThreads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = traceEvents.filter(
    (event) =>
      event.name.endsWith('RunTask') &&
      event.dur &&
      mainThreads.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );
  return tasks.map(({ dur }) => dur / 1000);
}

export async function largest({ browser, open }) {
  const table = {};
  for (const layout of ['rows', 'staircase']) {
    const mounts = [];
    const tasks = [];
    for (let i = 0; i < 5; i++) {
      const tab = await open('long', { layout, side: 200, length: 20_000 });
      await tab.start();
      await tab.assertMoving();
      mounts.push(tab.mountMs);
      tasks.push(Math.max(...(await tasksOf(browser, tab))));
      await tab.page.close();
    }
    table[layout] = {
      'mount, median (200)': round(median(mounts)),
      'longest task, median (16)': round(median(tasks)),
      'longest task of all': round(Math.max(...tasks)),
    };
  }
  printTable('200 × 200, length 20,000: ms over 5 rounds (target)', table);
}

const HEAVIEST_MIX =
  'rival portals foodKinds movingFood statues mines powerUps magnet darkness lives timeLimit';

export async function slowPhone({ browser, open }) {
  const table = {};
  for (const [label, modes] of Object.entries({ default: '', 'heaviest mix': HEAVIEST_MIX })) {
    const tab = await open('play', { modes, rules: { tickMs: 150 } }, { width: 360, height: 640 });
    await tab.session.send('Emulation.setCPUThrottlingRate', { rate: 6 });
    await tab.start();
    await sleep(2000);
    const tasks = await tasksOf(browser, tab, 20_000);
    const eyesAnswer = await tab.page.evaluate(async () => {
      const { store, stopBot } = window.scene;
      stopBot();
      ['restart', 'start'].forEach((type) => store.getState().dispatch({ type }));
      await new Promise(requestAnimationFrame);
      const gaze = () => document.querySelector('.rsk-pupils').style.transform;
      const before = gaze();
      const key = store.getState().game.direction === 'up' ? 'ArrowLeft' : 'ArrowUp';
      document
        .querySelector('[data-part=board]')
        .dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await new Promise(requestAnimationFrame);
      return gaze() !== before;
    });
    table[label] = {
      'longest task, ms (16)': round(Math.max(...tasks)),
      'tasks over 16 ms': tasks.filter((task) => task > 16).length,
      'eyes answer in a frame': eyesAnswer,
    };
    await tab.page.close();
  }
  printTable('360 px, CPU throttled six times, 20 s of play', table);
}

export async function idle({ open }) {
  const dispatch = (type) => window.scene.store.getState().dispatch({ type });
  const states = {
    ready: (page) => page.evaluate(dispatch, 'restart'),
    paused: (page) => page.evaluate(dispatch, 'pause'),
    over: (page) => page.evaluate(dispatch, 'quit'),
    'out of view': (page) => page.evaluate(() => (document.body.style.marginTop = '200vh')),
  };
  const table = {};
  for (const [name, enter] of Object.entries(states)) {
    const tab = await open('straight', { smooth: true });
    await tab.start();
    await tab.assertMoving();
    await enter(tab.page);
    await sleep(2000);
    const before = await tab.totals();
    await sleep(2000);
    const after = await tab.totals();
    table[name] = {
      timers: after.timers - before.timers,
      'style passes': after.RecalcStyleCount - before.RecalcStyleCount,
      animations: await tab.page.evaluate(() => document.getAnimations().length),
    };
    await tab.page.close();
  }
  printTable('At rest, over 2 s', table);
}

export async function memory({ open }) {
  const tab = await open('play', { rules: { width: 8, height: 8, foodCount: 10 } });
  const table = {};
  for (let played = 200; played <= 1000; played += 200) {
    await tab.page.evaluate(async () => {
      const { store } = window.scene;
      const { dispatch } = store.getState();
      for (let seed = 0; seed < 200; seed++) {
        dispatch({ type: 'start' });
        // Awaiting lets React render each state.
        while (store.getState().game.status === 'running') await dispatch({ type: 'tick' });
        await new Promise(requestAnimationFrame);
        await dispatch({ type: 'restart', seed });
      }
    });
    await tab.session.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await tab.totals();
    table[`${played} rounds`] = {
      'heap kB': Math.round(JSHeapUsedSize / 1000),
      nodes: Nodes,
      listeners: JSEventListeners,
    };
  }
  await tab.page.close();
  printTable('Memory after garbage collection', table);
}
