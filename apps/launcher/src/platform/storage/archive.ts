/** Past games. They go to IndexedDB, since local storage has room for only a few dozen. */
import type { DBSchema } from 'idb';
import { withDatabase, type Database } from './database.js';
import { continues, readVersioned, saveSchema, type Save } from './formats.js';
import { readSave, WRITER } from './slot.js';
import { keysUnder, readText, remove, writeText } from './store.js';

/** Another tab's shelved game waits this long for that tab to be reloaded, in milliseconds. */
const SHELF_LIFE = 24 * 60 * 60 * 1000;

interface Archive extends DBSchema {
  games: {
    key: number;
    value: Save;
    indexes: { id: [string, string]; playedAt: [string, number] };
  };
}

const ARCHIVE: Database<Archive> = {
  name: 'grid-games',
  create(empty) {
    const games = empty.createObjectStore('games', { autoIncrement: true });
    games.createIndex('id', ['game', 'id']);
    games.createIndex('playedAt', ['game', 'playedAt']);
  },
};

const isReadable = (save: Save): boolean => typeof readVersioned(saveSchema, save) === 'object';

/** Whether keeping the first save makes the second needless. */
function covers(first: Save, second: Save): boolean {
  return continues(first, second) && (first.savedAt >= second.savedAt || !continues(second, first));
}

/** Adds games, and says whether that worked. Copies that went different ways are all kept. */
async function store(saves: readonly Save[]): Promise<boolean> {
  const stored = await withDatabase(ARCHIVE, async (database) => {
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

/** Adds games from a file. Without a database they stay on the shelf. */
export async function addGames(saves: readonly Save[]): Promise<void> {
  if (await store(saves)) return;
  for (const save of saves)
    writeText(`shelf:${save.game}:${save.savedAt}:${save.id}`, JSON.stringify(save));
}

/** Empties the shelf into the archive. A game leaves the shelf only once it is safely there. */
export async function sweepShelf(): Promise<void> {
  for (const key of keysUnder('shelf:')) {
    const [text, save] = [readText(key), readSave(key)];
    if (save === undefined || (save.writer !== WRITER && Date.now() - save.savedAt < SHELF_LIFE))
      continue;
    if ((await store([save])) && readText(key) === text) remove(key);
  }
}

function withLocalGames(game: string, archived: readonly Save[] = []): Save[] {
  const local = [...keysUnder(`shelf:${game}:`), `save:${game}`].flatMap(
    (key) => readSave(key) ?? [],
  );
  const games = local
    .filter(({ entries }) => entries.length > 0)
    .reduce(
      (kept, save) =>
        kept.some((other) => covers(other, save))
          ? kept
          : [...kept.filter((other) => !covers(save, other)), save],
      archived.filter(isReadable),
    );
  return games.sort((first, second) => second.playedAt - first.playedAt);
}

/** The games in which a move was made, the latest first and the current one included. */
export async function pastGames(game: string, most = Infinity): Promise<Save[]> {
  const archived = await withDatabase(ARCHIVE, async (database) => {
    const found: Save[] = [];
    const range = IDBKeyRange.bound([game, 0], [game, Infinity]);
    for await (const { value } of database
      .transaction('games')
      .store.index('playedAt')
      .iterate(range, 'prev')) {
      if (found.push(value) >= most) break;
    }
    return found;
  });
  return withLocalGames(game, archived).slice(0, most);
}

/** The latest copy of one game. */
export async function findGame(game: string, id: string): Promise<Save | undefined> {
  const archived = await withDatabase(ARCHIVE, (database) =>
    database.getAllFromIndex('games', 'id', [game, id]),
  );
  return withLocalGames(game, archived).find((save) => save.id === id);
}
