import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** One known answer. `check` throws when the package disagrees with it. */
export interface Case {
  readonly name: string;
  check(): void | Promise<void>;
}

/** A package lists these as `suites` in its `tools/conformance.ts`. */
export interface Suite {
  readonly name: string;
  /** The file or folder that holds the cases, relative to the data folder. */
  readonly data: string;
  /** A suite too slow for every run gives a seeded sample unless `all` is set. */
  cases(path: string, options: { readonly all: boolean }): Iterable<Case>;
}

/** Reads a JSON Lines file, whose rows the caller vouches for. */
export function readJsonLines<Row>(path: string): Row[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => JSON.parse(line) as Row);
}

/** A case for each line of a JSON Lines file. `check` is also given the file's folder. */
export function eachLine<Row>(
  check: (row: Row, folder: string) => void,
  nameOf?: (row: Row) => string,
): Suite['cases'] {
  return (path) =>
    readJsonLines<Row>(path).map((row, index) => ({
      name: nameOf?.(row) ?? `line ${index + 1}`,
      check: () => check(row, dirname(path)),
    }));
}

/** A case for each file of a folder, or for each with an extension. */
export function eachFile(check: (file: string) => void, extension = ''): Suite['cases'] {
  return (folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(extension))
      .map((name) => ({ name, check: () => check(join(folder, name)) }));
}
