/** What the logic packages offer, read from their manifests so that no tool keeps a list. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';

export const CHECKOUT = join(import.meta.dirname, '..');

/** Where an import leads, relative to the folder of its package. */
interface Target {
  types: string;
  default: string;
}

export interface Manifest {
  name: string;
  version: string;
  files: string[];
  exports: Record<string, Target | string>;
  bin?: Record<string, string>;
  packageManager?: string;
}

export interface EntryPoint extends Target {
  /** What follows `@grid-games/` or `grid-games/` in an import: `maze`, `gomoku/engine`. */
  path: string;
  library: Library;
}

export interface Library {
  /** The name without its scope, which is also the name of its folder. */
  id: string;
  folder: string;
  manifest: Manifest;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

export function findLibraries(): Library[] {
  return readdirSync(join(CHECKOUT, 'packages'))
    .map((id) => ({ id, folder: join(CHECKOUT, 'packages', id) }))
    .filter(({ folder }) => existsSync(join(folder, 'package.json')))
    .map(({ id, folder }) => ({ id, folder, manifest: readManifest(folder) }));
}

/** The module of this name from each library whose `tools` folder has one. */
export function importTools<Module>(name: string): Promise<Module[]> {
  return Promise.all(
    findLibraries()
      .map(({ folder }) => join(folder, 'tools', name))
      .filter((file) => existsSync(file))
      .map((file) => import(pathToFileURL(file).href) as Promise<Module>),
  );
}

export function findEntryPoints(): EntryPoint[] {
  return findLibraries().flatMap((library) =>
    Object.entries(library.manifest.exports).flatMap(([subpath, target]) =>
      typeof target === 'string'
        ? []
        : { ...target, path: posix.join(library.id, subpath), library },
    ),
  );
}
