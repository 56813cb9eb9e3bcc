/** The pictures that a game's latest boards were read from. A save names one, and opens without it. */
import type { DBSchema } from 'idb';
import { randomSeed } from '../../core/random-seed.js';
import { withDatabase, type Database } from './database.js';

const MOST_KEPT = 8;

export interface KeptPicture {
  readonly blob: Blob;
  /** The picture's ground is dark, or is transparent and has to be shown dark. */
  readonly darkPaper: boolean;
}

interface Pictures extends DBSchema {
  pictures: { key: string; value: Partial<KeptPicture> };
}

const picturesOf = (game: string): Database<Pictures> => ({
  name: `grid-games-${game}`,
  create: (empty) => empty.createObjectStore('pictures'),
});

/** Serves the game that was just opened, even where storage is blocked. */
let latest: { readonly id: string; readonly picture: KeptPicture } | undefined;

/** Returns the picture's name. Names sort by age. */
export async function keepPicture(game: string, picture: KeptPicture): Promise<string> {
  const id = `${Date.now().toString(36)}-${randomSeed()}`;
  latest = { id, picture };
  await withDatabase(picturesOf(game), async (database) => {
    const older = (await database.getAllKeys('pictures')).slice(0, 1 - MOST_KEPT);
    for (const key of older) await database.delete('pictures', key);
    await database.put('pictures', picture, id);
  });
  return id;
}

export async function findPicture(game: string, id: string): Promise<KeptPicture | undefined> {
  if (latest?.id === id) return latest.picture;
  const found = await withDatabase(picturesOf(game), (database) => database.get('pictures', id));
  return found?.blob instanceof Blob
    ? { blob: found.blob, darkPaper: !!found.darkPaper }
    : undefined;
}
