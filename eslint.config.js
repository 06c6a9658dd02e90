import js from '@eslint/js'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'
import noReadingSentences from './scripts/no-reading-sentences.js'

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] })
const pluginCode = { group: ['**/plugin/*'], message: 'src/ runs outside Signal K too.' }
const sdk = { group: ['@modelcontextprotocol/*'], message: 'Only src/mcp/ knows the SDK.' }

export default defineConfig(
  globalIgnores(['dist', 'public', '.node', '.cache', '**/node_modules']),
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['src/**/*.ts', 'plugin/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    plugins: { purser: { rules: { 'no-reading-sentences': noReadingSentences } } },
    languageOptions: { parserOptions: { project: ['tsconfig.json', 'plugin/web/tsconfig.json'] } },
    rules: {
      'purser/no-reading-sentences': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  { files: ['src/**'], rules: forbid(pluginCode, sdk) },
  { files: ['src/mcp/**'], rules: forbid(pluginCode) },
  { files: ['plugin/**'], rules: forbid(sdk) },
  // The panel takes only the types of MCP Apps.
  { files: ['plugin/web/panel/**'], rules: forbid({ ...sdk, allowTypeImports: true }) },
  // These hand functions to Chromium.
  { files: ['test/page/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
)
