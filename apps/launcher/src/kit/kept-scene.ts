import * as v from 'valibot';
import { onEnd } from '../core/lifetime.js';
import type { AnySession } from '../core/session.js';
import { Settings } from '../platform/storage/settings.js';

/** The id of the game whose place on the board the scene has. */
const schemas = { over: v.fallback(v.string(), '') };

/** Remembers that a scene has the board, such as an editor, so that a reload can come back to it. */
export class KeptScene {
  readonly #stored: Settings<typeof schemas>;
  readonly #gameId: string;
  readonly #lifetime: AbortSignal;

  constructor(name: string, session: AnySession, lifetime: AbortSignal) {
    this.#stored = new Settings(`${name}:open`, schemas);
    this.#gameId = session.id;
    this.#lifetime = lifetime;
    session.on('moved', () => this.wasLeftOpen && this.#forget(), lifetime);
  }

  /** Whether the page was left in the scene, and the game has not moved since. */
  get wasLeftOpen(): boolean {
    return this.#stored.values.over === this.#gameId;
  }

  /** Takes the lifetime of the scene that has just been shown. */
  keep(shown: AbortSignal): void {
    if (shown.aborted) return;
    this.#stored.change({ over: this.#gameId });
    onEnd(shown, () => this.#lifetime.aborted || this.#forget());
  }

  #forget(): void {
    this.#stored.change({ over: '' });
  }
}
