/** Local storage that never throws. */
const PREFIX = 'grid-games:';

/** What the browser refused to store, kept so that play goes on until the page is closed. */
const unsaved = new Map<string, string>();

/** `'unsaved'`: storage is full or blocked. The others say why some data was set aside. */
export type Trouble = 'unsaved' | Unreadable;
export type Unreadable = 'damaged' | 'newer';

let tell: ((trouble: Trouble) => void) | undefined;

export function onTrouble(listener: (trouble: Trouble) => void): void {
  tell = listener;
}

export function readText(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether the value was stored. If it was not, nothing has changed. */
export function tryWrite(key: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
    return true;
  } catch {
    return false;
  }
}

/** Keeps a value until the page is closed, and tells the player that it will go then. */
export function keepInMemory(key: string, value: string): void {
  if (!unsaved.has(key)) tell?.('unsaved');
  unsaved.set(key, value);
}

/** Says whether the value will outlive the page. */
export function writeText(key: string, value: string): boolean {
  if (tryWrite(key, value)) return true;
  keepInMemory(key, value);
  return false;
}

/** Gives a value another key, which takes almost no room. Says whether that worked. */
export function move(from: string, to: string): boolean {
  const value = readText(from);
  if (value === undefined) return true;
  remove(from);
  if (tryWrite(to, value)) return true;
  writeText(from, value);
  return false;
}

export function remove(key: string): void {
  unsaved.delete(key);
  if (readText(key) !== undefined) localStorage.removeItem(PREFIX + key);
}

export function keysUnder(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Blocked storage holds nothing.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** The value of a JSON text, or `undefined` if it is not one. */
export function fromJson(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Moves what cannot be read to a key of its own, where backups take it along, and reports that. */
export function setAside(key: string, why: Unreadable): void {
  if (readText(key) === undefined) return;
  move(key, `set-aside:${key}:${Date.now()}`);
  tell?.(why);
}

const tabNotes = new Map<string, string>();

/** Recalls something for this tab alone, through reloads where the browser allows. */
export function tabNote(key: string, value?: string): string | undefined {
  try {
    if (value !== undefined) sessionStorage.setItem(PREFIX + key, value);
    return sessionStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    if (value !== undefined) tabNotes.set(key, value);
    return tabNotes.get(key);
  }
}
