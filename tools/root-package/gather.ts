/** Gathers the built libraries and the launcher into `dist`, which is all the root package ships. */
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { CHECKOUT, findEntryPoints, findLibraries, type Library } from '../libraries.js';

const DIST = join(CHECKOUT, 'dist');

const gatheredEntryPoints = new Map(
  findEntryPoints().map((entry) => [
    `@grid-games/${entry.path}`,
    join(DIST, entry.library.id, entry.default),
  ]),
);

/** A library keeps its own layout, so its source maps and commands still find their files. */
function copyLibrary({ id, folder, manifest }: Library): void {
  for (const part of manifest.files.filter((pattern) => !pattern.startsWith('!'))) {
    cpSync(join(folder, part), join(DIST, id, part), {
      recursive: true,
      filter: (path) => !path.endsWith('.test.ts') && basename(path) !== 'testing',
    });
  }
}

/** The scoped names are not installed beside the root package, so siblings are reached by path. */
function redirectImports(file: string): void {
  let code = readFileSync(file, 'utf8');
  for (const { fileName, pos } of ts.preProcessFile(code).importedFiles.toReversed()) {
    const target = gatheredEntryPoints.get(fileName);
    if (target === undefined) continue;
    const path = relative(dirname(file), target).replaceAll(sep, '/');
    const specifier = path.startsWith('.') ? path : `./${path}`;
    code = code.slice(0, pos) + code.slice(pos).replace(fileName, specifier);
  }
  writeFileSync(file, code);
}

rmSync(DIST, { recursive: true, force: true });
for (const library of findLibraries()) copyLibrary(library);
for (const file of readdirSync(DIST, { recursive: true, encoding: 'utf8' })) {
  if (/\.[jt]s$/.test(file)) redirectImports(join(DIST, file));
}
cpSync(join(CHECKOUT, 'apps/launcher/dist'), join(DIST, 'launcher'), { recursive: true });
