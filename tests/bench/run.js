// npm run bench [section…]
import { cpus } from 'node:os';
import { autopilot } from './autopilot.js';
import { startBrowser } from './browser.js';
import { idle, largest, memory, slowPhone } from './lifecycle.js';
import { replays } from './replays.js';
import { crowds, modes, peers, variants } from './ticks.js';

// React picks its build as it loads.
process.env.NODE_ENV = 'production';
const { reducer, reducerWithModes, server } = await import('./node.js');

const SECTIONS = {
  reducer,
  reducerWithModes,
  server,
  peers,
  crowds,
  modes,
  variants,
  slowPhone,
  largest,
  idle,
  memory,
  replays,
  autopilot,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = names.find((name) => !(name in SECTIONS));
if (unknown)
  throw new Error(`No section "${unknown}". There are: ${Object.keys(SECTIONS).join(', ')}`);

const chromium = await startBrowser();
console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${chromium.browser.version()}`,
);
try {
  for (const name of names) await SECTIONS[name](chromium);
} finally {
  await chromium.close();
}
