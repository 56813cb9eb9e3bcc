import { batch, signal } from '@preact/signals-core';
import { childOf } from '../core/lifetime.js';
import type { AnySession } from '../core/session.js';
import type { Action } from './widgets/controls.js';
import type { Readout } from './widgets/readout.js';

/** Something that can have the board: the game itself, a replay, an analysis board or a show. */
export interface Scene {
  readouts(): readonly Readout[];
  status(): Status;
  /** At most two more buttons for the main row. */
  actions(): readonly Action[];
  /** Takes a key that no control has a use for. Returns whether it did something. */
  key?(event: KeyboardEvent): boolean;
  /** Called just before another scene takes the board. */
  leave?(): void;
}

export interface Status {
  /** One or two lines under the board, which screen readers announce. */
  readonly message: string;
  readonly tone?: 'win' | 'loss';
  /** What the message offers. */
  readonly actions?: readonly Action[];
}

/**
 * Chooses what has the board. The game waits, paused, while another scene has it, and comes back
 * when it changes out of sight, as it does by an undo.
 */
export class Scenes<Shown extends Scene> {
  readonly #session: AnySession;
  readonly #play: Shown;
  readonly #lifetime: AbortSignal;
  readonly #other = signal<{ readonly scene: Shown; readonly life: AbortController }>();
  #hasPaused = false;

  constructor(session: AnySession, play: Shown, lifetime: AbortSignal) {
    this.#session = session;
    this.#play = play;
    this.#lifetime = lifetime;
    for (const event of ['moved', 'navigated'] as const)
      session.on(event, () => this.backToGame(), lifetime);
  }

  get current(): Shown {
    return this.#other.value?.scene ?? this.#play;
  }

  /** Whether the game itself has the board. */
  get isPlaying(): boolean {
    return this.#other.value === undefined;
  }

  /** Gives the board to a new scene. Returns its lifetime, which ends when it loses the board again. */
  show(create: (lifetime: AbortSignal) => Shown): AbortSignal {
    if (this.#lifetime.aborted) return this.#lifetime;
    this.current.leave?.();
    const life = childOf(this.#lifetime);
    const scene = create(life.signal);
    batch(() => {
      this.#other.value?.life.abort();
      this.#other.value = { scene, life };
      if (this.#session.paused || this.#session.phase === 'over') return;
      this.#hasPaused = true;
      this.#session.setPaused(true);
    });
    return life.signal;
  }

  backToGame(): void {
    batch(() => {
      this.#other.value?.life.abort();
      this.#other.value = undefined;
      if (this.#hasPaused) this.#session.setPaused(false);
      this.#hasPaused = false;
    });
  }
}
