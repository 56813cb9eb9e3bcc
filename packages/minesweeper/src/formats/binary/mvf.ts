/** MVF, the replays of Minesweeper Clone, from 0.97 on. */
import type { Point } from '@grid-games/grid-core';
import { CELL_PIXELS } from '../rawvf-events.js';
import { ByteReader, readBoard, readSize } from './byte-reader.js';
import { MouseLog } from './mouse-log.js';
import type { Recording } from './recording.js';
import { latin1, type Decode } from './text.js';

const PROGRAM = 'Minesweeper Clone';
/** The modes, numbered from 1. */
const MODES = ['Classic', 'Density', 'UPK', 'Cheat'];
/** A patched 0.97 has only this many bytes, the first two of them zeros, before the date. */
const BARE_HEADER_BYTES = 7;

/** The mouse at one moment. Clone stores these, and no presses or releases. */
export interface Sample {
  readonly left: boolean;
  readonly right: boolean;
  readonly middle: boolean;
  readonly pixel: Point;
  readonly timeMs: number;
}

/** Gives the next so many bits of a sample as a number. */
type Bits = (count: number) => number;

/** How a release packs a sample, after three bits for the buttons. */
interface Packing {
  readonly bytes: number;
  readonly pixelBits: number;
  /** Added to each coordinate, so that one above or left of the board is not negative. */
  readonly margin: number;
  readonly timeMs: (bits: Bits) => number;
}

const BETA: Packing = {
  bytes: 5,
  pixelBits: 9,
  margin: 0,
  timeMs: (bits) => bits(7) * 10 + bits(10) * 1000,
};
const RELEASE: Packing = { bytes: 6, pixelBits: 11, margin: 32, timeMs: (bits) => bits(22) };

export function isMvf(bytes: Uint8Array): boolean {
  if (latin1(bytes.subarray(1, 1 + PROGRAM.length)) === PROGRAM) return true;
  const [month = 0, day = 0, high = 0, low = 0] = bytes.subarray(BARE_HEADER_BYTES);
  const year = high * 256 + low;
  return bytes[0] === 0 && bytes[1] === 0 && month <= 12 && day <= 31 && year > 2000 && year < 2100;
}

export function readMvf(bytes: Uint8Array, decode: Decode): Recording {
  const reader = new ByteReader(bytes);
  const { packing, version } = readHeader(reader);
  const timestamp = readDate(reader);
  // The level, which the board's size tells.
  reader.skip(1);
  const mode = MODES[reader.unsigned(1) - 1];
  const claims = packing === BETA ? readFigures(reader) : { timeMs: reader.unsigned(3) };
  const questionMarks = reader.unsigned(1) !== 0;
  const size = readSize(reader);
  const board = readBoard(reader, size, (column, row) => ({ x: column - 1, y: row - 1 }));
  const player = decode(reader.counted());
  return {
    board,
    player,
    headers: { Program: PROGRAM, Version: version, Timestamp: timestamp, Mode: mode },
    questionMarks,
    events: logSamples(reader, readSamples(reader, packing)).events,
    status: 'over',
    ...claims,
  };
}

/** The moves, presses and releases that lead from each sample to the next. */
export function logSamples(reader: ByteReader, samples: Iterable<Sample>): MouseLog {
  const log = new MouseLog(reader, CELL_PIXELS);
  let last: Point | undefined;
  for (const sample of samples) {
    const { pixel, timeMs } = sample;
    if (last && (pixel.x !== last.x || pixel.y !== last.y)) log.add('mv', pixel, timeMs);
    last = pixel;
    // Presses come first, so that a change of buttons within one sample is a chord.
    for (const isDown of [true, false]) {
      for (const button of ['left', 'right', 'middle'] as const) {
        if (sample[button] === isDown) log.hold(button, isDown, pixel, timeMs);
      }
    }
  }
  return log;
}

/** Two bytes of seconds and one of hundredths. */
export function readTime(reader: ByteReader): number {
  return reader.unsigned(2) * 1000 + reader.unsigned(1) * 10;
}

/** The program, its years, its author and its version, then three bytes of a checksum. */
function readHeader(reader: ByteReader): { packing: Packing; version: string } {
  if (reader.bytes[0] === 0) {
    reader.skip(BARE_HEADER_BYTES);
    return { packing: BETA, version: '0.97' };
  }
  const [, years, , version] = Array.from({ length: 4 }, () => latin1(reader.counted()));
  reader.skip(3);
  const packing = /200[67]$/.test(years!) ? RELEASE : BETA;
  return { packing, version: version!.replace(/^version /, '') };
}

function readDate(reader: ByteReader): string {
  const twoDigits = (): string => String(reader.unsigned(1)).padStart(2, '0');
  const [month, day, year] = [twoDigits(), twoDigits(), reader.unsigned(2)];
  return `${year}-${month}-${day} ${twoDigits()}:${twoDigits()}:${twoDigits()}`;
}

/** The time, the 3BV and how much of it was solved, then three counts of clicks. */
function readFigures(reader: ByteReader): Pick<Recording, 'timeMs' | 'status'> {
  const timeMs = readTime(reader);
  const [bbbv, solved] = [reader.unsigned(2), reader.unsigned(2)];
  reader.skip(6);
  return { timeMs, status: bbbv > 0 && solved === bbbv ? 'won' : 'over' };
}

function* readSamples(reader: ByteReader, packing: Packing): Generator<Sample> {
  const order = bitOrder(reader.unsigned(2), packing.bytes);
  for (let left = reader.unsigned(3); left > 0; left--) {
    const packed = reader.take(packing.bytes);
    let next = 0;
    const bits: Bits = (count) => {
      let value = 0;
      for (let bit = 0; bit < count; bit++) {
        const place = order[next++]!;
        value |= ((packed[place >> 3]! >> (place & 7)) & 1) << bit;
      }
      return value;
    };
    const buttons = { right: bits(1) === 1, middle: bits(1) === 1, left: bits(1) === 1 };
    const y = bits(packing.pixelBits) - packing.margin;
    const x = bits(packing.pixelBits) - packing.margin;
    yield { ...buttons, pixel: { x, y }, timeMs: packing.timeMs(bits) };
  }
}

/**
 * Where each bit of a sample is stored. The file's key gives eight decimal digits for each byte, and
 * the bits lie in the order of those digits.
 */
function bitOrder(key: number, bytes: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [root, shiftedRoot] = [sqrt(key), sqrt(key + 1000)];
  const digits = [
    cos(sqrt(root + 1000) + 1000),
    sin(sqrt(shiftedRoot)),
    cos(sqrt(root + 1000)),
    sin(sqrt(root) + 1000),
    cos(sqrt(shiftedRoot + 1000)),
    sin(sqrt(shiftedRoot + 1000)),
  ]
    .map((wave) =>
      String(Math.round(Math.abs(wave) * 1e8))
        .padStart(8, '0')
        .slice(0, 8),
    )
    .join('');
  const places = Array.from({ length: 8 * bytes }, (_, place) => place);
  return places.sort((one, other) => digits.charCodeAt(one) - digits.charCodeAt(other));
}
