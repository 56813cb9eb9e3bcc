import {
  computed,
  keyOf,
  playAction,
  Playback,
  runKey,
  stepByKey,
  type Action,
  type Readout,
  type Status,
  type Steps,
} from '../../../kit/index.js';
import type { ViewModel } from '../board/view-model.js';
import { text } from '../messages/index.js';
import { settings } from '../model/settings.js';
import type { Setup } from '../model/setup.js';
import type { MazeScene } from './scene.js';
import type { Show } from './shows.js';

/** At normal speed a show lasts about this many seconds. */
const SHOW_TIME = 20;
/** Even so, it takes at least this many steps a second. */
const SLOWEST = 12;

/** Plays a show. */
export class WatchScene<Place> implements MazeScene<Place> {
  readonly takesKeys = true;
  readonly playback: Playback;
  readonly #show: Show<Place>;
  readonly #start: (setup: Setup) => unknown;
  readonly #step = computed(() => this.playback.step);
  readonly moment = computed(() => this.#show.momentAt(this.#step.value));

  constructor(show: Show<Place>, start: (setup: Setup) => unknown, lifetime: AbortSignal) {
    const { length } = show;
    const speed = (): number =>
      Math.max(SLOWEST, length / SHOW_TIME) * Number(settings.values.speed);
    this.#show = show;
    this.#start = start;
    this.playback = new Playback({ length, speed }, lifetime);
    this.playback.play();
  }

  get steps(): Steps {
    return this.playback;
  }

  view(): ViewModel<Place> {
    return { ...this.moment.value.view, whole: true };
  }

  readouts(): readonly Readout[] {
    return this.moment.value.counts;
  }

  status(): Status {
    const { setup, length, caption, outcome } = this.#show;
    // A status that changed with every step would keep a screen reader talking.
    if (this.#step.value < length)
      return { message: this.playback.isPlaying ? caption : this.moment.value.doing };
    const run = (): unknown => setup && this.#start(setup);
    return { message: outcome, actions: setup && [{ label: text.playIt, run }] };
  }

  actions(): Action[] {
    return [playAction(this.playback)];
  }

  key(event: KeyboardEvent): boolean {
    const by = { arrowleft: -1, arrowright: 1 }[keyOf(event)];
    if (by) this.playback.goToStep(this.playback.step + by);
    return (
      by !== undefined ||
      stepByKey(event, this.playback) ||
      runKey(event, { ' ': () => this.playback.toggle() })
    );
  }
}
