import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cruise } from 'dependency-cruiser';
import { expect, it, onTestFinished } from 'vitest';
import config from '../.dependency-cruiser.cjs';

/** The rules that are broken by some empty launcher files, each of which imports the next. */
async function brokenBy(...chain) {
  const baseDir = mkdtempSync(join(tmpdir(), 'grid-games-imports-'));
  onTestFinished(() => rmSync(baseDir, { recursive: true }));
  const files = chain.map((name) => join(baseDir, 'apps/launcher/src', `${name}.ts`));
  files.forEach((file, index) => {
    const next = files[index + 1];
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, next ? `import ${JSON.stringify(next)};` : '', { flag: 'a' });
  });
  const { output } = await cruise(['apps'], {
    ...config.options,
    baseDir,
    validate: true,
    metrics: true,
    ruleSet: { forbidden: config.forbidden },
  });
  return [...new Set(output.summary.violations.map(({ rule }) => rule.name))];
}

it.each([
  ['core/a platform/b', 'core-imports-downward'],
  ['platform/a kit/b', 'platform-imports-downward'],
  ['kit/a shell/b', 'kit-imports-downward'],
  ['shell/a games/maze/card', 'shell-imports-downward'],
  ['games/maze/index games/gomoku/index', 'game-imports-the-kit'],
  ['games/maze/index kit/jobs', 'game-imports-the-kit'],
  ['games/maze/index games/maze/utils/a', 'game-keeps-to-its-rooms'],
  ['kit/a kit/b kit/a', 'no-circle'],
  ['kit/one/a kit/two/b kit/one/c', 'no-folder-circle'],
])('refuses the imports %s', async (chain, rule) => {
  expect(await brokenBy(...chain.split(' '))).toEqual([rule]);
});

it('lets imports go down the layers', async () => {
  const chain = ['games/maze/index', 'games/maze/model/a', 'kit/index', 'platform/b', 'core/c'];
  expect(await brokenBy(...chain)).toEqual([]);
});
