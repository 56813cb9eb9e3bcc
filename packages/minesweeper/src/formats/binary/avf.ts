/** AVF, the replays of Minesweeper Arbiter and of FreeSweeper. */
import type { Point, Size } from '@grid-games/grid-core';
import { levels } from '../../board.js';
import { CELL_PIXELS, type MouseCode } from '../rawvf-events.js';
import { ByteReader, cutShort, readBoard, readSize } from './byte-reader.js';
import { MouseLog, unknownEvent } from './mouse-log.js';
import type { Recording } from './recording.js';
import { latin1, type Decode } from './text.js';

const LEVEL_BYTE = 5;
const CUSTOM = 6;
const LEVELS: Readonly<Record<number, Size & { readonly mines: number }>> = {
  3: { width: 8, height: 8, mines: 10 },
  4: levels.intermediate,
  5: levels.expert,
};
const MARKS_ON = '\x11';
/** The switch for question marks, a byte, and `[level|size|start|end|B3BVTtime]`. */
const SUMMARY = /([^])[^]\[[0-3]\|(?:W\w+\|)?([^|\]]*)\|[^\]]*T(\d+[.,]\d+)\]/;
const EVENT_BYTES = 8;
const CHECKSUM_BYTES = 16;
const CODES: Readonly<Record<number, MouseCode>> = {
  1: 'mv',
  3: 'lc',
  5: 'lr',
  9: 'rc',
  11: 'sc',
  17: 'rr',
  21: 'lr',
  33: 'mc',
  65: 'mr',
  145: 'rr',
  193: 'mr',
};

/** The format has no signature, but its summary follows the mines closely. */
export function isAvf(bytes: Uint8Array): boolean {
  const level = bytes[LEVEL_BYTE] ?? 0;
  const mines = level === CUSTOM ? (bytes[8] ?? 0) * 256 + (bytes[9] ?? 0) : LEVELS[level]?.mines;
  return mines !== undefined && SUMMARY.test(latin1(bytes.subarray(LEVEL_BYTE + 2 * mines)));
}

export function readAvf(bytes: Uint8Array, decode: Decode): Recording {
  const isFreeSweeper = bytes[0] === 0;
  const reader = new ByteReader(bytes, LEVEL_BYTE);
  const size = LEVELS[reader.unsigned(1)] ?? readSize(reader, 1);
  const board = readBoard(reader, size, (row, column) => ({ x: column - 1, y: row - 1 }));
  const summary = SUMMARY.exec(latin1(bytes.subarray(reader.offset)));
  if (summary === null) throw cutShort(bytes, bytes.length + 1);
  const [whole, marks, started, seconds] = summary;
  reader.skip(summary.index + whole.length);

  const first = skipToEvents(reader);
  let count = 0;
  while (readEvent(reader).timeMs >= 0) count++;
  skipPast(reader, 'cs=');
  const thousandths = reader.take(isFreeSweeper ? count : 0);
  reader.skip(CHECKSUM_BYTES);
  const { player, ...footer } = readFooter(bytes.subarray(reader.offset), decode);

  reader.offset = first;
  return {
    board,
    player,
    headers: { ...footer, Timestamp: started, Mode: 'Classic' },
    questionMarks: marks === MARKS_ON,
    events: readEvents(reader, count, thousandths).events,
    // Arbiter's clock starts at one second.
    timeMs: Math.round(Number(seconds!.replace(',', '.')) * 1000) - (isFreeSweeper ? 0 : 1000),
    status: 'over',
  };
}

/** A few digits of a checksum, each stored as 3 to 12, come before an event of the first second. */
function skipToEvents(reader: ByteReader): number {
  const { bytes } = reader;
  while (!(bytes[reader.offset + 1]! < 3 && bytes[reader.offset + 2] === 1)) reader.skip(1);
  return reader.offset;
}

function skipPast(reader: ByteReader, mark: string): void {
  while (latin1(reader.take(mark.length)) !== mark) reader.offset -= mark.length - 1;
}

/** The bytes of an event's numbers are interleaved. A time below zero ends the list. */
function readEvent(reader: ByteReader): { code: number; pixel: Point; timeMs: number } {
  const event = reader.take(EVENT_BYTES);
  const word = (high: number, low: number): number => ((event[high]! << 24) >> 16) | event[low]!;
  const timeMs = (word(6, 2) - 1) * 1000;
  const pixel = { x: word(1, 3), y: word(5, 7) };
  return { code: event[0]!, pixel, timeMs: timeMs < 0 ? timeMs : timeMs + event[4]! * 10 };
}

function readEvents(reader: ByteReader, count: number, thousandths: Uint8Array): MouseLog {
  const log = new MouseLog(reader, CELL_PIXELS);
  let last: Point | undefined;
  for (let index = 0; index < count; index++) {
    const { code: value, pixel, timeMs } = readEvent(reader);
    const code = CODES[value];
    if (code === undefined) throw unknownEvent(reader.offset - EVENT_BYTES, value);
    if (code === 'mv' && pixel.x === last?.x && pixel.y === last.y) continue;
    log.add(code, pixel, timeMs + ((thousandths[index] ?? 0) & 0xf));
    last = pixel;
  }
  return log;
}

/** Lines such as `Skin: 3.1`, then the player, then the program with its version. */
function readFooter(bytes: Uint8Array, decode: Decode): { player: string } & Recording['headers'] {
  const text = latin1(bytes);
  const lines = text.split('\r').slice(1);
  const last = lines.findLastIndex((line) => /sweeper/i.test(line));
  const [, program, version] = /^(\D*)(.*?)\.? *(?:Copyright|$)/.exec(lines[last] ?? '') ?? [];
  const name = Uint8Array.from(lines[last - 1] ?? '', (sign) => sign.charCodeAt(0));
  return {
    player: decode(name),
    Program: program,
    Version: version,
    Skin: /\rSkin:([ -~]*)/.exec(text)?.[1],
  };
}
