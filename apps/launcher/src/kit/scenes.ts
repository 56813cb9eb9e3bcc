import { batch, signal } from '@preact/signals-core';
import { childOf } from '../core/lifetime.js';
import type { AnySession } from '../core/session.js';
import type { Steps } from '../core/timeline.js';
import { text } from './messages/index.js';
import type { Action } from './widgets/controls.js';
import { icons } from './widgets/icons.js';
import type { Readout } from './widgets/readout.js';

/** Something that can have the board: the game itself, a replay, an analysis board or a show. */
export interface Scene {
  readouts(): readonly Readout[];
  status(): Status;
  /** Stands in place of the game's, where the board shows something else. */
  description?(): Description;
  /** What must be said of the input under way, such as "tap again". A lesson shows this alone. */
  prompt?(): string | undefined;
  /** At most two buttons for the main row. One that is left out gives its place to one of the shell's. */
  actions(): readonly Action[];
  /** What else can be done now, for the More menu. */
  moreActions?(): readonly Action[];
  /** Takes a key that no control has a use for. Returns whether it did something. */
  key?(event: KeyboardEvent): boolean;
  /** What Undo and Redo go through. Without it they act on the game, if that has the board. */
  readonly steps?: Steps;
  /** It takes the focus from the button that brought it on, which Space would otherwise press again. */
  readonly takesKeys?: boolean;
  /** A play scene sets this to false while its clock counts for nothing. */
  readonly canPause?: boolean;
  /** Puts away what Esc should before it leaves the scene, such as a hint. Returns whether there was any. */
  dismiss?(): boolean;
  /** Called just before another scene takes the board, or the player pauses. */
  leave?(): void;
}

export interface Description {
  /** A word or two. */
  readonly title: string;
  readonly details: readonly string[];
}

export interface Status {
  /** One or two lines under the board, which screen readers announce. */
  readonly message: string;
  /** A second sentence that stands out, such as the answer to a wrong move. */
  readonly aside?: string;
  /** Bars under the message, each from 0 to 1, which a screen reader is not told of as they move. */
  readonly meters?: readonly (readonly [label: string, share: number])[];
  readonly tone?: 'win' | 'loss';
  /** What the message offers. After the first, one that has an icon shows that alone. */
  readonly actions?: readonly Action[];
  /** The result in a word or two. It makes this a result card, and the message the coach's sentence. */
  readonly headline?: string;
  /** The card's main button, where the shell's own choice would be wrong. */
  readonly next?: Action;
}

/** Adds the button that gives the board back to the game. Beside others, it is only a cross. */
export function withWayBack(status: Status, run: () => void): Status {
  const { actions = [] } = status;
  const back = { icon: actions.length > 0 ? icons.close : undefined, label: text.backToGame, run };
  return { ...status, actions: [...actions, back] };
}

type UndoHistory = Pick<AnySession, 'canUndo' | 'canRedo' | 'undo' | 'redo'>;

function historyOf(steps: Steps | undefined): UndoHistory {
  const { step = 0, lastStep = 0 } = steps ?? {};
  return {
    canUndo: step > 0,
    canRedo: step < lastStep,
    undo: () => steps?.goToStep(step - 1),
    redo: () => steps?.goToStep(step + 1),
  };
}

/**
 * Chooses what has the board. The game is suspended while another scene has it, and comes back
 * when it changes out of sight.
 */
export class Scenes<Shown extends Scene> {
  readonly #session: AnySession;
  readonly #play: Shown;
  readonly #lifetime: AbortSignal;
  readonly #other = signal<{ readonly scene: Shown; readonly life: AbortController }>();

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

  get canPause(): boolean {
    const { phase, isWatched } = this.#session;
    return this.isPlaying && phase === 'playing' && !isWatched && this.#play.canPause !== false;
  }

  /** Whether the game waits for its player to resume it. The shell hides the board meanwhile. */
  get isPaused(): boolean {
    return this.canPause && this.#session.paused;
  }

  /** Undo and redo, for whatever is on the board. Either is to be seen, so it ends a pause. */
  get history(): UndoHistory {
    const { steps } = this.current;
    const history = steps === undefined && this.isPlaying ? this.#session : historyOf(steps);
    const { canUndo, canRedo } = history;
    const run = (command: 'undo' | 'redo', isPossible: boolean): void => {
      if (!isPossible) return;
      this.setPaused(false);
      history[command]();
    };
    return { canUndo, canRedo, undo: () => run('undo', canUndo), redo: () => run('redo', canRedo) };
  }

  setPaused(paused: boolean): void {
    if (!this.canPause) return;
    if (paused) this.#play.leave?.();
    this.#session.setPaused(paused);
  }

  /** Gives the board to a new scene. Returns its lifetime, which ends when it loses the board again. */
  show(create: (lifetime: AbortSignal) => Shown): AbortSignal {
    if (this.#lifetime.aborted) return this.#lifetime;
    this.current.leave?.();
    const life = childOf(this.#lifetime);
    const scene = create(life.signal);
    batch(() => {
      this.#session.suspend(life.signal);
      this.#other.value?.life.abort();
      this.#other.value = { scene, life };
    });
    return life.signal;
  }

  backToGame(): void {
    batch(() => {
      this.#other.value?.life.abort();
      this.#other.value = undefined;
    });
  }
}
