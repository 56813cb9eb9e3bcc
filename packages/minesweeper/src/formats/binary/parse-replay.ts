import {
  checkBytes,
  checkFunction,
  checkLimit,
  checkObject,
  checkString,
  FormatError,
} from '@grid-games/grid-core';
import type { ReplayErrorCode } from '../../errors.js';
import type { Replay } from '../../replay/replay.js';
import { isAvf, readAvf } from './avf.js';
import { isEvf, readEvf } from './evf-parse.js';
import { isEarlyMvf, readEarlyMvf } from './mvf-early.js';
import { isMvf, readMvf } from './mvf.js';
import { replayOf } from './recording.js';
import { isRmv, readRmv } from './rmv.js';
import { utf8, type Decode } from './text.js';

/** Room for the most events that a replay holds, with what the board did after each. */
const MAX_BYTES = 16_000_000;

/** Those that are surest of their files come first. */
const FORMATS = [
  { matches: isRmv, read: readRmv },
  { matches: isAvf, read: readAvf },
  { matches: isMvf, read: readMvf },
  { matches: isEarlyMvf, read: readEarlyMvf },
  { matches: isEvf, read: readEvf },
];

/** How to read a replay file. */
export interface ReplayOptions {
  /**
   * Turns a player's name into text where the file does not say how it is encoded. Older programs
   * wrote the code page of the player's Windows. By default it is read as UTF-8, and if it is not
   * that, each byte that is not ASCII becomes U+FFFD.
   */
  readonly decodeName?: (bytes: Uint8Array) => string;
}

/**
 * Reads an AVF, EVF, RMV or MVF replay, told apart by its content. A damaged one gets a
 * `FormatError` that names the byte, and any other file one with the code `not-a-replay`.
 */
export function parseReplay(bytes: Uint8Array, options: ReplayOptions = {}): Replay {
  checkBytes('bytes', bytes);
  checkObject('options', options);
  const { decodeName = utf8 } = options;
  checkFunction('decodeName', decodeName);
  const format = FORMATS.find(({ matches }) => matches(bytes));
  if (format === undefined) {
    const message = 'The file is not an AVF, EVF, RMV or MVF replay.';
    throw new FormatError<ReplayErrorCode>('not-a-replay', message);
  }
  checkLimit('bytes', bytes.length, MAX_BYTES);
  const decode: Decode = (name) => {
    const text = decodeName(name);
    checkString('decodeName', text);
    return text;
  };
  return replayOf(format.read(bytes, decode));
}
