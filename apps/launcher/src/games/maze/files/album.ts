/**
 * The pictures of the latest opened mazes. A save holds only the walls that were read, so a picture
 * that is lost, or that cannot be stored, costs nothing but its look.
 */
import { openDB, type IDBPDatabase } from 'idb';
import { randomSeed } from '../../../core/random-seed.js';

const STORE = 'pictures';
const MOST_KEPT = 8;

export interface KeptPicture {
  readonly blob: Blob;
  /** The maze's floor is dark, or is transparent and has to be shown dark. */
  readonly darkPaper: boolean;
}

/** Serves the game that was just opened, even where storage is blocked. */
let latest: { readonly id: string; readonly picture: KeptPicture } | undefined;

async function inAlbum<Result>(
  work: (album: IDBPDatabase) => Promise<Result>,
): Promise<Result | undefined> {
  let album: IDBPDatabase | undefined;
  try {
    album = await openDB('grid-games-maze', 1, {
      upgrade: (fresh) => fresh.createObjectStore(STORE),
    });
    return await work(album);
  } catch {
    return undefined;
  } finally {
    album?.close();
  }
}

/** Returns the picture's name. Names sort by age. */
export async function keepPicture(picture: KeptPicture): Promise<string> {
  const id = `${Date.now().toString(36)}-${randomSeed()}`;
  latest = { id, picture };
  await inAlbum(async (album) => {
    const older = (await album.getAllKeys(STORE)).slice(0, 1 - MOST_KEPT);
    for (const key of older) await album.delete(STORE, key);
    await album.put(STORE, picture, id);
  });
  return id;
}

export async function findPicture(id: string): Promise<KeptPicture | undefined> {
  if (latest?.id === id) return latest.picture;
  const found = await inAlbum<Partial<KeptPicture> | undefined>((album) => album.get(STORE, id));
  return found?.blob instanceof Blob
    ? { blob: found.blob, darkPaper: !!found.darkPaper }
    : undefined;
}
