/*
 * Most counts are tiny, and for them a plain array is several times quicker to make than a typed one.
 * The largest would fill the heap, and a typed array lives outside it.
 */

const LONGEST_PLAIN = 2 ** 18;

export type Numbers = number[] | Float64Array;
export type ReadonlyNumbers = readonly number[] | Readonly<Float64Array>;

export function zeros(length: number): number[] {
  // For short runs this is several times quicker than `fill`.
  const values = new Array<number>(length);
  for (let index = 0; index < length; index++) values[index] = 0;
  return values;
}

/** Zeros of which there may be millions. */
export function manyZeros(length: number): Numbers {
  return length > LONGEST_PLAIN ? new Float64Array(length) : zeros(length);
}

/** A list that grows, and leaves the heap once it is long. */
export class NumberList {
  /** Holds the list from 0 up to `length`. A push may replace it. */
  items: Numbers = [];
  length = 0;

  push(value: number): void {
    if (this.length >= LONGEST_PLAIN && this.length === this.items.length) this.#grow();
    this.items[this.length++] = value;
  }

  /** The items of a list that has only ever grown. */
  finish(): Numbers {
    return Array.isArray(this.items) ? this.items : this.items.subarray(0, this.length);
  }

  #grow(): void {
    const longer = new Float64Array(2 * this.length);
    longer.set(this.items);
    this.items = longer;
  }
}
