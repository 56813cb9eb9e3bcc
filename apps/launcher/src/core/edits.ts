import { signal, type Signal } from '@preact/signals-core';
import type { Steps } from './timeline.js';

/** A value that is edited, with every version kept for undo and redo. */
export class Edits<Value> implements Steps {
  readonly #state: Signal<{ readonly versions: readonly Value[]; readonly step: number }>;

  constructor(first: Value) {
    this.#state = signal({ versions: [first], step: 0 });
  }

  get value(): Value {
    return this.#state.value.versions[this.step] as Value;
  }

  /** Takes the place of whatever was undone. */
  set value(edited: Value) {
    const { versions, step } = this.#state.value;
    this.#state.value = { versions: [...versions.slice(0, step + 1), edited], step: step + 1 };
  }

  get step(): number {
    return this.#state.value.step;
  }

  get lastStep(): number {
    return this.#state.value.versions.length - 1;
  }

  goToStep(step: number): void {
    this.#state.value = { ...this.#state.value, step: Math.max(0, Math.min(step, this.lastStep)) };
  }
}
