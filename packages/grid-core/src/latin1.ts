import { checkBytes } from './checks.js';

/** How many bytes can safely be the arguments of one call. */
const BATCH = 8192;

/**
 * A character for each byte, so that a pattern can be matched and its offset is the byte's.
 * `TextDecoder` cannot do this, since its Latin-1 is Windows-1252.
 */
export function decodeLatin1(bytes: Uint8Array): string {
  checkBytes('bytes', bytes);
  let text = '';
  for (let from = 0; from < bytes.length; from += BATCH) {
    text += String.fromCharCode(...bytes.subarray(from, from + BATCH));
  }
  return text;
}
