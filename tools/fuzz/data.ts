/** Damaged copies of JSON data that are still JSON, and so get past a parser to what checks them. */
import fc from 'fast-check';
import { mutatedText } from './mutations.js';

const AWKWARD_VALUES = [null, true, -1, 0, 0.5, 255, 1e9, 1e300, '', 'x', [], {}, [[]]];

type Path = readonly string[];
type Holder = Record<string, unknown>;

/** Every value within some data, with the keys that lead to it. */
function partsOf(data: unknown, path: Path = []): { path: Path; value: unknown }[] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([key, value]: [string, unknown]) => [
    { path: [...path, key], value },
    ...partsOf(value, [...path, key]),
  ]);
}

function replaced(data: unknown, [key, ...below]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const copy = (Array.isArray(data) ? [...(data as unknown[])] : { ...(data as Holder) }) as Holder;
  copy[key] = replaced(copy[key], below, value);
  return copy;
}

function nearby(value: unknown): fc.Arbitrary<unknown> {
  if (typeof value === 'number') return fc.integer({ min: -3, max: 3 }).map((by) => value + by);
  return typeof value === 'string' ? mutatedText([value]) : fc.constant(undefined);
}

/** The sample as JSON, with one value nudged, dropped, made awkward or taken from elsewhere in it. */
export function mutatedJson(sample: object): fc.Arbitrary<string> {
  const anyPart = fc.noBias(fc.constantFrom(...partsOf(sample)));
  return anyPart.chain(({ path, value }) =>
    fc
      .oneof(
        nearby(value),
        fc.constantFrom(undefined, ...AWKWARD_VALUES),
        anyPart.map((other) => other.value),
      )
      .map((wrong) => JSON.stringify(replaced(sample, path, wrong))),
  );
}
