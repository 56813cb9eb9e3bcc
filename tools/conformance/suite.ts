import { readFileSync } from 'node:fs';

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
