import type { ReadonlySignal } from '@preact/signals-core';

/** Gives a value that is kept outside any signal, and has its reader follow one that counts its changes. */
export function dependOn<Value>(changes: ReadonlySignal<unknown>, value: Value): Value {
  changes.valueOf();
  return value;
}
