import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

/** Everyday words that stand where a technical term belongs. */
const DENIED_NAMES = `at own given each some whole wanted folder place said told asked alike room
  shelf habits lanes parcel gauge arena`.split(/\s+/)

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/essential'],
  {
    rules: {
      eqeqeq: 'error',
      'id-match': [
        'error',
        `^(?!(${DENIED_NAMES.join('|')})$|(MOST|LEAST|FEWEST|LONGEST)_)`,
        { onlyDeclarations: true, ignoreDestructuring: true },
      ],
      'no-eval': 'error',
      'no-useless-rename': 'error',
      'no-new-func': 'error',
      'max-lines': ['error', 350],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['*.js', 'scripts/**', 'test/**'], languageOptions: { globals: globals.node } },
  {
    files: ['test/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or a failing property passes its test.',
        },
      ],
    },
  },
  { files: ['src/locales/**'], rules: { 'max-lines': 'off' } },
  {
    files: ['src/**'],
    rules: {
      // A value printed while debugging could be a patient's.
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from a seeded stream.' },
      ],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/main/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'Literal[value=/\\bRETURNING\\b/], TemplateElement[value.raw=/\\bRETURNING\\b/]',
          message: 'get() on a RETURNING statement hides a failed commit. Write with run().',
        },
      ],
    },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: typescript.parser } },
    rules: { 'vue/no-v-html': 'error', 'vue/no-bare-strings-in-template': 'error' },
  },
)
