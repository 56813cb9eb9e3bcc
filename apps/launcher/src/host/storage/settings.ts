import * as v from 'valibot';
import { readJson, writeText } from './store.js';

/** Every setting has a fallback, so a missing or damaged one never costs the others. */
type Entries = Record<string, v.SchemaWithFallback<v.GenericSchema, unknown>>;

type Values<Schemas extends Entries> = Readonly<v.InferOutput<v.ObjectSchema<Schemas, undefined>>>;

/** A named group of preferences that outlives the page. */
export class Settings<Schemas extends Entries> {
  readonly #key: string;
  #values: Values<Schemas>;

  constructor(name: string, schemas: Schemas) {
    this.#key = `settings:${name}`;
    this.#values = v.parse(v.object(schemas), Object.assign({}, readJson(this.#key)));
  }

  get values(): Values<Schemas> {
    return this.#values;
  }

  change(changes: Partial<Values<Schemas>>): void {
    this.#values = { ...this.#values, ...changes };
    writeText(this.#key, JSON.stringify(this.#values));
  }
}
