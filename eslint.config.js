import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import css from '@eslint/css';
import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const OLDEST_BROWSERS = ['chrome 111', 'safari 16.4', 'ios_saf 16.4', 'firefox 115'];

const DATA = ['presets', 'themes', 'locales'];
const ABOVE_INPUT = ['element', 'components', 'hooks', 'behaviours', 'sound'];
const ABOVE_STORE = [...ABOVE_INPUT, 'input'];

const anyOf = (folders) => `(^|/)(${folders.join('|')})/`;
const restrict = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

/** Imports point down the list of layers in docs/architecture.md, never up. */
const layer = (folders, ...patterns) =>
  restrict(
    folders.map((folder) => `src/${folder}/**/*.{ts,tsx}`),
    ...patterns,
  );
const never = (folders) => ({ regex: anyOf(folders), message: 'Imports point down the layers.' });
const onlyTypes = (folders) => ({ ...never(folders), allowTypeImports: true });
const noPackages = { regex: '^[^.]', message: 'This layer depends on no package.' };
// Themes draw their pictures with the engine's `circle`.
const noEngineCode = { ...onlyTypes(['engine']), regex: '/engine/(?!picture\\.js$)' };
const noModes = { regex: '^(\\.\\./)+modes/', message: 'Only an app imports a mode.' };
// The engine has a `modes` folder of its own, so here the two entry files are named.
const noModeEntries = { ...noModes, regex: '/modes/(index|api)\\.js$' };

/** A built-in mode is written as a user's would be, so it proves that the public names suffice. */
const onlyFrom = (...paths) => ({
  regex: `^(?!(${paths.map((path) => path.replaceAll('.', '\\.').replace('*', '[\\w/-]+')).join('|')})$)`,
  message: `A mode imports only ${paths.join(', ')}.`,
});
const modeLayers = readdirSync(join(import.meta.dirname, 'src/modes'))
  .filter((file) => file.endsWith('.ts') && !['index.ts', 'api.ts', 'builtIn.ts'].includes(file))
  .map((file) => file.replace('.ts', ''))
  .map((mode) =>
    restrict(
      [`src/modes/${mode}.ts`],
      onlyFrom('./api.js', '../engine/index.js', `./${mode}/*.js`),
    ),
  );

/** What the standard defines to the last bit. Engines round the rest of `Math` differently. */
const EXACT_MATH = 'abs ceil clz32 floor fround imul max min PI round sign trunc'.split(' ');
const REPLAYS = 'A replay must come out the same in every JavaScript engine.';

/** Newer than the oldest browsers, and found in text because a custom property's value is not parsed. */
const NEW_COLOURS = '/light-dark\\(|(?<!gradient)\\(\\s*from\\s/i';

const scripts = defineConfig(
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['**/*.{jsx,tsx}'],
    extends: [jsxA11y.flatConfigs.recommended],
    rules: { 'jsx-a11y/no-autofocus': ['error', { ignoreNonDOM: true }] },
  },
  {
    files: ['tests/package/hosts/{jest,next}/*.test.*'],
    languageOptions: { globals: globals.jest },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  { files: ['{src,stories}/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // Browser APIs. The language itself is held to ES2022 by `lib` in tsconfig.json.
    files: ['src/**/*.{ts,tsx}'],
    extends: [compat.configs['flat/recommended']],
    settings: { browsers: OLDEST_BROWSERS },
  },
  layer(['components', 'sound'], never(['element']), noModes),
  layer(['hooks', 'behaviours'], never(['element', 'components']), noModes),
  layer(['input'], never(ABOVE_INPUT), onlyTypes(DATA), noModes),
  layer(['store'], never(ABOVE_STORE), onlyTypes(DATA), noModes),
  layer(DATA, never(ABOVE_STORE), onlyTypes(['store']), noEngineCode, noPackages, noModes),
  layer(['engine'], never([...ABOVE_STORE, 'store', ...DATA]), noPackages, noModeEntries),
  restrict(
    ['src/modes/{index,api,builtIn}.ts'],
    never([...ABOVE_STORE, 'store', ...DATA]),
    noPackages,
  ),
  restrict(['src/modes/*/**/*.ts'], onlyFrom('../api.js', '../../engine/index.js', './*.js')),
  modeLayers,
  {
    files: ['src/{engine,modes}/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'Date',
        'performance',
        'setTimeout',
        'setInterval',
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', allowProperties: EXACT_MATH, message: REPLAYS },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator="**"], [operator="**="]', message: REPLAYS },
      ],
    },
  },
);

export default defineConfig(
  globalIgnores(['dist', 'storybook-static']),
  { files: ['**/*.{js,jsx,mjs,cjs,ts,tsx}'], extends: [scripts] },
  {
    files: ['src/**/*.css'],
    language: 'css/css',
    plugins: { css },
    rules: {
      // The oldest browsers have all of Baseline 2022. List a later feature only if each has it.
      'css/use-baseline': [
        'error',
        {
          available: 2022,
          allowAtRules: ['container'],
          allowFunctions: ['color-mix', 'oklab', 'oklch', 'sin', 'cos'],
          allowProperties: [
            'accent-color',
            'container',
            'container-name',
            'container-type',
            'outline',
            'overscroll-behavior',
            'paint-order',
            // The build adds Safari's prefix.
            'user-select',
            // Each of these is written with its prefix too.
            'mask-composite',
            'mask-image',
            'mask-size',
            'print-color-adjust',
            // Safari has no forced colours to adjust.
            'forced-color-adjust',
          ],
          allowUnits: ['cqw', 'cqh', 'cqi', 'cqb', 'cqmin', 'cqmax'],
        },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: `Raw[value=${NEW_COLOURS}], Function[name!=/gradient$/] > Identifier[name="from"]:first-child`,
          message: 'The oldest browsers have neither light-dark() nor relative colours.',
        },
        { selector: 'Rule Rule, Rule Atrule', message: 'The oldest browsers have no nesting.' },
      ],
    },
  },
);
