import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

const HOME_BUDGET = 40_000;
const GAME_BUDGET = 60_000;

/** The scripts and styles that must arrive before a chunk can run. */
function filesNeeded(bundle: Rolldown.OutputBundle, chunk: string): Set<string> {
  const files = new Set([chunk]);
  for (const name of files) {
    const file = bundle[name];
    if (file?.type !== 'chunk') continue;
    for (const needed of [...file.imports, ...(file.viteMetadata?.importedCss ?? [])])
      files.add(needed);
  }
  return files;
}

function gzippedSize(bundle: Rolldown.OutputBundle, names: Iterable<string>): number {
  let size = 0;
  for (const name of names) {
    const file = bundle[name];
    if (file) size += gzipSync(file.type === 'chunk' ? file.code : file.source).length;
  }
  return size;
}

/** Fails the build when home, or what a game adds to it, outgrows its budget of gzipped bytes. */
export function sizeBudget(): Plugin {
  return {
    name: 'size-budget',
    writeBundle(_, bundle) {
      const check = (name: string, files: Iterable<string>, budget: number): void => {
        const size = gzippedSize(bundle, files);
        const report = `${name}: ${size} of ${budget} gzipped bytes`;
        if (size > budget) this.error(report);
        this.info(report);
      };
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      // The service worker's registration loads on the first visit too, so it counts toward home.
      const atStart = chunks.filter(
        (chunk) => chunk.isEntry || chunk.name.startsWith('workbox-window'),
      );
      const home = new Set(atStart.flatMap((chunk) => [...filesNeeded(bundle, chunk.fileName)]));
      check('home', home, HOME_BUDGET);

      const games = chunks.flatMap(({ moduleIds, fileName }) =>
        moduleIds
          .flatMap((id) => /\/games\/([^/]+)\/index\.ts$/.exec(id)?.[1] ?? [])
          .map((game) => ({ game, fileName })),
      );
      if (games.length === 0) this.error('No game has a chunk of its own.');
      for (const { game, fileName } of games) {
        check(
          game,
          [...filesNeeded(bundle, fileName)].filter((name) => !home.has(name)),
          GAME_BUDGET,
        );
      }
    },
  };
}
