import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

/** It leaves room for the cards of a few more games. */
const HOME_BUDGET = 48_000;
/** What a game adds before it can be played, and what it adds with its worker. */
const GAME_BUDGET = 85_000;
const GAME_AND_WORKER_BUDGET = 200_000;

const contentOf = (file: Rolldown.OutputChunk | Rolldown.OutputAsset): string | Uint8Array =>
  file.type === 'chunk' ? file.code : file.source;

/** The scripts and styles that must arrive before some chunks can run. */
function filesNeeded(bundle: Rolldown.OutputBundle, chunks: Rolldown.OutputChunk[]): string[] {
  const files = new Set(chunks.map(({ fileName }) => fileName));
  for (const name of files) {
    const file = bundle[name];
    if (file?.type !== 'chunk') continue;
    for (const needed of [...file.imports, ...(file.viteMetadata?.importedCss ?? [])])
      files.add(needed);
  }
  return [...files];
}

/** A worker is no import. A script names it in an address. */
function workersOf(bundle: Rolldown.OutputBundle, files: readonly string[]): string[] {
  const code = files
    .map((name) => (bundle[name]?.type === 'chunk' ? bundle[name].code : ''))
    .join();
  const workers = Object.keys(bundle).filter((name) => name.includes('.worker-'));
  return workers.filter((name) => code.includes(name.replace(/.*\//, '')));
}

/** Fails the build when home, or what a game adds to it, outgrows its budget of gzipped bytes. */
export function sizeBudget(): Plugin {
  return {
    name: 'size-budget',
    writeBundle(_, bundle) {
      const check = (name: string, names: readonly string[], budget: number): void => {
        const files = names.flatMap((file) => bundle[file] ?? []);
        const size = files.reduce((sum, file) => sum + gzipSync(contentOf(file)).length, 0);
        const report = `${name}: ${size} of ${budget} gzipped bytes`;
        if (size > budget) this.error(report);
        this.info(report);
      };
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const holding = (module: string): Rolldown.OutputChunk =>
        chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module))) ??
        this.error(`No chunk holds ${module}.`);
      const home = filesNeeded(
        bundle,
        chunks.filter((chunk) => chunk.isEntry),
      );
      check('home', home, HOME_BUDGET);

      const games = chunks
        .flatMap(({ moduleIds }) => moduleIds)
        .flatMap((id) => /\/games\/([^/]+)\/card\.ts$/.exec(id)?.[1] ?? []);
      if (games.length === 0) this.error('No game was found.');
      for (const game of games) {
        const screen = [holding(`/games/${game}/index.ts`), holding('/shell/game/screen.ts')];
        const added = filesNeeded(bundle, screen).filter((name) => !home.includes(name));
        check(game, added, GAME_BUDGET);
        check(
          `${game} with workers`,
          [...added, ...workersOf(bundle, added)],
          GAME_AND_WORKER_BUDGET,
        );
      }
    },
  };
}
