import { batch, signal } from '@preact/signals-core';
import { watch } from '../core/lifetime.js';
import type { Steps } from '../core/timeline.js';
import { animate } from '../platform/frames.js';
import { prefersReducedMotion } from '../platform/media.js';
import { clamp } from './numbers.js';

export interface Track {
  /** The position at which it ends, in any unit: milliseconds of a game, or steps of a search. */
  readonly length: number;
  /** How far it plays in a second. */
  speed(): number;
  /** The position after each step, rising from above 0. Without these, each whole position is a step. */
  readonly stops?: readonly number[];
}

/** A position that moves along a track: the one control of every replay and animation. */
export class Playback implements Steps {
  readonly #track: Track;
  readonly #position = signal(0);
  readonly #isPlaying = signal(false);

  constructor(track: Track, lifetime: AbortSignal) {
    this.#track = track;
    watch(
      () => this.isPlaying,
      (isPlaying, playing) => {
        if (isPlaying) animate((elapsed) => this.#advance(elapsed), playing);
      },
      lifetime,
    );
  }

  get length(): number {
    return this.#track.length;
  }

  get position(): number {
    return this.#position.value;
  }

  get isPlaying(): boolean {
    return this.#isPlaying.value;
  }

  get isOver(): boolean {
    return this.position === this.length;
  }

  get step(): number {
    const { position } = this;
    const last = this.#track.stops?.findLastIndex((stop) => stop <= position);
    return last === undefined ? Math.floor(position) : last + 1;
  }

  get lastStep(): number {
    return this.#track.stops?.length ?? this.length;
  }

  /** Plays on, or from the start if it is over. */
  play(): void {
    batch(() => {
      if (this.isOver) this.#position.value = 0;
      this.#isPlaying.value = true;
    });
  }

  /** For an animation that nobody asked to watch: with reduced motion, it goes straight to its end. */
  autoplay(): void {
    if (prefersReducedMotion()) this.seek(Infinity);
    else this.play();
  }

  toggle(): void {
    if (this.isPlaying) this.#isPlaying.value = false;
    else this.play();
  }

  /** Stops at a position. */
  seek(position: number): void {
    batch(() => {
      this.#position.value = clamp(position, 0, this.length);
      this.#isPlaying.value = false;
    });
  }

  goToStep(step: number): void {
    const { stops } = this.#track;
    if (step >= Math.max(1, this.lastStep)) this.seek(Infinity);
    else this.seek(stops ? (stops[step - 1] ?? 0) : step);
  }

  #advance(elapsed: number): boolean {
    const position = this.position + (this.#track.speed() * elapsed) / 1000;
    if (position < this.length) this.#position.value = position;
    else this.seek(position);
    return this.isPlaying;
  }
}
