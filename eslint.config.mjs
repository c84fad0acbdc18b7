import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['dist/', 'out/', '.vscode-test/', '**/*.generated.ts']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    linterOptions: { noInlineConfig: true },
    rules: { eqeqeq: 'error' },
  },
  {
    files: ['**/*.{mjs,cjs}'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // dependency-cruiser sees imports only, and these reach the platform without one.
    files: ['src/{dice,record,rules,notes,state,play,workspace,players,features,views}/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'process',
        'Buffer',
        'console',
        'fetch',
        'document',
        'window',
      ],
    },
  },
);
