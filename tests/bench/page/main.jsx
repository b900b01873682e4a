import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { recordRound, scrub } from './replays.jsx';
import { scenes } from './scenes.jsx';

// Every game ticks from a timer, so counting timers counts ticks in the same way for all.
window.timersFired = 0;
for (const name of ['setInterval', 'setTimeout']) {
  const original = window[name];
  window[name] = (callback, delay) =>
    original(() => {
      window.timersFired++;
      callback();
    }, delay);
}

const root = createRoot(document.getElementById('root'));
const painted = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    }),
  );

/** Mounts a scene, and returns the milliseconds from making its game to the end of its first frame. */
window.mount = async (name, settings) => {
  const make = scenes[name](settings);
  const start = performance.now();
  window.scene = make();
  flushSync(() => root.render(window.scene.element));
  await painted();
  return performance.now() - start;
};

window.recordRound = (name, seed) => recordRound(root, name, seed);
window.scrub = (replay) => scrub(root, replay);
