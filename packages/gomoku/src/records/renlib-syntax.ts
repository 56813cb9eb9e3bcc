/** The entries of a RenLib library, in the order of the file. */
import { decodeLatin1 } from '@grid-games/grid-core';
import { FLAGS, HAS_LABEL, HEADING_END, startsWith, UTF8_MARK } from './renlib-bytes.js';

declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

type Decode = (bytes: Uint8Array) => string;

/** A node as the file has it. */
export interface Entry {
  readonly byte: number;
  readonly point: number;
  readonly flags: number;
  readonly comment: string;
  readonly label: string;
}

const HIGH_BIT = 0x80;
/** The oldest comments are in the Swedish seven-bit code, which has these in place of brackets. */
const SWEDISH: Readonly<Record<string, string>> = {
  '[': 'Ä',
  '\\': 'Ö',
  ']': 'Å',
  '{': 'ä',
  '|': 'ö',
  '}': 'å',
};

export class EntryReader {
  readonly #bytes: Uint8Array;
  readonly #decode: Decode;
  #offset: number;
  #isCut = false;

  constructor(bytes: Uint8Array, offset: number, decode: Decode = decodeLatin1) {
    this.#bytes = bytes;
    this.#offset = offset;
    this.#decode = decode;
  }

  get length(): number {
    return this.#bytes.length;
  }

  get isAtEnd(): boolean {
    return this.#offset >= this.#bytes.length;
  }

  /** Whether all that is left is what an editor or a transfer adds to a file. */
  get isAtPadding(): boolean {
    return this.#bytes.subarray(this.#offset).every((byte) => [0, 0x0a, 0x0d, 0x1a].includes(byte));
  }

  /** The next entry, or `undefined` if the file ends inside it. */
  read(): Entry | undefined {
    const byte = this.#offset;
    const [point, flags] = this.#takePair();
    const [, extension] = flags & FLAGS.hasExtension ? this.#takePair() : [0, 0];
    let comment = '';
    if (flags & FLAGS.hasOldComment) comment = this.#readOldText();
    else if (flags & FLAGS.hasComment) comment = this.#readText();
    const label = extension & HAS_LABEL ? this.#readText() : '';
    if (this.#isCut) return undefined;
    return { byte, point, flags, comment: comment && withLineEnds(comment), label };
  }

  #takePair(): [number, number] {
    this.#offset += 2;
    this.#isCut ||= this.#offset > this.#bytes.length;
    return [this.#bytes[this.#offset - 2] ?? 0, this.#bytes[this.#offset - 1] ?? 0];
  }

  /** A text runs to a closing byte, and is padded to an even length. */
  #takeText(isLast: (byte: number) => boolean): Uint8Array {
    const rest = this.#bytes.subarray(this.#offset);
    const length = rest.findIndex(isLast) + 1;
    this.#isCut ||= length === 0;
    this.#offset += length + (length % 2);
    return rest.subarray(0, length);
  }

  #readText(): string {
    const bytes = this.#takeText((byte) => byte === 0).subarray(0, -1);
    return startsWith(bytes, UTF8_MARK) ? new TextDecoder().decode(bytes) : this.#decode(bytes);
  }

  #readOldText(): string {
    const bytes = this.#takeText((byte) => byte >= HIGH_BIT).map((byte) => byte % HIGH_BIT);
    return decodeLatin1(bytes)
      .replace(/[[\\\]{|}]/g, (mark) => SWEDISH[mark]!)
      .replaceAll('\0', '');
  }
}

function withLineEnds(comment: string): string {
  const parts = comment.split(HEADING_END).filter((part) => part !== '');
  return parts.join('\n').replace(/\r\n?/g, '\n');
}
