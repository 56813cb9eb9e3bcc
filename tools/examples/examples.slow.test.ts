import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, describe, expect, it } from 'vitest';
import { CHECKOUT, findLibraries } from '../libraries.js';
import { compileExample } from './claims.js';
import { importingFrom, readExamples } from './examples.js';

const libraries = findLibraries();
const readmes = libraries.map(({ id }) => `packages/${id}/README.md`);
const pages = ['README.md', 'docs/libraries.md', 'docs/shapes.md', 'docs/solver.md', ...readmes];

// A reader's project, in which the libraries' names lead to their builds.
const project = mkdtempSync(join(tmpdir(), 'grid-games-examples-'));
afterAll(() => rmSync(project, { recursive: true }));
mkdirSync(join(project, 'node_modules/@grid-games'), { recursive: true });
for (const { folder, manifest } of libraries) {
  symlinkSync(folder, join(project, 'node_modules', manifest.name), 'junction');
}

const examples = pages.flatMap(readExamples).map(({ place, code }, index) => {
  const file = join(project, `${index}.mts`);
  const source = importingFrom('@grid-games', code);
  writeFileSync(file, source);
  return [place, file, source];
});

const program = ts.createProgram(
  examples.map(([, file]) => file),
  {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    types: ['node'],
    typeRoots: [join(CHECKOUT, 'node_modules/@types')],
  },
);

it.each(pages.filter((page) => page !== 'README.md'))('%s has an example', (page) => {
  expect(readExamples(page)).not.toEqual([]);
});

describe.each(examples)('the example at %s', (_place, file, source) => {
  it('is strict TypeScript', () => {
    const parsed = program.getSourceFile(file);
    const faults = [
      ...program.getSyntacticDiagnostics(parsed),
      ...program.getSemanticDiagnostics(parsed),
    ];
    expect(faults.map(({ messageText }) => messageText)).toEqual([]);
  });

  it('runs, and gives the results that it states', () => {
    const options = { cwd: project, input: compileExample(source), stdio: 'pipe', timeout: 60_000 };
    expect(() => execFileSync(process.execPath, ['--input-type=module'], options)).not.toThrow();
  });
});
