/** Base 64 in the alphabet that is safe in links, without padding. */

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** Cuts a row of numbers, each so many bits wide, into `count` of another width. Zeros follow it. */
function regroup(values: ArrayLike<number>, from: number, to: number, count: number): Uint8Array {
  const groups = new Uint8Array(count);
  for (let index = 0, taken = 0, pending = 0, bits = 0; index < count; index++) {
    for (; bits < to; bits += from) pending = (pending << from) | (values[taken++] ?? 0);
    bits -= to;
    groups[index] = pending >> bits;
    pending &= (1 << bits) - 1;
  }
  return groups;
}

export function toBase64(bytes: readonly number[]): string {
  const digits = regroup(bytes, 8, 6, Math.ceil((bytes.length * 8) / 6));
  return Array.from(digits, (digit) => ALPHABET.charAt(digit)).join('');
}

/** The text must hold only characters of the alphabet. */
export function fromBase64(text: string): Uint8Array {
  const digits = new Uint8Array(text.length).map((_, index) => ALPHABET.indexOf(text[index]!));
  return regroup(digits, 6, 8, Math.floor((text.length * 6) / 8));
}
