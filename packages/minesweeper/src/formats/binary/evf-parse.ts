/** EVF, the open format of Metasweeper, in versions 0 to 4. */
import { pointAt, type Point, type Size } from '@grid-games/grid-core';
import type { Board } from '../../board.js';
import type { MouseButton } from '../../replay/input.js';
import { ByteReader, damagedByte, unknownVersion } from './byte-reader.js';
import { MouseLog, NUMBERED_CODES, unknownEvent } from './mouse-log.js';
import { modeName, type Recording } from './recording.js';
import { utf8, type Decode } from './text.js';

const LATEST_VERSION = 4;
/** A first byte up to this is taken for a version, so that a later one is named as such. */
const LIKELY_VERSIONS = 7;
const MIN_CELL_PIXELS = 5;

/** Bits of the summary byte. */
export const WON = 0x80;
const TRANSCODED = 0x08;

/** The codes of events, after those that are shared with RMV. */
const EARLY_FLAG = 8;
const SECOND_BUTTON = 9;
const TOGGLES: Readonly<Record<number, MouseButton>> = { 10: 'left', 11: 'right', 12: 'middle' };
const LAST_MOUSE_CODE = 12;
const NUMBER_METRIC = 200;
const TEXT_METRIC = 201;
const PAUSE = 255;
/** What ends the events: with a checksum after it, or up to version 3 with none. */
const END = 0;
export const END_UNSIGNED = 255;

/** The fields of fixed length that every version begins with. */
interface Preamble extends Size {
  readonly version: number;
  readonly summary: number;
  readonly mines: number;
  readonly cellPixels: number;
}

/** The format has no signature, so a file is known by a preamble that makes sense. */
export function isEvf(bytes: Uint8Array): boolean {
  if (bytes.length < 8) return false;
  const { version, summary, width, height, mines, cellPixels } = readPreamble(
    new ByteReader(bytes),
  );
  const isBoard = width * height >= 2 && mines < width * height && cellPixels >= MIN_CELL_PIXELS;
  return version <= LIKELY_VERSIONS && summary % TRANSCODED === 0 && isBoard;
}

export function readEvf(bytes: Uint8Array, decodeUndeclared: Decode): Recording {
  const reader = new ByteReader(bytes);
  const preamble = readPreamble(reader);
  const { version, summary } = preamble;
  if (version > LATEST_VERSION) throw unknownVersion('EVF', 0, version, LATEST_VERSION);
  const mode = modeName(reader.unsigned(2), reader.offset - 2);
  // The 3BV, which the board gives.
  reader.skip(2);
  const timeMs = reader.unsigned(version < 4 ? 3 : 4);
  const { player, ...headers } =
    version < 4 ? readEarlyNames(reader, version, decodeUndeclared) : readNames(reader, summary);
  const board = readMineBits(reader, preamble);
  const log = new MouseLog(reader, preamble.cellPixels);
  if (version < 4) readAbsoluteEvents(reader, log);
  else readRelativeEvents(reader, log);
  return {
    board,
    player,
    headers: { ...headers, Mode: mode },
    // The specification and its own recorder give this switch opposite meanings.
    questionMarks: undefined,
    events: log.events,
    startsEarly: true,
    timeMs,
    status: summary & WON ? 'won' : undefined,
  };
}

function readPreamble(reader: ByteReader): Preamble {
  const [version, summary] = [reader.unsigned(1), reader.unsigned(1)];
  // The player's settings, which change no move.
  if (version >= 3) reader.skip(1);
  const [height, width, mines] = [reader.unsigned(1), reader.unsigned(1), reader.unsigned(2)];
  return { version, summary, width, height, mines, cellPixels: reader.unsigned(1) };
}

type Names = { player: string } & Recording['headers'];

/** The program, the player, two more of the player's names, two times, a country and a device. */
function readEarlyNames(reader: ByteReader, version: number, decodeUndeclared: Decode): Names {
  const names = Array.from({ length: version < 2 ? 7 : 8 }, () => reader.terminated());
  const [program, player, , , started, , country] = names.map(utf8);
  return {
    // A file that was converted from another format keeps that one's bytes.
    player: player!.includes('\uFFFD') ? decodeUndeclared(names[1]!) : player!,
    Program: program,
    Timestamp: started,
    Country: country,
  };
}

function readNames(reader: ByteReader, summary: number): Names {
  const text = (): string => utf8(reader.terminated());
  const country = utf8(reader.take(2));
  const [started] = [reader.unsigned(8), reader.unsigned(8)];
  const program = text();
  // The converter, and the encoding that it converted from.
  if (summary & TRANSCODED) Array.from({ length: 2 }, text);
  const [player] = [text(), text(), text()];
  // The device.
  reader.skip(reader.unsigned(2));
  return { player, Program: program, Timestamp: String(started), Country: country };
}

/** A bit for each cell, row by row, high bit first. */
function readMineBits(reader: ByteReader, { width, height, mines: limit }: Preamble): Board {
  const byte = reader.offset;
  const bits = reader.take(Math.ceil((width * height) / 8));
  const mines: Point[] = [];
  for (let index = 0; index < width * height; index++) {
    if (bits[index >> 3]! & (0x80 >> (index & 7))) mines.push(pointAt({ width, height }, index));
  }
  if (mines.length === limit) return { width, height, mines };
  const problem = `the board has ${mines.length} mines, not ${limit}`;
  throw damagedByte('mines-miscounted', byte, problem, { value: mines.length, limit });
}

function readAbsoluteEvents(reader: ByteReader, log: MouseLog): void {
  for (let code = reader.unsigned(1); code !== END && code !== END_UNSIGNED;) {
    if (code > LAST_MOUSE_CODE) throw unknownEvent(reader.offset - 1, code);
    const timeMs = reader.unsigned(3);
    logEvent(log, code, { x: reader.int16(), y: reader.int16() }, timeMs);
    code = reader.unsigned(1);
  }
}

/** In version 4, each time and place is a step from the one before. */
function readRelativeEvents(reader: ByteReader, log: MouseLog): void {
  // The names of the recorder's own metrics.
  for (let left = reader.unsigned(2); left > 0; left--) reader.terminated();
  let pixel = { x: 0, y: 0 };
  let timeMs = 0;
  for (let code = reader.unsigned(1); code !== END; code = reader.unsigned(1)) {
    const byte = reader.offset - 1;
    timeMs += reader.unsigned(code === PAUSE ? 2 : 1);
    if (code <= LAST_MOUSE_CODE) {
      pixel = { x: pixel.x + reader.int16(), y: pixel.y + reader.int16() };
      logEvent(log, code, pixel, timeMs);
    } else if (code === TEXT_METRIC) {
      reader.skip(2);
      reader.terminated();
    } else if (code === NUMBER_METRIC) reader.skip(10);
    else if (isCellChange(code)) reader.skip(2);
    else if (code !== PAUSE && !isEnding(code)) throw unknownEvent(byte, code);
  }
}

function isEnding(code: number): boolean {
  return code >= 81 && code <= 99;
}

function isCellChange(code: number): boolean {
  return code >= 100 && code <= 199;
}

function logEvent(log: MouseLog, code: number, pixel: Point, timeMs: number): void {
  const toggled = TOGGLES[code];
  if (toggled !== undefined) log.hold(toggled, !log.isDown(toggled), pixel, timeMs);
  else if (code === EARLY_FLAG) log.flag(pixel, timeMs);
  else if (code === SECOND_BUTTON) {
    // With the left button first, the right one cannot put a flag.
    log.hold('left', true, pixel, timeMs);
    log.hold('right', true, pixel, timeMs);
  } else log.add(NUMBERED_CODES[code - 1]!, pixel, timeMs);
}
