import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();

async function complaints(filePath, code) {
  const [result] = await eslint.lintText(code, { filePath });
  return result.messages.map(({ ruleId }) => ruleId);
}

it.each([
  ['packages/grid-core/src/a.ts', "import '@grid-games/maze';", 'no-restricted-imports'],
  ['packages/maze/src/a.ts', "import '@grid-games/gomoku';", 'no-restricted-imports'],
  ['packages/maze/src/a.test.ts', "import '@grid-games/gomoku';", 'no-restricted-imports'],
  ['packages/maze/src/a.ts', "import '../../gomoku/src/game.js';", 'no-restricted-imports'],
  ['packages/maze/src/a.ts', "import 'node:fs';", 'no-restricted-imports'],
  ['packages/maze/src/a.ts', 'document.title;', 'no-undef'],
  ['packages/maze/src/a.ts', 'process.exit();', 'no-undef'],
  ['packages/maze/src/a.ts', 'Math.random();', 'no-restricted-properties'],
  ['packages/maze/src/a.ts', 'Date.now();', 'no-restricted-globals'],
  [
    'apps/launcher/src/a.ts',
    "import '../../../packages/maze/src/maze.js';",
    'no-restricted-imports',
  ],
  ['apps/launcher/src/core/a.ts', 'localStorage.clear();', 'no-undef'],
  ['apps/launcher/src/a.ts', 'html`<p>Hello</p>`;', 'no-restricted-syntax'],
])('%s may not hold %s', async (file, code, rule) => {
  expect(await complaints(file, code)).toEqual([rule]);
});

it('lets a game package import grid-core', async () => {
  expect(await complaints('packages/maze/src/a.ts', "import '@grid-games/grid-core';")).toEqual([]);
});
