import { FormatError } from '@grid-games/grid-core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fuzz, mutatedText } from '../../../../tools/fuzz/index.js';
import {
  formatMoveList,
  formatPoint,
  formatPsq,
  formatSgf,
  parsePoint,
  parseRecord,
  parseRecords,
  replayRecord,
} from '../index.js';

const SGF = [
  '(;GM[4]SZ[15]RU[4]PB[Ann]RE[B+R]AB[aa:ab]AW[cc]PL[B]\n;B[hh]C[a \\] b]MT[5]\n(;W[ig];B[jf])\n(;W[bb]LB[cc:1];B[]))\n',
  '(;SZ[5];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]C[94ms])(;B[hh])',
];
const PSQ = 'Piskvorky 15x15, 11:11, 0\n8,8,10\n9,7,20\n10,6,0\nann.exe\nbob.exe\n-1\n';
const LISTS = ['1. h8 i9\n2. j10\n', 'Size: 9\na1b1a2b2a3b3a4b4a5\nBlack wins'];

function checkRecords(records) {
  expect(records.length).toBeGreaterThan(0);
  for (const record of records) {
    expect(parseRecord(formatSgf(record))).toEqual(record);
    expect(replayRecord(record).moves).toEqual(record.moves);
  }
}

it.each([
  ['SGF', SGF, formatSgf],
  ['.psq', [PSQ], formatPsq],
  ['move lists', LISTS, formatMoveList],
])('reads damaged %s as records that round-trip, or refuses them', (_, samples, format) =>
  fuzz({
    inputs: mutatedText(samples, [';B[tt]', 'AE[aa]', '(;', 'h8', '\n-1\n']),
    runs: 700,
    read: parseRecords,
    refusal: FormatError,
    check(records) {
      checkRecords(records);
      const [first] = records;
      const { size, rule, moves } = first;
      expect(parseRecord(format(first), { size, rule }).moves).toEqual(moves);
    },
  }),
);

it('reads a damaged name as a point that round-trips, or refuses it', () =>
  fuzz({
    inputs: mutatedText(['h8', 'O15']),
    runs: 200,
    read: (name) => parsePoint(name, 15),
    refusal: FormatError,
    check: (point) => expect(parsePoint(formatPoint(point, 15), 15)).toEqual(point),
  }));

const PIECES = [
  ...Array.from(']\\[();（］ \n\r\u2028\uFEFF\u200B\0?7好💣'),
  ...[
    ';B[aa]',
    '(;B[aa])',
    '3,3,3',
    '-1',
    PSQ,
    '```',
    '\n```\n',
    '[code]',
    '<pre>',
    '"',
    '~~~',
    '> ',
    '94ms',
  ],
];
const anyText = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 4 })
  .map((parts) => parts.join(''));
const game = parseRecord('h8 i9');

it('keeps names, comments and properties as text in SGF', () => {
  const holds = (black, comment, note, label) => {
    const nodes = game.nodes.map((node) => ({
      ...node,
      comment: note,
      properties: { N: [label] },
    }));
    const written = formatSgf({ ...game, nodes, comment, players: { black } });
    const [read, ...others] = parseRecords(written);
    const plain = (text) => text.replaceAll('\uFEFF', '').replace(/\r\n?|\u2028/g, '\n');
    expect([read.moves, read.nodes.length, others]).toEqual([game.moves, 2, []]);
    expect(read.players.black ?? '').toBe(plain(black).trim());
    expect(read.comment).toBe(plain(comment));
    expect(read.nodes[1]).toMatchObject({
      comment: plain(note),
      properties: { N: [plain(label)] },
    });
  };
  fc.assert(fc.property(anyText, anyText, anyText, anyText, holds), { seed: 1, numRuns: 300 });
});

it('keeps names as text in .psq', () => {
  const holds = (black, white) => {
    const written = formatPsq({ ...game, players: { black, white } });
    const [read, ...others] = parseRecords(written);
    const names = written.split('\r\n').slice(3, -2);
    expect([read.moves, others]).toEqual([game.moves, []]);
    expect([read.players.black ?? '?', read.players.white ?? '?']).toEqual(names);
  };
  fc.assert(fc.property(anyText, anyText, holds), { seed: 1, numRuns: 500 });
});
