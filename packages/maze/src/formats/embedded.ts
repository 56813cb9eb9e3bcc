/** A maze's code inside a file that shows it, so that the file reopens as the very same maze. */
import { checkBytes, decodeLatin1, InputError } from '@grid-games/grid-core';
import type { Maze } from '../maze.js';
import { decodeMaze, encodeMaze } from './code.js';

const KEYWORD = 'grid-games-maze';
/** The code follows its keyword and a colon, in an SVG's metadata or on a line of its own. */
export const TAGGED_CODE = /(?:<metadata[^<>]*>\s*|^[ \t]*)grid-games-maze:([\w-]*)/m;

const PNG_SIGNATURE = '\x89PNG\r\n\x1A\n';
/** A chunk is four bytes each of length and type, its data, and four bytes of checksum. */
const CHUNK_HEAD = 8;
const CHUNK_TAIL = 4;
const CRC_POLYNOMIAL = 0xedb88320;
/** How far into a file an SVG's first tag is looked for. */
const HEAD_LENGTH = 8192;

/** A PNG chunk, by the offsets of its first byte and of the byte after its last. */
interface Chunk {
  readonly type: string;
  readonly start: number;
  readonly end: number;
}

export function taggedCode(maze: Maze): string {
  return `${KEYWORD}:${encodeMaze(maze)}`;
}

function isPng(bytes: Uint8Array): boolean {
  return decodeLatin1(bytes.subarray(0, PNG_SIGNATURE.length)) === PNG_SIGNATURE;
}

/** The chunks that are whole. No length is trusted beyond the end of the file. */
function* chunksOf(png: Uint8Array): Generator<Chunk, undefined> {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  for (let start = PNG_SIGNATURE.length; start + CHUNK_HEAD <= png.length;) {
    const end = start + CHUNK_HEAD + view.getUint32(start) + CHUNK_TAIL;
    if (end > png.length) return;
    yield { type: decodeLatin1(png.subarray(start + 4, start + CHUNK_HEAD)), start, end };
    start = end;
  }
}

function codeChunkOf(png: Uint8Array): Chunk | undefined {
  for (const chunk of chunksOf(png)) {
    const data = chunk.start + CHUNK_HEAD;
    if (chunk.type !== 'tEXt') continue;
    const keyword = decodeLatin1(png.subarray(data, data + KEYWORD.length + 1));
    if (keyword === `${KEYWORD}\0`) return chunk;
  }
  return undefined;
}

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
  }
  return ~crc >>> 0;
}

function textChunk(text: string): Uint8Array {
  const chunk = new Uint8Array(CHUNK_HEAD + text.length + CHUNK_TAIL);
  const body = `tEXt${text}`;
  for (let index = 0; index < body.length; index++) chunk[4 + index] = body.charCodeAt(index);
  const view = new DataView(chunk.buffer);
  view.setUint32(0, text.length);
  view.setUint32(chunk.length - CHUNK_TAIL, crc32(chunk.subarray(4, -CHUNK_TAIL)));
  return chunk;
}

/** A copy of a PNG file with a maze's code in a text chunk, in place of any that it had. */
export function embedInPng(png: Uint8Array, maze: Maze): Uint8Array<ArrayBuffer> {
  checkBytes('png', png);
  const header = isPng(png) ? chunksOf(png).next().value : undefined;
  if (header?.type !== 'IHDR') {
    throw new InputError('wrong-type', 'png must be the bytes of a PNG file.', { field: 'png' });
  }
  const chunk = textChunk(`${KEYWORD}\0${encodeMaze(maze)}`);
  const { start, end } = codeChunkOf(png) ?? { start: header.end, end: header.end };
  const copy = new Uint8Array(png.length - (end - start) + chunk.length);
  copy.set(png.subarray(0, start));
  copy.set(chunk, start);
  copy.set(png.subarray(end), start + chunk.length);
  return copy;
}

function codeIn(file: string | Uint8Array): string | undefined {
  if (typeof file === 'string') return TAGGED_CODE.exec(file)?.[1];
  checkBytes('file', file);
  if (!isPng(file)) {
    // Looking at the start first spares a photograph from being turned into a string.
    const head = decodeLatin1(file.subarray(0, HEAD_LENGTH));
    return /<svg[\s>]/.test(head) ? codeIn(decodeLatin1(file)) : undefined;
  }
  const chunk = codeChunkOf(file);
  const skipped = CHUNK_HEAD + KEYWORD.length + 1;
  return chunk && decodeLatin1(file.subarray(chunk.start + skipped, chunk.end - CHUNK_TAIL));
}

/**
 * The maze whose code a file carries: the text or bytes of an SVG from `formatSvg`, or the bytes of
 * a PNG from {@link embedInPng}. Any other file gives `undefined`, and a damaged code a `FormatError`.
 */
export function embeddedMaze(file: string | Uint8Array): Maze | undefined {
  const code = codeIn(file);
  return code === undefined ? undefined : decodeMaze(code);
}
