import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { onTestFinished, vi } from 'vitest';
import { keysUnder, remove } from '../store.js';

/** Web storage with room for so many characters. As in a browser, its keys are its own properties. */
export function webStorage(room = Infinity) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => Reflect.deleteProperty(storage, key),
    setItem(key, value) {
      if (
        Object.entries({ ...storage, [key]: value })
          .flat()
          .join('').length > room
      )
        throw new Error('Storage is full.');
      storage[key] = value;
    },
  });
  return storage;
}

/** Gives the test the storage of a new browser profile. */
export function useBrowserStorage({ room, hasDatabase = true } = {}) {
  vi.stubGlobal('localStorage', webStorage(room));
  vi.stubGlobal('sessionStorage', webStorage());
  vi.stubGlobal('indexedDB', hasDatabase ? new IDBFactory() : undefined);
  keysUnder('').forEach(remove);
  onTestFinished(() => vi.unstubAllGlobals());
}
