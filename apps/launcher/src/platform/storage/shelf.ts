/** The saves in local storage: each game's current one, and those on their way to the archive. */
import { readVersioned, saveSchema, type Save } from './formats.js';
import { fromJson, keysUnder, readText, setAside, tabNote } from './store.js';

export const slotKey = (game: string): string => `save:${game}`;

export const shelfKey = ({ game, writer, id }: Save): string => `shelf:${game}:${writer}:${id}`;

export const unplayedKey = (game: string): string => `${game}:unplayed`;

/** Noted by a tab whose game is kept beside the slot. */
export const asideKey = (game: string): string => `${game}:aside`;

/** Has this tab come back to the slot's game, if it was in one beside it. */
export function returnToSlot(game: string): void {
  if (tabNote(asideKey(game))) tabNote(game, '');
}

/** A game beside the slot that has no moves yet is kept for this tab alone, and not in the history. */
export function unplayedSaves(game: string): Save[] {
  const save = readVersioned(saveSchema, fromJson(tabNote(unplayedKey(game))));
  return typeof save === 'object' ? [save] : [];
}

/** The save under a key. One that cannot be read is set aside. */
export function readSave(key: string): Save | undefined {
  const text = readText(key);
  if (text === undefined) return undefined;
  const save = readVersioned(saveSchema, fromJson(text));
  if (typeof save === 'object') return save;
  setAside(key, save);
  return undefined;
}

export function localSaves(game: string): Save[] {
  return [...keysUnder(`shelf:${game}:`), slotKey(game)].flatMap((key) => readSave(key) ?? []);
}

export function localCopies(game: string, id: string): Save[] {
  return localSaves(game).filter((save) => save.id === id);
}
