import { describe, expect, it } from 'vitest';
import { formatRenLib, formatSgf, parseRecord, parseRenLib, replayRecord } from '../index.js';
import { errorOf, names, stonesOf } from '../testing/positions.js';

const HEADER = `ff 'RenLib' ff 03 04 ${'ff '.repeat(10)}`;

/** Bytes in hexadecimal, with ASCII in quotes. */
function bytesOf(listing) {
  const parts = [...listing.matchAll(/'(.*?)'|\w\w/g)];
  return Uint8Array.from(
    parts.flatMap(([hex, text]) => (text ? [...Buffer.from(text)] : parseInt(hex, 16))),
  );
}

const library = (listing) => bytesOf(HEADER + listing);
const treeOf = (record) => formatSgf(record).replace(/\n+(?=[(;)]|$)|^.*RU\[\w+\]/g, '');
const libraryOf = (moves) => formatRenLib(parseRecord(moves, { rule: 'standard' }));

describe('a RenLib library', () => {
  const STUDY = `0008 'Top' 00  7819 0001 'One' 08 'Two' 0d0a 'x' 0000 'A' 00
    6980  0000  0140  6841 0001 'b1' 0000`;

  it('has variations, passes, comments, labels and marks', () => {
    const record = parseRenLib(library(STUDY));
    expect(record.rule).toBe('renju');
    expect(treeOf(record)).toBe(
      'LB[hh:A]C[Top];B[hh]C[One\nTwo\nx]HO[1]LB[hg:b1](;W[ig];B[];W[aa])(;W[hg]))',
    );
    expect(formatRenLib(record)).toEqual(library(STUDY));
  });

  it.each([
    ['no root', '7800 6940', ';B[hh];W[ig])'],
    ['a position, which closes no line', '0000 0180 0200', ';B[aa];W[ba])'],
    ['several first moves', '0000 01c0 7840', '(;B[aa])(;B[hh]))'],
    ['a label with no move', "7800 69c3 0001 'A' 00 6840", ';B[hh]LB[ig:A];W[hg])'],
    ['a line that ends in a pass', '7800 0040', ';B[hh];W[])'],
    ['an old comment', "7860 'G}r' a1", ';B[hh]C[Går!])'],
    ['a line end after it', '7840 0d0a', ';B[hh])'],
    ['nothing', '', ')'],
  ])('is read with %s', (_, listing, tree) => {
    expect(treeOf(parseRenLib(library(listing)))).toBe(tree);
  });

  it('is read with no header', () => {
    expect(names(parseRenLib(bytesOf('7800 6940')).moves)).toBe('h8 i9');
  });

  it('takes its encoding from the caller, unless a text is marked as UTF-8', () => {
    const decode = (bytes) => new TextDecoder('gbk').decode(bytes);
    const commentOf = (bytes, options) => parseRenLib(bytes, options).nodes[0].comment;
    const gbk = library('7848 bada 0000');
    expect([commentOf(gbk), commentOf(gbk, { decode })]).toEqual(['ºÚ', '黑']);
    const record = parseRenLib(gbk, { decode });
    expect(commentOf(formatRenLib(record), { decode })).toBe('黑');
    expect(commentOf(formatRenLib(record, { encode: () => bytesOf('bada') }))).toBe('ºÚ');
  });

  it('is gomoku if its lines cannot be renju, unless the caller says that they are', () => {
    const bytes = libraryOf('h8 a1 i8 c1 j9 e1 j10 g1 j8 o1');
    expect(parseRenLib(bytes).rule).toBe('freestyle');
    const asRenju = parseRenLib(bytes, { rule: 'renju' });
    expect([asRenju.rule, asRenju.moves.length]).toEqual(['renju', 10]);
  });

  it('keeps as comments the moves that no rule allows, and loses no other line', () => {
    const record = parseRenLib(library("7800 7888 'Oh' 0000 0140 6940"));
    expect(treeOf(record)).toBe(';B[hh](;C[(h8) Oh];C[(a15)])(;W[ig]))');
  });

  it.each([
    [library('7800 69c0 6800'), 'unfinished-record', { byte: 26 }],
    [library("7808 'cut'"), 'unfinished-record', { byte: 25 }],
    [library('7800 69'), 'unfinished-record', { byte: 23 }],
    [library('').slice(0, 12), 'unfinished-record', { byte: 12 }],
    [library('7800 1040'), 'off-board', { byte: 22 }],
    [library('').with(9, 5), 'unknown-version', { value: '3.5' }],
    [bytesOf("'!<arch>' 0a"), 'not-a-record', {}],
    [bytesOf("'xylophones'"), 'not-a-record', {}],
    [bytesOf('03 70 71'), 'not-a-record', {}],
    [bytesOf(''), 'empty-record', {}],
    [new Uint8Array(10_000_001), 'too-large', { field: 'bytes' }],
  ])('is refused in case %#', (bytes, code, details) => {
    expect(errorOf(() => parseRenLib(bytes))).toMatchObject({ name: 'FormatError', code, details });
  });

  it('is read as far as it goes if the caller allows a cut', () => {
    const record = parseRenLib(library("7800 69c0 6800 0108 'cut'"), { partial: true });
    expect(treeOf(record)).toBe(';B[hh](;W[ig])(;W[hg]))');
  });

  it('ends the main line where a node without a stone ended it', () => {
    const { moves } = parseRenLib(libraryOf('(;B[hh](;C[The end])(;W[gg]))'));
    expect(moves).toEqual([{ x: 7, y: 7 }]);
  });

  it('gives the notes of a node without a stone to the move above', () => {
    const record = parseRecord('(;;B[hh]C[a](;C[b];W[aa])(;W[bb]))');
    expect(treeOf(parseRenLib(formatRenLib(record)))).toBe(';B[hh]C[a\nb](;W[aa])(;W[bb]))');
  });

  it.each(['(;SZ[19];B[hh])', '(;AB[aa])', '(;B[hh](;W[aa])(;AW[bb]))'])(
    'cannot hold %s',
    (text) => {
      expect(errorOf(() => formatRenLib(parseRecord(text))).code).toBe('not-writable');
    },
  );
});

it('reads a .pos file, row by row from the top, with a pass', () => {
  const game = replayRecord(parseRenLib(bytesOf('04 70 01 f0 e0')));
  expect(stonesOf(game)).toEqual(['h8', 'b15 o1', 'black']);
});
