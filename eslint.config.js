import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import svelteConfig from './svelte.config.js';

/** Each uses only those before it, as docs/architecture.md describes. */
const LAYERS = ['base', 'ui', 'engine', 'state', 'features', 'app'];

const inWeb = (folders) => folders.map((folder) => `web/${folder}`);
const zones = [
  ...LAYERS.slice(0, -1).map((layer, index) => ({
    target: `web/${layer}`,
    from: inWeb(LAYERS.slice(index + 1)),
    message: `web/${layer} may use only the layers before it.`,
  })),
  ...readdirSync(`${import.meta.dirname}/web/features`).map((feature) => ({
    target: `web/features/${feature}`,
    from: 'web/features',
    except: [feature],
    message: 'No feature imports another. Move what they share to an earlier layer, or join them in web/app.',
  })),
  { target: 'web/base', from: 'node_modules/svelte', message: 'web/base has no Svelte.' },
  {
    target: 'web/ui',
    from: ['wasm', ...inWeb(['base/lesson', 'base/link', 'base/project', 'base/splice'])],
    message: 'A control knows nothing of GasLab.',
  },
];

export default defineConfig(
  globalIgnores(['**/build', '.tools', '.cache', 'test-results', 'playwright-report', 'tests/bench/churn.mjs']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] },
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
  },
  {
    files: ['web/**/*.{ts,svelte}'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })] },
    rules: { 'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }] },
  },
  // The linter cannot see the types of components and snippets; svelte-check covers those.
  { files: ['**/*.js', '**/*.mjs', '**/*.svelte'], extends: [ts.configs.disableTypeChecked] },
);
