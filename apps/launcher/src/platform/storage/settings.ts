import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import * as v from 'valibot';
import { dependOn } from '../../core/depend-on.js';
import { fromJson, readText, writeText } from './store.js';

/** Every setting has a fallback, so a missing or damaged one never costs the others. */
type Entries = Record<string, v.SchemaWithFallback<v.GenericSchema, unknown>>;

type Values<Schemas extends Entries> = Readonly<v.InferOutput<v.ObjectSchema<Schemas, undefined>>>;

const changes = signal(0);

/** Has every group of settings follow what is now in storage. */
export function rereadSettings(): void {
  changes.value = changes.peek() + 1;
}

/** A named group of preferences that outlives the page. Its values are a signal. */
export class Settings<Schemas extends Entries> {
  readonly #key: string;
  readonly #values: ReadonlySignal<Values<Schemas>>;

  constructor(name: string, schemas: Schemas) {
    this.#key = `settings:${name}`;
    const text = computed(() => dependOn(changes, readText(this.#key)));
    this.#values = computed(() =>
      v.parse(v.object(schemas), Object.assign({}, fromJson(text.value))),
    );
  }

  get values(): Values<Schemas> {
    return this.#values.value;
  }

  /** Says whether the change will outlive the page. What another tab or a later release set stays. */
  change(changed: Partial<Values<Schemas>>): boolean {
    const stored = fromJson(readText(this.#key));
    const kept = typeof stored === 'object' ? stored : {};
    const isWritten = writeText(this.#key, JSON.stringify({ ...kept, ...changed }));
    rereadSettings();
    return isWritten;
  }
}
