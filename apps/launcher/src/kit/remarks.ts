import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { text } from './messages/index.js';
import type { Action } from './widgets/controls.js';
import { icons } from './widgets/icons.js';

/** What a coach says about one thing, a sentence at a time. */
export class Remarks<Remark extends { readonly sentence: string }> {
  readonly index = signal(0);
  readonly #all: ReadonlySignal<readonly Remark[]>;
  readonly #close: () => void;

  /** `close` is called when the player goes on from the last remark. */
  constructor(all: () => readonly Remark[], close: () => void) {
    this.#all = computed(all);
    this.#close = close;
  }

  get all(): readonly Remark[] {
    return this.#all.value;
  }

  get current(): Remark | undefined {
    return this.all[this.index.value];
  }

  /** How many come after the current one. */
  get left(): number {
    return this.all.length - 1 - this.index.value;
  }

  advance(): void {
    if (this.left > 0) this.index.value++;
    else this.close();
  }

  close(): void {
    this.index.value = 0;
    this.#close();
  }

  /** Closes them, and returns whether any was up. */
  dismiss(): boolean {
    const wasUp = this.current !== undefined;
    this.close();
    return wasUp;
  }

  /** The way on, and while that is long, a way to the end. */
  actions(firstLabel = text.next): Action[] {
    if (this.all.length < 2) return [];
    const label = this.left === 0 ? text.done : this.index.value === 0 ? firstLabel : text.next;
    const skip = {
      icon: icons.toEnd,
      label: text.skipToEnd,
      run: () => (this.index.value += this.left),
    };
    return [{ label, run: () => this.advance() }, ...(this.left > 1 ? [skip] : [])];
  }
}
