import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createGame,
  forbiddenPoints,
  formatMoveList,
  formatPoint,
  formatPsq,
  formatSgf,
  parsePoint,
  parseRecord,
  parseRecords,
  replayRecord,
  type GameRecord,
} from '@grid-games/gomoku';
import { readJsonLines, type Suite } from '../../../tools/conformance/suite.js';
import { forcedWinSuites } from './coach/forced-win-suites.js';

const SIZE = 15;

interface ForbiddenRow {
  readonly black: string[];
  readonly white: string[];
  readonly forbidden: string[];
}

function forbiddenSuite(name: string, data: string): Suite {
  return {
    name,
    data,
    cases: (path) =>
      readJsonLines<ForbiddenRow>(path).map((row, index) => ({
        name: `position ${index + 1}`,
        check() {
          const black = row.black.map((point) => parsePoint(point, SIZE));
          const white = row.white.map((point) => parsePoint(point, SIZE));
          const game = createGame({ size: SIZE, rule: 'renju', black, white, toMove: 'black' });
          const found = forbiddenPoints(game).map((point) => formatPoint(point, SIZE));
          assert.deepEqual(found.toSorted(), row.forbidden.toSorted());
        },
      })),
  };
}

/** Goes by the bytes, since `CA` is often wrong. */
function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('gb18030').decode(bytes);
  }
}

/** Counts the moves without the parser, since a move that it dropped would still round-trip. */
function countMoves(text: string): number {
  const properties = [...text.matchAll(/([A-Z]*)\s*\[((?:[^\\\]]|\\.)*)\]/gs)];
  if (properties.length === 0) return text.match(/^\d+,\d+,-?\d+|\b[a-v]\d+\b/gim)?.length ?? 0;
  return properties.filter(([, name, value]) => (name === 'B' || name === 'W') && value).length;
}

function checkRoundTrips(record: GameRecord): void {
  assert.deepEqual(parseRecord(formatSgf(record)), record);
  assert.deepEqual(replayRecord(record).moves, record.moves);
  if (record.moves.length === 0 || record.start.black.length + record.start.white.length > 0)
    return;
  assert.deepEqual(parseRecord(formatMoveList(record), record).moves, record.moves);
  assert.deepEqual(parseRecord(formatPsq(record), record).moves, record.moves);
}

function checkFile(path: string): void {
  const text = decode(readFileSync(path));
  const records = parseRecords(text);
  const moves = records.flatMap(({ nodes }) => nodes.filter(({ move }) => move !== undefined));
  assert.equal(moves.length, countMoves(text));
  records.forEach(checkRoundTrips);
  const format = /\.psq$/i.test(path) ? formatPsq : formatSgf;
  assert.deepEqual(parseRecords(records.map((record) => format(record)).join('')), records);

  const fromWindows = Buffer.from(`\uFEFF${text.replace(/\r?\n/g, '\r\n')}`, 'utf16le');
  assert.deepEqual(parseRecords(decode(fromWindows)), records);
}

export const suites: Suite[] = [
  forbiddenSuite('gomoku forbidden points', 'gomoku/forbidden.jsonl'),
  forbiddenSuite('gomoku disputed forbidden points', 'gomoku/forbidden-disputed.jsonl'),
  ...forcedWinSuites,
  {
    name: 'gomoku records',
    data: 'gomoku/records',
    cases: (folder) =>
      readdirSync(folder).map((name) => ({ name, check: () => checkFile(join(folder, name)) })),
  },
];
