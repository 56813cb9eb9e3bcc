/** One file format carries a player's whole data, or a single game that is too big for a link. */
import { FormatError } from '@grid-games/grid-core';
import * as v from 'valibot';
import { addGames, pastGames } from './archive.js';
import { FORMAT_VERSION, readVersioned, saveSchema, scoreSchema, type Save } from './formats.js';
import { addScores, scoresOf } from './scores.js';
import { readSave, slotKey } from './slot.js';
import { fromJson, keysUnder, readText, writeText } from './store.js';

/** What goes into a backup as it stands in storage. */
const KEPT_VERBATIM = /^(settings|set-aside):/;

const backupSchema = v.object({
  format: v.literal('grid-games'),
  version: v.literal(FORMAT_VERSION),
  saves: v.array(saveSchema),
  scores: v.optional(v.record(v.string(), v.array(scoreSchema)), {}),
  texts: v.optional(v.record(v.pipe(v.string(), v.regex(KEPT_VERBATIM)), v.string()), {}),
});

export type Backup = v.InferOutput<typeof backupSchema>;

export function formatBackup(contents: Pick<Backup, 'saves'> & Partial<Backup>): string {
  return JSON.stringify({ format: 'grid-games', version: FORMAT_VERSION, ...contents });
}

export function parseBackup(text: string): Backup {
  // A file that went through a mail or an editor may have words above and below it.
  const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  const backup = readVersioned(backupSchema, fromJson(json));
  if (backup === 'newer')
    throw new FormatError('newer-version', 'A later release wrote this file.');
  if (backup === 'damaged')
    throw new FormatError('damaged-backup', 'The file is not a whole backup.');
  return backup;
}

export async function exportEverything(games: readonly string[]): Promise<string> {
  const saves = (await Promise.all(games.map((game) => pastGames(game)))).flat();
  const scores = Object.fromEntries(games.map((game) => [game, scoresOf(game)]));
  const keys = keysUnder('').filter((key) => KEPT_VERBATIM.test(key));
  return formatBackup({
    saves,
    scores,
    texts: Object.fromEntries(keys.map((key) => [key, readText(key) ?? ''])),
  });
}

/** Adds what is new, and overwrites nothing. Merging a file twice is the same as merging it once. */
export async function mergeBackup({ saves, scores, texts }: Backup): Promise<void> {
  await addGames(saves);
  for (const [game, added] of Object.entries(scores)) addScores(game, added);
  for (const [key, text] of Object.entries(texts)) {
    if (readText(key) === undefined) writeText(key, text);
  }
  // Where no game is under way here, the file's latest one can be continued.
  for (const save of saves.toSorted(
    (first: Save, second: Save) => second.playedAt - first.playedAt,
  )) {
    if (!readSave(slotKey(save.game))?.entries.length)
      writeText(slotKey(save.game), JSON.stringify(save));
  }
}
