import * as v from 'valibot';
import { fromJson, readText, writeText } from './store.js';

/** Every setting has a fallback, so a missing or damaged one never costs the others. */
type Entries = Record<string, v.SchemaWithFallback<v.GenericSchema, unknown>>;

type Values<Schemas extends Entries> = Readonly<v.InferOutput<v.ObjectSchema<Schemas, undefined>>>;

/** A named group of preferences that outlives the page. */
export class Settings<Schemas extends Entries> {
  readonly #key: string;
  readonly #schemas: Schemas;
  #values: Values<Schemas>;

  constructor(name: string, schemas: Schemas) {
    this.#key = `settings:${name}`;
    this.#schemas = schemas;
    this.#values = this.#read();
  }

  get values(): Values<Schemas> {
    return this.#values;
  }

  /** Says whether the change will outlive the page. */
  change(changes: Partial<Values<Schemas>>): boolean {
    // Read again, so that what another tab changed meanwhile stays changed.
    this.#values = { ...this.#read(), ...changes };
    return writeText(this.#key, JSON.stringify(this.#values));
  }

  #read(): Values<Schemas> {
    return v.parse(v.object(this.#schemas), Object.assign({}, fromJson(readText(this.#key))));
  }
}
