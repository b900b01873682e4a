import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright';
import { launchOptions } from '../support/chromium.js';
import { servePage } from '../support/serve.js';

const ELEMENT = join(import.meta.dirname, '../../dist/snake-game.js');

/** A Chromium and the benchmark's page. `open` mounts a scene in a tab of its own. */
export async function startBrowser() {
  const server = await servePage(join(import.meta.dirname, 'page'));
  const browser = await chromium.launch(launchOptions);
  const browserSession = await browser.newBrowserCDPSession();

  async function open(name, settings = {}, viewport = { width: 1000, height: 760 }) {
    const page = await browser.newPage({ viewport });
    await page.goto(server.url);
    if (settings.isElement) await page.addScriptTag({ path: ELEMENT });
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const mountMs = await page.evaluate((args) => window.mount(...args), [name, settings]);

    const picture = () => page.evaluate(() => window.scene.picture());
    return {
      page,
      session,
      mountMs,
      async start() {
        await page.evaluate(() => window.scene.start?.());
        if (!(await page.evaluate(() => window.scene.needsClickAndKey))) return;
        await page.getByText('Start').click();
        await page.keyboard.press('ArrowRight');
      },
      async assertMoving() {
        const before = await picture();
        await sleep(170);
        if (before === (await picture()))
          throw new Error(`${name} ${JSON.stringify(settings)} stands still`);
      },
      /** Running totals: timers fired, and CPU milliseconds of the main thread and of all processes. */
      async totals() {
        const timers = await page.evaluate(() => window.timersFired);
        const { metrics } = await session.send('Performance.getMetrics');
        const { processInfo } = await browserSession.send('SystemInfo.getProcessInfo');
        const values = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
        const all = processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
        return { ...values, timers, main: values.TaskDuration * 1000, all: all * 1000 };
      },
    };
  }

  return { browser, open, close: () => Promise.all([browser.close(), server.close()]) };
}
