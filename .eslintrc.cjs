/** The rules of docs/architecture.md that can be checked a file at a time. Others are in .oxlintrc.json. */
const { readdirSync } = require('node:fs');

const foldersIn = (path) =>
  readdirSync(`${__dirname}/${path}`, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

const PACKAGES = foldersIn('packages');

const CORE_GLOBALS = [
  'AbortController',
  'AbortSignal',
  'clearTimeout',
  'crypto',
  'performance',
  'setTimeout',
];
const TESTS = ['**/*.test.ts', '**/*.spec.ts', '**/testing/**/*.ts', 'apps/*/e2e/**/*.ts'];

const intoAnotherPackage = {
  regex: `(^|/)(packages|apps)/|(^|/)(launcher|${PACKAGES.join('|')})/(src|dist|tools)(/|$)`,
  message: 'Import a package by its name, and use only what it exports.',
};

const restrictImports = (...patterns) => ({
  'no-restricted-imports': ['error', { patterns: [intoAnotherPackage, ...patterns] }],
});

/** Imports go one way: launcher → game packages → grid-core. */
const logicPackage = (name) => [
  {
    files: [`packages/${name}/**/*.ts`],
    rules: restrictImports({
      regex: `^@grid-games/(?!(grid-core|${name})(/|$))`,
      message: 'A logic package imports no sibling but grid-core.',
    }),
  },
  {
    files: [`packages/${name}/src/**/*.ts`],
    excludedFiles: TESTS,
    rules: restrictImports({
      regex: name === 'grid-core' ? '^[^.]' : '^(?!\\.|@grid-games/grid-core$)',
      message: 'Logic runs wherever JavaScript does, and depends on grid-core alone.',
    }),
  },
];

module.exports = {
  root: true,
  ignorePatterns: ['dist', 'test-results', 'docs/reference'],
  env: { es2023: true },
  parserOptions: { ecmaVersion: 'latest', sourceType: 'module' },
  overrides: [
    { files: ['*.ts'], parser: '@typescript-eslint/parser' },
    {
      files: ['packages/*/src/**/*.ts'],
      excludedFiles: TESTS,
      rules: {
        // Only the language's own globals are declared here, which rules out the DOM and Node.
        'no-undef': 'error',
        'no-restricted-globals': [
          'error',
          { name: 'globalThis', message: 'Logic keeps no global state.' },
        ],
        'no-restricted-properties': [
          'error',
          {
            object: 'Math',
            property: 'random',
            message: "Use createRandom with the caller's seed.",
          },
        ],
        'no-restricted-syntax': [
          'error',
          { selector: 'ImportExpression', message: 'Logic packages import statically.' },
        ],
      },
    },
    {
      files: ['packages/*/src/**/*.ts'],
      excludedFiles: [...TESTS, 'packages/gomoku/src/engine/**/*.ts'],
      rules: {
        'no-restricted-globals': [
          'error',
          { name: 'globalThis', message: 'Logic keeps no global state.' },
          { name: 'Date', message: 'Bound work with a budget, so that results repeat.' },
        ],
      },
    },
    ...PACKAGES.flatMap(logicPackage),
    {
      files: ['apps/launcher/**/*.ts'],
      rules: restrictImports(),
    },
    {
      files: ['apps/launcher/src/**/*.ts'],
      excludedFiles: TESTS,
      rules: {
        'no-alert': 'error',
        'no-restricted-syntax': [
          'error',
          {
            selector:
              "TaggedTemplateExpression[tag.name='html'] > * > TemplateElement[value.raw=/>[^<]*[A-Za-z]|(title|label|placeholder|alt)=\"[A-Za-z]/]",
            message: 'Words belong in a message catalogue.',
          },
          {
            selector: 'MemberExpression[property.name=/^(inner|outer)HTML$/]',
            message: "Users' text stays text: render it through a template.",
          },
        ],
      },
    },
    {
      files: ['apps/launcher/src/core/**/*.ts'],
      excludedFiles: TESTS,
      // Only these are declared beside the language's own globals, which rules out the DOM and storage.
      globals: Object.fromEntries(CORE_GLOBALS.map((name) => [name, 'readonly'])),
      rules: { 'no-undef': 'error' },
    },
  ],
};
