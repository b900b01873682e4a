import { execFileSync, spawn } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, vi } from 'vitest';

export const CHECKOUT = join(import.meta.dirname, '../..');

// What Vitest sets for itself would change how the apps build.
const { NODE_ENV, VITEST, ...ownEnv } = process.env;
const env = { ...ownEnv, NEXT_TELEMETRY_DISABLED: '1' };

const scratch = mkdtempSync(join(tmpdir(), 'snake-apps-'));
const children = [];
afterAll(() => {
  for (const { pid } of children) process.kill(-pid);
  rmSync(scratch, { recursive: true, maxRetries: 5 });
});

export function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

export function pack() {
  run(CHECKOUT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', scratch);
  return join(
    scratch,
    `react-snake-kit-${JSON.parse(run(CHECKOUT, 'npm', 'pkg', 'get', 'version'))}.tgz`,
  );
}

/** Copies a host app outside the checkout, and installs the package there as a user would. */
export function installApp(host, source) {
  const folder = mkdtempSync(join(scratch, `${host}-`));
  cpSync(join(import.meta.dirname, 'hosts', host), folder, { recursive: true });
  run(folder, 'npm', 'install', source);
  return folder;
}

export function expectJestToPass(app) {
  const report = JSON.parse(run(app, 'npx', 'jest', '--json'));
  expect(report).toMatchObject({ success: true, numPendingTests: 0 });
  expect(report.numPassedTests).toBeGreaterThan(0);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await new Promise((resolve) => server.on('listening', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts a server on loopback until the test file ends. `words` is its command, with PORT for its port. */
export async function serve(cwd, words) {
  const port = await freePort();
  const [command, ...args] = words.replace('PORT', port).split(' ');
  children.push(spawn(command, args, { cwd, env, detached: true, stdio: 'ignore' }));
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(url), { timeout: 60_000, interval: 250 });
  return url;
}
