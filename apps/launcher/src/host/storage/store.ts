import { text } from '../messages/index.js';
import { notify } from '../widgets/notice.js';

const PREFIX = 'grid-games:';

/** What the browser refused to store, kept so that play goes on until the page is closed. */
const unsaved = new Map<string, string>();

export function readText(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeText(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    if (unsaved.size === 0) notify(text.storageFailed, { tone: 'error' });
    unsaved.set(key, value);
  }
}

/** The stored value, or `undefined` if there is none or it is not JSON. */
export function readJson(key: string): unknown {
  try {
    return JSON.parse(readText(key) ?? '');
  } catch {
    return undefined;
  }
}

/** Copies what cannot be read to a key of its own, so that writing over it loses nothing. */
export function setAside(key: string): void {
  const value = readText(key);
  if (value !== undefined) writeText(`set-aside:${key}:${Date.now()}`, value);
}
