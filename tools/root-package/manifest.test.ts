import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { CHECKOUT, findEntryPoints, findLibraries, readManifest } from '../libraries.js';

const root = readManifest(CHECKOUT);
const gathered = (library, file) => `./${posix.join('dist', library.id, file)}`;

it('offers every entry point of the libraries, and no other', () => {
  const subpaths = findEntryPoints().map((entry) => [
    `./${entry.path}`,
    {
      types: gathered(entry.library, entry.types),
      default: gathered(entry.library, entry.default),
    },
  ]);
  expect(root.exports).toEqual({
    ...Object.fromEntries(subpaths),
    './package.json': './package.json',
  });
});

it('offers every command of the libraries', () => {
  const commands = findLibraries().flatMap((library) =>
    Object.entries(library.manifest.bin ?? {}).map(([name, file]) => [
      name,
      gathered(library, file),
    ]),
  );
  expect(root.bin).toEqual({
    ...Object.fromEntries(commands),
    'grid-games': './dist/command/main.js',
  });
});
