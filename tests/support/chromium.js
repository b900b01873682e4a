import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of a program on PATH, if it is there. */
export const findProgram = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** For Playwright: CHROMIUM_PATH, else the `chromium` on PATH, else Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM_PATH ?? findProgram('chromium'),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
};
