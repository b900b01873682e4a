// Three browsers behind one small interface: open, click, press, evaluate, close.
import { chromium as playwrightChromium } from 'playwright';
import puppeteer from 'puppeteer-core';
import { findProgram, launchOptions } from '../support/chromium.js';
import { CHECKOUT, serve } from './apps.js';

/** Playwright's pages and Puppeteer's have these calls in common. */
async function drive(browser) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return {
    errors,
    open: (url) => page.goto(url),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key),
    evaluate: (script) => page.evaluate(script),
    close: () => browser.close(),
  };
}

export const chromium = async () => drive(await playwrightChromium.launch(launchOptions));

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

export async function webkit() {
  const driver = await serve(CHECKOUT, 'xvfb-run -a WebKitWebDriver --host=127.0.0.1 --port=PORT');
  const call = async (path, body, method = 'POST') => {
    const response = await fetch(driver + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  const session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
  const evaluate = (script) =>
    call(`${session}/execute/sync`, { script: `return (${script})()`, args: [] });
  const errors = [];
  return {
    errors,
    evaluate,
    async open(url) {
      await call(`${session}/url`, { url });
      // WebDriver has no console, so the page collects what it throws from here on.
      await evaluate(() => {
        window.thrown = [];
        addEventListener('error', ({ message }) => window.thrown.push(message));
      });
    },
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
