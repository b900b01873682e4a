import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const DATA = ['presets', 'themes', 'locales'];
const ABOVE_STORE = ['components', 'hooks', 'input'];

const anyOf = (folders) => `(^|/)(${folders.join('|')})/`;

/** Imports point down the list of layers in docs/architecture.md, never up. */
const layer = (folders, ...patterns) => ({
  files: folders.map((folder) => `src/${folder}/**`),
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});
const never = (folders) => ({ regex: anyOf(folders), message: 'Imports point down the layers.' });
const onlyTypes = (folders) => ({ ...never(folders), allowTypeImports: true });
const noPackages = { regex: '^[^.]', message: 'This layer depends on no package.' };

export default defineConfig(
  globalIgnores(['dist', 'storybook-static']),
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
  layer(['hooks', 'input'], never(['components']), onlyTypes(DATA)),
  layer(['store'], never(ABOVE_STORE), onlyTypes(DATA)),
  layer(DATA, never([...ABOVE_STORE, 'store']), onlyTypes(['engine']), noPackages),
  layer(['engine'], never([...ABOVE_STORE, 'store', ...DATA]), noPackages),
  {
    files: ['src/engine/**'],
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
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
