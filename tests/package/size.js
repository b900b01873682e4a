// What each import adds to an app: by esbuild and gzip, with zustand and the styles, without React.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** Each limit guards against an accident: it is the measured size in bytes, plus a tenth. */
const IMPORTS = [
  { names: 'SnakeGame', from: 'react-snake-kit', limit: 45_000 },
  { names: 'createGame, gameReducer', from: 'react-snake-kit/engine', limit: 8400 },
  { names: 'SnakeGame, terminal', from: 'react-snake-kit' },
  { names: 'SnakeGame, zhCN', from: 'react-snake-kit' },
  { names: 'SnakeGame, beeps', from: 'react-snake-kit' },
  { names: 'SnakeGame, Settings', from: 'react-snake-kit' },
  { names: 'SnakeGame, SnakeReplay', from: 'react-snake-kit' },
  { names: 'createAutopilot', from: 'react-snake-kit/engine' },
  { names: 'verifyReplay', from: 'react-snake-kit/engine' },
];

const checkout = join(import.meta.dirname, '../..');

/** The size of an app that uses only `names`, and the files that have code in it. */
async function bundle(names, from) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export { ${names} } from '${from}';`, resolveDir: checkout },
    absWorkingDir: checkout,
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['react', 'react-dom'],
    write: false,
    metafile: true,
    logOverride: { 'ignored-bare-import': 'error' },
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  return {
    size: gzipSync(outputFiles[0].contents).length,
    files: Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0),
  };
}

const report = (size, names) => console.log(`${String(size).padStart(6)} bytes  ${names}`);

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

function refuseFiles(name, strays) {
  if (strays.length > 0) fail(`${name} brings in ${strays.join(', ')}.`);
}

/** `dist/modes/rival.js` and all of `dist/modes/rival/` belong to `rival`. */
const modeOf = (file) => file.match(/^dist\/modes\/(?!(?:index|api)\.js)(\w+)/)?.[1];

/** For each exported value, the mode whose file has it. */
async function findOwners() {
  const owners = new Map();
  for (const name of readdirSync(join(checkout, 'dist/modes'))) {
    if (!name.endsWith('.js')) continue;
    const file = `dist/modes/${name}`;
    const exported = Object.values(await import(pathToFileURL(join(checkout, file))));
    if (modeOf(file)) for (const value of exported) owners.set(value, modeOf(file));
  }
  return owners;
}

for (const { names, from, limit } of IMPORTS) {
  const { size } = await bundle(names, from);
  report(size, limit ? `${names} (limit ${limit})` : names);
  if (size > limit) fail(`${names} is over its limit.`);
}

report(
  gzipSync(readFileSync(join(checkout, 'dist/snake-game.js'))).length,
  '<snake-game>, with Preact',
);

// An unused mode adds nothing: neither to the game, nor to another mode.
const game = await bundle('SnakeGame', 'react-snake-kit');
refuseFiles(
  'SnakeGame',
  game.files.filter((file) => /^dist\/(engine\/)?modes\//.test(file)),
);

const owners = await findOwners();
for (const [name, value] of Object.entries(await import('react-snake-kit/modes'))) {
  const { size, files } = await bundle(name, 'react-snake-kit/modes');
  report(size, name);
  refuseFiles(
    name,
    files.filter((file) => modeOf(file) && modeOf(file) !== owners.get(value)),
  );
}
