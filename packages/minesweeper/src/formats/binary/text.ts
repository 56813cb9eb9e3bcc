/** The names in a replay file. */
import { decodeLatin1 } from '@grid-games/grid-core';

declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** No name is longer, and a damaged file must not make one of megabytes. */
const MAX_BYTES = 1000;

/** Turns the bytes of a name into text. */
export type Decode = (bytes: Uint8Array) => string;

export function latin1(bytes: Uint8Array): string {
  return decodeLatin1(bytes.subarray(0, MAX_BYTES));
}

/** What is not UTF-8 becomes U+FFFD: a name never costs a game. */
export function utf8(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, MAX_BYTES));
}
