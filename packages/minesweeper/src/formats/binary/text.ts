/** The names in a replay file. */
import { decodeLatin1, decodeUtf8 } from '@grid-games/grid-core';

/** No name is longer, and a damaged file must not make one of megabytes. */
const MAX_BYTES = 1000;

/** Turns the bytes of a name into text. */
export type Decode = (bytes: Uint8Array) => string;

export function latin1(bytes: Uint8Array): string {
  return decodeLatin1(bytes.subarray(0, MAX_BYTES));
}

/** If the bytes are not UTF-8, each that is not ASCII becomes U+FFFD: a name never costs a game. */
export function utf8(bytes: Uint8Array): string {
  return (
    decodeUtf8(bytes.subarray(0, MAX_BYTES)) ?? latin1(bytes).replace(/[\x80-\xff]/g, '\uFFFD')
  );
}
