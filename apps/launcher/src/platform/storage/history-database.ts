/** Past games and scores go to IndexedDB, since local storage has room for only a few dozen games. */
import type { DBSchema } from 'idb';
import type { Score } from '../../core/snapshot.js';
import { withDatabase, type Database } from './database.js';
import type { Save } from './formats.js';

interface History extends DBSchema {
  games: {
    key: number;
    value: Save;
    indexes: { id: [string, string]; playedAt: [string, number] };
  };
  scores: {
    key: [game: string, at: number, id: string];
    value: { game: string; score: Score };
    indexes: { daily: [string, string] };
  };
}

export const HISTORY: Database<History> = {
  name: 'grid-games',
  upgrades: [
    (database) => {
      const games = database.createObjectStore('games', { autoIncrement: true });
      games.createIndex('id', ['game', 'id']);
      games.createIndex('playedAt', ['game', 'playedAt']);
    },
    (database) =>
      database.createObjectStore('scores').createIndex('daily', ['game', 'score.daily']),
  ],
};

export async function hasPastGames(): Promise<boolean> {
  return !!(await withDatabase(HISTORY, (database) => database.count('games')));
}

/** Every key that begins with a game's id. Arrays sort after all other keys. */
export const keysOfGame = (game: string): IDBKeyRange => IDBKeyRange.bound([game], [game, []]);
