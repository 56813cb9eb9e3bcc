/** Enough of a file to tell UTF-16 from the rest. */
const SAMPLE_BYTES = 512;
/** A file in another encoding fails as UTF-8 at most of its non-ASCII characters. */
const DAMAGED_UTF8_SHARE = 0.5;

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, the zero half of each ASCII character gives the order away.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > sample.length / 8) return 'utf-16le';
  return zeros(0) > sample.length / 8 ? 'utf-16be' : undefined;
}

function countOf(pattern: RegExp, text: string): number {
  return text.length - text.replace(pattern, '').length;
}

/** Reads UTF-8, UTF-16 or GB18030 by the bytes themselves, since what files declare is often wrong. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const utf8 = new TextDecoder().decode(bytes);
    const broken = countOf(/\uFFFD/g, utf8) / countOf(/[\u0080-\uFFFF]/g, utf8);
    return broken < DAMAGED_UTF8_SHARE ? utf8 : new TextDecoder('gb18030').decode(bytes);
  }
}
