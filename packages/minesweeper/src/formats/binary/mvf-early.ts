/** MVF up to Minesweeper Clone 0.96: an MBF board, plain samples, and the time and name at the end. */
import { ByteReader, cutShort, readBoard, readSize } from './byte-reader.js';
import { logSamples, readTime, type Sample } from './mvf.js';
import type { Recording } from './recording.js';
import { latin1, type Decode } from './text.js';

/** These versions saved only the standard sizes. */
const SIZES = ['8,8', '16,16', '30,16'];
const SAMPLE_BYTES = 8;
const TIME_BYTES = 3;
const NAME_BYTES = 100;
/** The last sample is the click that stopped the clock, so it is never further from the score. */
const MAX_GAP_MS = 1000;

/** What follows the time. */
interface Trailer {
  readonly version: string;
  readonly name: number;
  readonly checksum: number;
}

export function isEarlyMvf(bytes: Uint8Array): boolean {
  const [width, height, high = 0, low = 0] = bytes;
  // A file that stops after its mines is an MBF board.
  return SIZES.includes(`${width},${height}`) && bytes.length > 4 + 2 * (high * 256 + low);
}

export function readEarlyMvf(bytes: Uint8Array, decode: Decode): Recording {
  const reader = new ByteReader(bytes);
  const board = readBoard(reader, readSize(reader));
  const questionMarks = reader.unsigned(1) !== 0;

  const { version, name, checksum } = trailerOf(bytes);
  const end = bytes.length - checksum - name - TIME_BYTES;
  const trailer = new ByteReader(bytes, Math.max(end, reader.offset));
  const timeMs = readTime(trailer);
  const player = decode(trailer.take(name));
  const { events } = logSamples(reader, readSamples(reader, end, timeMs));
  return {
    board,
    player,
    headers: { Program: 'Minesweeper Clone', Version: version, Mode: 'Classic' },
    questionMarks,
    events,
    timeMs,
    status: 'over',
  };
}

/** The checksum was ten digits until 0.8, and then twenty bytes between zeros. Names came in 0.76. */
function trailerOf(bytes: Uint8Array): Trailer {
  if (bytes.at(-22) === 0 && bytes.at(-1) === 0) {
    return { version: '0.8 to 0.96', name: NAME_BYTES, checksum: 22 };
  }
  const ending = latin1(bytes.subarray(-13));
  if (!/\d$/.test(ending)) throw cutShort(bytes, bytes.length + 1);
  // A name is padded with spaces.
  if (ending.startsWith('   ')) return { version: '0.76', name: NAME_BYTES, checksum: 10 };
  return { version: '0.75 or earlier', name: 0, checksum: 10 };
}

function* readSamples(reader: ByteReader, end: number, scoreMs: number): Generator<Sample> {
  let last: Sample | undefined;
  while (reader.offset + SAMPLE_BYTES <= end) {
    const timeMs = readTime(reader);
    // A sample left over from an earlier game can follow the last one.
    if (timeMs < (last?.timeMs ?? 0) || timeMs > scoreMs) break;
    const buttons = reader.unsigned(1);
    const [left, middle, right] = [(buttons & 1) > 0, (buttons & 2) > 0, (buttons & 4) > 0];
    last = { left, middle, right, pixel: { x: reader.int16(), y: reader.int16() }, timeMs };
    yield last;
  }
  if (last === undefined || scoreMs - last.timeMs > MAX_GAP_MS) {
    throw cutShort(reader.bytes, reader.bytes.length + 1);
  }
  // The release that ended the game may be missing.
  yield { ...last, left: false, middle: false, right: false, timeMs: scoreMs };
}
