import { signal, type Signal } from '@preact/signals-core';
import * as v from 'valibot';
import { fromJson, readText, writeText } from './store.js';

/** Every setting has a fallback, so a missing or damaged one never costs the others. */
type Entries = Record<string, v.SchemaWithFallback<v.GenericSchema, unknown>>;

type Values<Schemas extends Entries> = Readonly<v.InferOutput<v.ObjectSchema<Schemas, undefined>>>;

/** A named group of preferences that outlives the page. Its values are a signal. */
export class Settings<Schemas extends Entries> {
  readonly #key: string;
  readonly #schemas: Schemas;
  readonly #values: Signal<Values<Schemas>>;

  constructor(name: string, schemas: Schemas) {
    this.#key = `settings:${name}`;
    this.#schemas = schemas;
    this.#values = signal(this.#read());
  }

  get values(): Values<Schemas> {
    return this.#values.value;
  }

  /** Says whether the change will outlive the page. */
  change(changes: Partial<Values<Schemas>>): boolean {
    // Read again, so that what another tab changed meanwhile stays changed.
    const values = { ...this.#read(), ...changes };
    this.#values.value = values;
    return writeText(this.#key, JSON.stringify(values));
  }

  #read(): Values<Schemas> {
    return v.parse(v.object(this.#schemas), Object.assign({}, fromJson(readText(this.#key))));
  }
}
