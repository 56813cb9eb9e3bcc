import { LINK_GAME } from '../../core/friend.js';
import { archive, archiveKey, findCopies, sweepShelf } from './archive.js';
import { covers } from './copies.js';
import { isBegun, type Save } from './formats.js';
import { asideKey, readSave, shelfKey, slotKey, unplayedKey } from './shelf.js';
import { keepInMemory, move, readText, setAside, tabNote, tryWrite } from './store.js';

/**
 * Where a game's current save lives. One rule keeps everything safe from a new game, a link or
 * another tab: a save is only overwritten by one that covers it. Any other goes to the shelf first,
 * from where the archive takes it.
 */
export class Slot {
  readonly #game: string;
  readonly #key: string;
  #writer: string | undefined;
  /** Whether the game that was last written is kept beside the slot. */
  #isAside = false;
  /** What this last put in the slot. */
  #written: { readonly writer: string; readonly text: string } | undefined;

  constructor(game: string) {
    this.#game = game;
    this.#key = slotKey(game);
  }

  /** Revives this tab's own game, or else the latest. One that `revive` throws on is set aside. */
  async load<Revived>(revive: (save: Save) => Promise<Revived>): Promise<Revived | undefined> {
    const [, , writer, id] = tabNote(this.#game)?.split(':') ?? [];
    const copies = id === undefined ? [] : await findCopies(this.#game, id);
    const latest = readSave(this.#key);
    const save =
      copies.find((copy) => copy.writer === writer) ??
      copies.find((copy) => this.#standsAside(copy)) ??
      latest;
    try {
      return save && (await revive(save));
    } catch {
      if (save?.writer === latest?.writer) setAside(this.#key, 'damaged');
      return undefined;
    }
  }

  /** Writes at once where local storage has room, and otherwise to the archive. */
  async write(save: Save): Promise<void> {
    const [{ writer }, text] = [save, JSON.stringify(save)];
    if (writer !== this.#writer) {
      tabNote(this.#game, shelfKey(save));
      this.#isAside = this.#standsAside(save);
      tabNote(asideKey(this.#game), this.#isAside ? 'yes' : '');
    }
    this.#writer = writer;
    if (this.#isAside) return this.#shelve(save, text);
    const isOurs = this.#written?.writer === writer && readText(this.#key) === this.#written.text;
    const isWritten = (isOurs || this.#vacate(save)) && tryWrite(this.#key, text);
    if (isWritten) this.#written = { writer, text };
    if (isWritten && isOurs) return;
    if (!isWritten && isBegun(save) && !(await archive([save]))) keepInMemory(shelfKey(save), text);
    await sweepShelf();
  }

  /** The slot's game, if it is under way and this tab is in one beside it. */
  get waiting(): Save | undefined {
    const held = this.#isAside ? readSave(this.#key) : undefined;
    return held?.phase === 'playing' ? held : undefined;
  }

  /** A game by link leaves the slot to the player's own game, and so does a daily while that is under way. */
  #standsAside({ id, daily }: Save): boolean {
    if (daily === undefined) return id.startsWith(LINK_GAME);
    const held = readSave(this.#key);
    return held?.phase === 'playing' && held.daily === undefined && isBegun(held);
  }

  async #shelve(save: Save, text: string): Promise<void> {
    tabNote(unplayedKey(this.#game), isBegun(save) ? '' : text);
    if (!isBegun(save)) return;
    if (tryWrite(shelfKey(save), text)) await sweepShelf();
    else if (!(await archive([save]))) keepInMemory(shelfKey(save), text);
  }

  /** Says whether the slot can now be overwritten with nothing lost. */
  #vacate(save: Save): boolean {
    const held = readSave(this.#key);
    if (held === undefined) return readText(this.#key) === undefined;
    if (!isBegun(held) || covers(save, held)) return true;
    if (move(this.#key, shelfKey(held))) return true;
    void archiveKey(this.#key);
    return false;
  }
}
