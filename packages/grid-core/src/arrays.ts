/*
 * Plain arrays and points live on the heap, and a program that runs out of heap is killed with no
 * error to catch. So no result may take more than 480 MB, which still fits a heap of 512 MiB.
 */
import { InputError } from './errors.js';

/** An item takes 8 bytes. */
export const MAX_ITEMS = 60_000_000;
/** A point takes 40 bytes, and its place in a list 8. */
export const MAX_POINTS = 10_000_000;

/** V8 keeps `new Array(n)` as a hash table from twice this length, at several times the size. */
const LONG_ARRAY = 2 ** 24;
const CHUNK = 2 ** 16;

/** Throws an `InputError` if a result would be too long. `advice` is a sentence. */
export function checkResultLength(field: string, value: number, max: number, advice: string): void {
  if (value <= max) return;
  const message = `The result would have more than ${max} ${field}. ${advice}`;
  throw new InputError('out-of-range', message, { field, value, min: 0, max });
}

export function checkPathLength(points: number): void {
  checkResultLength('points', points, MAX_POINTS, 'distanceMap gives the cost of any path.');
}

/** An array for the caller to fill with items like the sample. It never takes more than its size. */
export function allocate<Item>(length: number, sample: Item): Item[] {
  if (length <= LONG_ARRAY) return new Array<Item>(length);
  // An array of whole numbers would be copied when it met its first fraction.
  const filler = (typeof sample === 'number' ? 0.5 : sample) as Item;
  const chunk = Array.from({ length: CHUNK }, () => filler);
  const chunks = Array.from({ length: Math.floor(length / CHUNK) }, () => chunk);
  return chunk.slice(0, length % CHUNK).concat(...chunks);
}
