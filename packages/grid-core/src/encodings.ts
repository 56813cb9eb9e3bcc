/** Bytes and text. `TextDecoder` is not part of the language, so URI escapes do its work. */
import { checkBytes, checkString } from './checks.js';

/** How many bytes can safely be the arguments of one call. */
const BATCH = 8192;

/** A character for each byte, so that a pattern can be matched and its offset is the byte's. */
export function decodeLatin1(bytes: Uint8Array): string {
  checkBytes('bytes', bytes);
  let text = '';
  for (let from = 0; from < bytes.length; from += BATCH) {
    text += String.fromCharCode(...bytes.subarray(from, from + BATCH));
  }
  return text;
}

/** The text that some bytes hold, or `undefined` if they are not UTF-8. A byte-order mark is kept. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  const escaped = decodeLatin1(bytes).replace(
    /[%\x80-\xff]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
  try {
    return decodeURIComponent(escaped);
  } catch {
    return undefined;
  }
}

/** A text as UTF-8. Half of a surrogate pair becomes U+FFFD. */
export function encodeUtf8(text: string): Uint8Array {
  checkString('text', text);
  const escaped = encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\uFFFD'));
  return Uint8Array.from(escaped.match(/%..|./g) ?? [], (unit) =>
    unit.length > 1 ? parseInt(unit.slice(1), 16) : unit.charCodeAt(0),
  );
}
