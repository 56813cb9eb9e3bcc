/** One file format carries a player's whole data, or a single game that is too big for a link. */
import { FormatError } from '@grid-games/grid-core';
import * as v from 'valibot';
import { fromBase64, toBase64 } from '../base64.js';
import { archive, pastGames } from './archive.js';
import { findAttachment, listAttachments, putAttachment } from './attachments.js';
import {
  FORMAT_VERSION,
  gameIdSchema,
  isBegun,
  readVersioned,
  saveSchema,
  scoreSchema,
  type Save,
} from './formats.js';
import { addScores, scoresOf } from './scores.js';
import { rereadSettings } from './settings.js';
import { readSave, shelfKey, slotKey } from './shelf.js';
import { fromJson, keysUnder, readText, tryWrite, writeText } from './store.js';

/** What goes into a backup as it stands in storage. */
const KEPT_VERBATIM = /^(settings|set-aside):/;
/** More characters than this go on in another file, so that even a phone can read each one back. */
const FILE_LENGTH = 64_000_000;
const GAMES_PER_BATCH = 200;

const attachmentSchema = v.object({
  game: gameIdSchema,
  id: v.string(),
  type: v.pipe(v.string(), v.regex(/^(image\/[\w.+-]+)?$/)),
  base64: v.pipe(
    v.string(),
    v.check((text) => text.length % 4 === 0 && !/[^\w+/=]|_|=[^=]|===/.test(text)),
  ),
  darkPaper: v.optional(v.boolean()),
});

const backupSchema = v.object({
  format: v.literal('grid-games'),
  version: v.literal(FORMAT_VERSION),
  saves: v.array(saveSchema),
  scores: v.optional(v.record(v.string(), v.array(scoreSchema)), {}),
  texts: v.optional(v.record(v.pipe(v.string(), v.regex(KEPT_VERBATIM)), v.string()), {}),
  attachments: v.optional(v.array(attachmentSchema), []),
});

export type Backup = v.InferOutput<typeof backupSchema>;

type PackedAttachment = Backup['attachments'][number];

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

async function packAttachments(game: string): Promise<PackedAttachment[]> {
  const packed: PackedAttachment[] = [];
  for (const id of (await listAttachments(game)) ?? []) {
    const { blob, darkPaper } = (await findAttachment(game, id)) ?? {};
    if (blob === undefined) continue;
    const type = blob.type.startsWith('image/') ? blob.type.replace(/;.*/, '') : '';
    packed.push({
      game,
      id,
      type,
      darkPaper,
      base64: toBase64(new Uint8Array(await blob.arrayBuffer())),
    });
  }
  return packed;
}

/** Deals items into groups whose JSON is no longer than a limit, unless one item alone is. */
function groupsOf<Item>(items: readonly Item[], limit: number): Item[][] {
  const groups: Item[][] = [[]];
  let length = 0;
  for (const item of items) {
    const added = JSON.stringify(item).length;
    if (length > 0 && length + added > limit) {
      groups.push([]);
      length = 0;
    }
    length += added;
    groups.at(-1)?.push(item);
  }
  return groups;
}

interface Export {
  /** Each is a whole backup by itself. */
  readonly files: Blob[];
  /** How many games they hold. */
  readonly count: number;
  /** False if the history could not be read. */
  readonly isWhole: boolean;
}

export async function exportEverything(
  games: readonly string[],
  fileLength = FILE_LENGTH,
): Promise<Export> {
  const past = await Promise.all(games.map((game) => pastGames(game)));
  const saves = past.flatMap((each) => each.saves);
  const attachments = (await Promise.all(games.map(packAttachments))).flat();
  const scores = await Promise.all(
    games.map(async (game) => [game, await scoresOf(game)] as const),
  );
  const keys = keysUnder('').filter((key) => KEPT_VERBATIM.test(key));
  const first = {
    scores: Object.fromEntries(scores),
    texts: Object.fromEntries(keys.map((key) => [key, readText(key) ?? ''])),
  };
  const files = groupsOf([...saves, ...attachments], fileLength).map((group, index) => {
    const contents = {
      saves: group.filter((item) => 'entries' in item),
      attachments: group.filter((item) => 'base64' in item),
    };
    return new Blob([formatBackup({ ...contents, ...(index === 0 && first) })]);
  });
  return { files, count: saves.length, isWhole: past.every(({ isWhole }) => isWhole) };
}

/** Without a database, games stay on the shelf. */
async function addGames(saves: readonly Save[]): Promise<boolean> {
  if (await archive(saves)) return true;
  const keyOf = (save: Save): string => shelfKey({ ...save, writer: String(save.savedAt) });
  return saves.map((save) => writeText(keyOf(save), JSON.stringify(save))).every(Boolean);
}

/**
 * Adds what is new, and overwrites nothing, so merging a file twice is the same as merging it once.
 * Reports how many games are done, and says whether everything was stored.
 */
export async function mergeBackup(
  { saves, scores, texts, attachments }: Backup,
  report?: (done: number) => void,
): Promise<boolean> {
  const stored: boolean[] = [];
  for (let done = 0; done < saves.length; done += GAMES_PER_BATCH) {
    report?.(done);
    stored.push(await addGames(saves.slice(done, done + GAMES_PER_BATCH)));
  }
  for (const [game, added] of Object.entries(scores)) stored.push(await addScores(game, added));
  for (const { game, id, type, base64, darkPaper } of attachments)
    stored.push(
      await putAttachment(game, id, { blob: new Blob([fromBase64(base64)], { type }), darkPaper }),
    );
  for (const [key, text] of Object.entries(texts))
    if (readText(key) === undefined) stored.push(writeText(key, text));
  rereadSettings();
  // Where no game is under way here, the file's latest one can be continued.
  const byAge = saves.toSorted((first, second) => first.playedAt - second.playedAt);
  for (const [game, latest] of new Map(byAge.map((save) => [save.game, save]))) {
    const current = readSave(slotKey(game));
    if (!current || !isBegun(current)) tryWrite(slotKey(game), JSON.stringify(latest));
  }
  return stored.every(Boolean);
}
