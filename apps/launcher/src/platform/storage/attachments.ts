/** The files that games came from, such as a maze's picture. A save names one, and opens without it. */
import type { DBSchema } from 'idb';
import { randomSeed } from '../../core/random-seed.js';
import { withDatabase, type Database } from './database.js';

export interface Attachment {
  readonly blob: Blob;
  /** A picture's ground is dark, or is transparent and has to be shown dark. */
  readonly darkPaper?: boolean;
}

/** What is stored, since WebKit's private windows refuse a blob. The first release stored one. */
interface AttachmentBytes extends Omit<Attachment, 'blob'> {
  readonly bytes: ArrayBuffer;
  readonly type: string;
}

interface Attachments extends DBSchema {
  pictures: { key: string; value: Attachment | AttachmentBytes };
}

const attachmentsOf = (game: string): Database<Attachments> => ({
  name: `grid-games-${game}`,
  upgrades: [(database) => database.createObjectStore('pictures')],
});

/** Serves the game that was just opened, even where storage is blocked. */
let latest: { readonly id: string; readonly attachment: Attachment } | undefined;

/** Says whether it was stored. */
export async function putAttachment(
  game: string,
  id: string,
  attachment: Attachment,
): Promise<boolean> {
  latest = { id, attachment };
  const { blob, darkPaper } = attachment;
  const stored = await withDatabase(attachmentsOf(game), async (database) =>
    database.put('pictures', { bytes: await blob.arrayBuffer(), type: blob.type, darkPaper }, id),
  );
  return stored === id;
}

/** Returns the attachment's name. */
export async function keepAttachment(game: string, attachment: Attachment): Promise<string> {
  const id = randomSeed();
  await putAttachment(game, id, attachment);
  return id;
}

export async function findAttachment(game: string, id: string): Promise<Attachment | undefined> {
  if (latest?.id === id) return latest.attachment;
  const found = await withDatabase(attachmentsOf(game), (database) => database.get('pictures', id));
  if (found === undefined || 'blob' in found) return found;
  return { blob: new Blob([found.bytes], { type: found.type }), darkPaper: found.darkPaper };
}

/** Their names, or `undefined` if they cannot be read. */
export function listAttachments(game: string): Promise<string[] | undefined> {
  return withDatabase(attachmentsOf(game), (database) => database.getAllKeys('pictures'));
}
