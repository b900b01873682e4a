import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';

/** Builds the page in `root` for production and serves it on loopback. */
export async function servePage(root) {
  const outDir = mkdtempSync(join(tmpdir(), 'snake-page-'));
  const config = {
    root,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    resolve: {
      dedupe: ['react', 'react-dom'],
      alias: { react: join(import.meta.dirname, '../../node_modules/react') },
    },
    oxc: { jsx: { development: false } },
    build: { outDir, emptyOutDir: true },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  const server = await preview(config);
  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}
