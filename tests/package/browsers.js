// Each browser behind one small interface: open, click, press, evaluate, close.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { chromium as playwrightChromium } from 'playwright';
import puppeteer from 'puppeteer-core';
import { findProgram, launchOptions } from '../support/chromium.js';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { CHECKOUT, serve } from './apps.js';

function collectErrors(page) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

/** Playwright's pages and Puppeteer's have these calls in common. */
async function drive(browser) {
  const page = await browser.newPage();
  return {
    errors: collectErrors(page),
    open: (url) => page.goto(url),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key),
    evaluate: (script) => page.evaluate(script),
    close: () => browser.close(),
  };
}

export const chromium = async () => drive(await playwrightChromium.launch(launchOptions));

/** One Chromium for a file's tests. Returns what opens a page that must log no error but an `allowed` one. */
export function shareChromium() {
  let browser;
  beforeAll(async () => void (browser = await playwrightChromium.launch(launchOptions)));
  afterAll(() => browser.close());
  return async (url, { allowed, prepare, ...options } = {}) => {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    const errors = collectErrors(page);
    onTestFinished(async () => {
      await context.close();
      expect(errors.filter((error) => !allowed?.test(error))).toEqual([]);
    });
    await prepare?.(page);
    await page.goto(url);
    return page;
  };
}

export const firefox = async () =>
  drive(
    await puppeteer.launch({
      browser: 'firefox',
      executablePath: findProgram('firefox-esr') ?? findProgram('firefox'),
    }),
  );

const WEBDRIVER_KEYS = {
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** WebDriver has no console, so a page that it drives collects its own errors. */
async function webDriver(driver, capabilities) {
  const call = async (path, body, method = 'POST') => {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(driver + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  const session = `/session/${(await call('/session', { capabilities })).sessionId}`;
  const evaluate = (script) =>
    call(`${session}/execute/sync`, { script: `return (${script})()`, args: [] });
  const errors = [];
  return {
    errors,
    evaluate,
    open: (url) => call(`${session}/url`, { url }),
    async click(value) {
      const [element] = Object.values(
        await call(`${session}/element`, { using: 'css selector', value }),
      );
      await call(`${session}/element/${element}/click`, {});
    },
    press: (key) =>
      call(`${session}/actions`, {
        actions: [
          {
            type: 'key',
            id: 'keys',
            actions: ['keyDown', 'keyUp'].map((type) => ({ type, value: WEBDRIVER_KEYS[key] })),
          },
        ],
      }),
    async close() {
      errors.push(...(await evaluate(() => window.thrown)));
      await call(session, undefined, 'DELETE');
    },
  };
}

export const webkit = async () =>
  webDriver(await serve(CHECKOUT, 'xvfb-run -a WebKitWebDriver --host=127.0.0.1 --port=PORT'), {});

/** Puppeteer cannot drive these, so geckodriver does. */
export async function oldFirefox(version) {
  const cache = process.env.OLD_FIREFOXES ?? join(homedir(), '.cache/react-snake-kit');
  const prefix = join(cache, `firefox-${version}`);
  const binary = join(prefix, 'bin/FirefoxApp/firefox');
  if (!existsSync(binary)) {
    throw new Error(
      `Firefox ${version} is missing. Install it with: ` +
        `micromamba create -y -p ${prefix} -c conda-forge firefox=${version} geckodriver=0.33`,
    );
  }
  const driver = await serve(prefix, 'bin/geckodriver --host 127.0.0.1 --port PORT');
  return webDriver(driver, {
    alwaysMatch: {
      browserVersion: String(version),
      'moz:firefoxOptions': { binary, args: ['-headless'] },
    },
  });
}
