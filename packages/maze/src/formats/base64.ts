/** Base 64 in the alphabet that is safe in links, without padding. */

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** Cuts a row of numbers, each so many bits wide, into numbers of another width. */
function regroup(values: readonly number[], from: number, to: number): number[] {
  const groups: number[] = [];
  let pending = 0;
  let bits = 0;
  for (const value of values) {
    pending = (pending << from) | value;
    for (bits += from; bits >= to; bits -= to) groups.push((pending >> (bits - to)) % (1 << to));
    pending %= 1 << bits;
  }
  return groups;
}

export function toBase64(bytes: readonly number[]): string {
  return regroup([...bytes, 0], 8, 6)
    .slice(0, Math.ceil((bytes.length * 8) / 6))
    .map((digit) => ALPHABET.charAt(digit))
    .join('');
}

/** The text must hold only characters of the alphabet. */
export function fromBase64(text: string): number[] {
  const digits = Array.from(text, (character) => ALPHABET.indexOf(character));
  return regroup(digits, 6, 8);
}
