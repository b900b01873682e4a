// What each import adds to an app: minified and gzipped, with zustand and the styles, without React.
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const dist = resolve(import.meta.dirname, '../../dist');

const IMPORTS = [
  { names: 'SnakeGame', from: 'index.js', limit: 14_000 },
  { names: 'createGame, gameReducer', from: 'engine/index.js', limit: 4500 },
  { names: 'SnakeGame, terminal', from: 'index.js' },
  { names: 'SnakeGame, zhCN', from: 'index.js' },
  { names: 'SnakeGame, beeps', from: 'index.js' },
  { names: 'SnakeGame, Settings', from: 'index.js' },
  { names: 'SnakeGame, SnakeReplay', from: 'index.js' },
  { names: 'createAutopilot', from: 'engine/index.js' },
  { names: 'verifyReplay', from: 'engine/index.js' },
];

async function gzippedSize({ names, from }) {
  const source = `import { ${names} } from ${JSON.stringify(resolve(dist, from))}; globalThis.kept = [${names}];`;
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'app',
        resolveId: (id) => (id === 'app' ? id : null),
        load: (id) => (id === 'app' ? source : null),
      },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input: 'app', external: /^react(\/|$)/ },
    },
  });
  return gzipSync(output[0].code).length;
}

for (const entry of IMPORTS) {
  const size = await gzippedSize(entry);
  console.log(
    `${String(size).padStart(6)} bytes  ${entry.names}${entry.limit ? ` (limit ${entry.limit})` : ''}`,
  );
  if (size > entry.limit) process.exitCode = 1;
}
