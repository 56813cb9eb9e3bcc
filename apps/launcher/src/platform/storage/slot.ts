import { randomSeed } from '../../core/random-seed.js';
import { continues, readVersioned, saveSchema, type Save } from './formats.js';
import { fromJson, readText, setAside, tabNote, writeText } from './store.js';

/** Tells this page load's saves from those of other tabs. */
export const WRITER = randomSeed();

export const slotKey = (game: string): string => `save:${game}`;

const shelfKey = ({ game, writer, id }: Save): string => `shelf:${game}:${writer}:${id}`;

/** The save under a key. One that cannot be read is set aside. */
export function readSave(key: string): Save | undefined {
  const text = readText(key);
  if (text === undefined) return undefined;
  const save = readVersioned(saveSchema, fromJson(text));
  if (typeof save === 'object') return save;
  setAside(key, save);
  return undefined;
}

/**
 * Where a game's current save lives. One rule keeps everything safe from a new game, a link or
 * another tab: a save is only overwritten by its own continuation, and otherwise goes to the shelf,
 * from where the archive takes it.
 */
export class Slot {
  readonly #game: string;
  readonly #key: string;
  #written: { readonly id: string; readonly text: string } | undefined;

  constructor(game: string) {
    this.#game = game;
    this.#key = slotKey(game);
  }

  /** Revives this tab's own game, or else the latest. One that `revive` throws on is set aside. */
  async load<Revived>(revive: (save: Save) => Promise<Revived>): Promise<Revived | undefined> {
    const latest = readSave(this.#key);
    const ownKey = tabNote(this.#game) ?? this.#key;
    const own = ownKey === this.#key ? undefined : readSave(ownKey);
    const save = own && !(latest && continues(latest, own)) ? own : latest;
    try {
      return save && (await revive(save));
    } catch {
      setAside(save === own ? ownKey : this.#key, 'damaged');
      return undefined;
    }
  }

  /** The game last written here, if another tab has since played it further. */
  playedOnElsewhere(): Save | undefined {
    if (this.#written === undefined || readText(this.#key) === this.#written.text) return undefined;
    const [theirs, ours] = [readSave(this.#key), JSON.parse(this.#written.text) as Save];
    return theirs && continues(theirs, ours) && !continues(ours, theirs) ? theirs : undefined;
  }

  write(save: Save): void {
    if (save.id !== this.#written?.id || readText(this.#key) !== this.#written.text) {
      const held = readSave(this.#key);
      if (held?.entries.length && !continues(save, held))
        writeText(shelfKey(held), JSON.stringify(held));
      tabNote(this.#game, shelfKey(save));
    }
    this.#written = { id: save.id, text: JSON.stringify(save) };
    writeText(this.#key, this.#written.text);
  }
}
