import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createGame,
  declaredEncoding,
  forbiddenPoints,
  formatMoveList,
  formatPoint,
  formatPsq,
  formatRenLib,
  formatSgf,
  parsePoint,
  parseRecord,
  parseRecords,
  parseRenLib,
  replayRecord,
  type GameRecord,
} from '@grid-games/gomoku';
import { eachFile, eachLine, type Suite } from '../../../tools/conformance/suite.js';
import { forcedWinSuites } from './coach/forced-win-suites.js';

const SIZE = 15;
const WRONG_ENCODINGS = ['utf-8', 'windows-1252', 'gbk', 'big5', 'shift_jis'];

interface ForbiddenRow {
  readonly black: string[];
  readonly white: string[];
  readonly forbidden: string[];
}

function checkForbidden(row: ForbiddenRow): void {
  const black = row.black.map((point) => parsePoint(point, SIZE));
  const white = row.white.map((point) => parsePoint(point, SIZE));
  const game = createGame({ size: SIZE, rule: 'renju', black, white, toMove: 'black' });
  const found = forbiddenPoints(game).map((point) => formatPoint(point, SIZE));
  assert.deepEqual(found.toSorted(), row.forbidden.toSorted());
}

function decode(bytes: Uint8Array): string {
  return new TextDecoder(declaredEncoding(bytes)).decode(bytes);
}

/** Counts the moves without the parser, since a move that it dropped would still round-trip. */
function countMoves(bytes: Buffer): number {
  return bytes.toString('latin1').match(/;\s*[BW]\[[a-z]{2}\]|^\d+,\d+,-?\d+/gm)?.length ?? 0;
}

function checkRoundTrips(record: GameRecord): void {
  assert.deepEqual(parseRecord(formatSgf(record)), record);
  assert.deepEqual(replayRecord(record).moves, record.moves);
  if (record.moves.length === 0 || record.start.black.length + record.start.white.length > 0)
    return;
  assert.deepEqual(parseRecord(formatMoveList(record), record).moves, record.moves);
  assert.deepEqual(parseRecord(formatPsq(record), record).moves, record.moves);
}

function treeOf({ size, nodes }: GameRecord): unknown {
  return [size, nodes.map(({ parent, move }) => [parent, move])];
}

function checkFile(path: string): void {
  const bytes = readFileSync(path);
  const text = decode(bytes);
  const records = parseRecords(text);
  const moves = records.flatMap(({ nodes }) => nodes.filter(({ move }) => move !== undefined));
  assert.equal(moves.length, countMoves(bytes));
  for (const label of WRONG_ENCODINGS) {
    assert.deepEqual(
      parseRecords(new TextDecoder(label).decode(bytes)).map(treeOf),
      records.map(treeOf),
    );
  }
  records.forEach(checkRoundTrips);
  const format = /\.psq$/i.test(path) ? formatPsq : formatSgf;
  assert.deepEqual(parseRecords(records.map((record) => format(record)).join('')), records);

  const fromWindows = Buffer.from(`\uFEFF${text.replace(/\r?\n/g, '\r\n')}`, 'utf16le');
  assert.deepEqual(parseRecords(new TextDecoder('utf-16le').decode(fromWindows)), records);
}

interface ProgramRow {
  readonly file: string;
  readonly rule?: string;
  readonly moves?: number;
  readonly moveNodes?: number;
}

function checkProgramFile(known: ProgramRow, folder: string): void {
  const path = join(folder, known.file);
  const bytes = readFileSync(path);
  const isBinary = /\.(lib|pos)$/i.test(path);
  const record = isBinary ? parseRenLib(bytes) : parseRecord(decode(bytes));
  const moveNodes = record.nodes.filter(({ move }) => move !== undefined).length;
  const found = { rule: record.rule, moves: record.moves.length, moveNodes };
  assert.deepEqual({ ...found, ...known }, { ...found, file: known.file });
  assert.deepEqual(parseRecord(formatSgf(record)), record);
  if (isBinary) assert.deepEqual(parseRenLib(formatRenLib(record)), record);
  else assert.deepEqual(parseRecord(formatPsq(record)).players, record.players);
}

export const suites: Suite[] = [
  {
    name: 'gomoku forbidden points',
    data: 'gomoku/forbidden.jsonl',
    cases: eachLine(checkForbidden),
  },
  {
    name: 'gomoku disputed forbidden points',
    data: 'gomoku/forbidden-disputed.jsonl',
    cases: eachLine(checkForbidden),
  },
  ...forcedWinSuites,
  {
    name: 'gomoku files of other programs',
    data: 'gomoku/other-programs.jsonl',
    cases: eachLine(checkProgramFile, ({ file }) => file),
  },
  { name: 'gomoku records', data: 'gomoku/records', cases: eachFile(checkFile) },
];
