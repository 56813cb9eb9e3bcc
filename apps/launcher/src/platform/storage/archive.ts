/** Past games. */
import { covers } from './copies.js';
import { withDatabase } from './database.js';
import { isBegun, readVersioned, saveSchema, type Save } from './formats.js';
import { HISTORY, keysOfGame } from './history-database.js';
import { localSaves, readSave, unplayedSaves } from './shelf.js';
import { keysUnder, readText, remove } from './store.js';

const isReadable = (save: Save): boolean => typeof readVersioned(saveSchema, save) === 'object';

/** Adds games, and says whether that worked. Copies that went different ways are all kept. */
export async function archive(saves: readonly Save[]): Promise<boolean> {
  const stored = await withDatabase(HISTORY, async (database) => {
    const { store: games, done } = database.transaction('games', 'readwrite');
    const add = async (save: Save): Promise<void> => {
      for await (const twin of games.index('id').iterate([save.game, save.id])) {
        if (!isReadable(twin.value)) continue;
        if (covers(twin.value, save)) return;
        if (covers(save, twin.value)) await twin.delete();
      }
      await games.add(save);
    };
    await Promise.all([
      saves.reduce((last, save) => last.then(() => add(save)), Promise.resolve()),
      done,
    ]);
    return true;
  });
  return stored ?? false;
}

/** Moves the save under a key to the archive. It leaves local storage only once it is safely there. */
export async function archiveKey(key: string): Promise<void> {
  const [text, save] = [readText(key), readSave(key)];
  if (save && (await archive([save])) && readText(key) === text) remove(key);
}

export async function sweepShelf(): Promise<void> {
  for (const key of keysUnder('shelf:')) await archiveKey(key);
}

/** The latest first. */
function joined(local: readonly Save[], archived: readonly Save[] = []): Save[] {
  const games = local.reduce(
    (kept, save) =>
      kept.some((other) => covers(other, save))
        ? kept
        : [...kept.filter((other) => !covers(save, other)), save],
    archived.filter(isReadable),
  );
  return games.sort((first, second) => second.playedAt - first.playedAt);
}

export interface PastGames {
  /** The games that were begun, the latest first and the current one included. */
  readonly saves: Save[];
  /** False if the archive could not be read. */
  readonly isWhole: boolean;
}

export async function pastGames(game: string, most = Infinity): Promise<PastGames> {
  // Read first, so that a game which is swept meanwhile is found twice and not never.
  const local = localSaves(game).filter(isBegun);
  const archived = await withDatabase(HISTORY, async (database) => {
    const found: Save[] = [];
    const games = database.transaction('games').store.index('playedAt');
    for await (const { value } of games.iterate(keysOfGame(game), 'prev'))
      if (found.push(value) >= most) break;
    return found;
  });
  return { saves: joined(local, archived).slice(0, most), isWhole: archived !== undefined };
}

/** The saves with an id, or with any in a range of ids, the latest first. */
export async function findCopies(game: string, id: string, lastId = id): Promise<Save[]> {
  const local = [...localSaves(game), ...unplayedSaves(game)].filter(
    (save) => save.id >= id && save.id <= lastId,
  );
  const archived = await withDatabase(HISTORY, (database) =>
    database.getAllFromIndex('games', 'id', IDBKeyRange.bound([game, id], [game, lastId])),
  );
  return joined(local, archived);
}
