import { FormatError } from '@grid-games/grid-core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fuzz, mutatedBytes, mutatedJson, mutatedText } from '../../../../tools/fuzz/index.js';
import {
  formatGame,
  formatMoveList,
  formatPoint,
  formatPsq,
  formatRenLib,
  formatSgf,
  parseGame,
  parsePoint,
  parseRecord,
  parseRecords,
  parseRenLib,
  replayRecord,
} from '../index.js';
import { stonesOf } from '../testing/positions.js';

const SGF = [
  '(;GM[4]SZ[15]RU[4]PB[Ann]RE[B+R]AB[aa:ab]AW[cc]PL[B]\n;B[hh]C[a \\] b]MT[5]\n(;W[ig];B[jf])\n(;W[bb]LB[cc:1];B[]))\n',
  '(;SZ[5];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]C[94ms])(;B[hh])',
  '(;PB[許];B[hh];W[];B[ii]C[好\\]](;AE[hh]AW[aa]PL[B];B[bb])(;W[cc]))',
];
const PSQ = 'Piskvorky 15x15, 11:11, 0\n8,8,10\n9,7,20\n10,6,0\nann.exe\nbob.exe\n-1\n';
const LISTS = ['1. h8 i9\n2. j10\n', 'Size: 9\na1b1a2b2a3b3a4b4a5\nBlack wins'];
const SAV = '15\n15\n3\n7 7\n6 8\n5 9\n';
const XML = `<database><rules><rule id="1" name="RIF"/></rules><player id="2" name="A &amp; B"/>
<game rule="1" black="2" bresult="0.5"><move>h8 i9 pass j10</move><info><![CDATA[a]]></info></game>
<!-- c --><game><move>h8 a1 i8 c1 j9 e1 j10 g1 j8 o1</move></game></database>`;

function checkRecords(records) {
  expect(records.length).toBeGreaterThan(0);
  for (const record of records) {
    const again = parseRecord(formatSgf(record));
    // SGF cannot tell a set-up that comes before any move from the start itself.
    const first = record.nodes.find(({ move, edit }) => move ?? edit);
    if (first?.edit?.type === 'set-up' && again.nodes.length < record.nodes.length)
      expect(stonesOf(replayRecord(again))).toEqual(stonesOf(replayRecord(record)));
    else expect(again).toEqual(record);
    const { moves } = replayRecord(record);
    expect(moves).toEqual(record.moves.slice(record.moves.length - moves.length));
  }
}

it.each([
  ['SGF', SGF, formatSgf],
  ['.psq', [PSQ], formatPsq],
  ['move lists', LISTS, formatMoveList],
  ['.sav', [SAV], formatMoveList],
  ['XML', [XML], formatSgf],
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
      // A list cannot be empty.
      if (format === formatMoveList && moves.length === 0) return;
      expect(parseRecord(format(first), { size, rule }).moves).toEqual(moves);
    },
  }),
);

it('reads damaged RenLib files as records that round-trip, or refuses them', () => {
  const study = '(;C[Top]LB[hh:A][aa:b];B[hh]C[好\nline]HO[1](;W[ig];B[];W[aa])(;W[gg]C[x]))';
  const headerless = [0x78, 0x20, 0x41, 0xc2, 0x79, 0x00, 0x7a, 0x40];
  return fuzz({
    inputs: mutatedBytes([formatRenLib(parseRecord(study)), [3, 112, 0xf0, 113], headerless]),
    runs: 700,
    read: parseRenLib,
    refusal: FormatError,
    check(record) {
      const again = parseRenLib(formatRenLib(record));
      expect(again.moves).toEqual(record.moves);
      expect(parseRenLib(formatRenLib(again))).toEqual(again);
      expect(parseRecord(formatSgf(record)).moves).toEqual(record.moves);
    },
  });
});

it('reads a damaged saved game as one that round-trips, or refuses it', () =>
  fuzz({
    inputs: mutatedJson(JSON.parse(formatGame(replayRecord(parseRecord(SGF[0]))))),
    runs: 500,
    read: parseGame,
    refusal: FormatError,
    check: (game) => expect(parseGame(formatGame(game))).toEqual(game),
  }));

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
    const names = written.split('\r\n').slice(3, -3);
    expect([read.moves, others]).toEqual([game.moves, []]);
    const shown = [read.players.black ?? '1', read.players.white ?? '2'];
    expect(shown).toEqual(names.map((name) => name.replace('homo-', '').trim()));
  };
  fc.assert(fc.property(anyText, anyText, holds), { seed: 1, numRuns: 500 });
});
