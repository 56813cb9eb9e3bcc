import { createRandom, FormatError, InputError } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import { formatSgf, parseRecord, parseRecords } from '../index.js';
import { errorOf } from '../testing/positions.js';

const SAMPLES = [
  '(;GM[4]SZ[15]RU[4]RE[B+]AB[aa]\n;B[hh]C[1]\n(;W[ig];B[jf])\n(;W[bb]LB[cc:1]))\n',
  'Piskvorky 15x15, 11:11, 0\n8,8,10\n9,7,20\n10,6,30\n-1\n',
  '1. h8 i9\n2. j10\n',
];

describe.each(SAMPLES)('parseRecord(%j)', (clean) => {
  it.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a byte-order mark', (text) => `\uFEFF${text}`],
    ['blank lines and spaces', (text) => `\n${text.replaceAll('\n', ' \n\n\t')}`],
    ['a title', (text) => `Club final\n${text}`],
  ])('is not changed by %s', (_, change) => {
    expect(parseRecord(change(clean))).toEqual(parseRecord(clean));
  });

  it('finds the same moves in either case', () => {
    expect(parseRecord(clean.toUpperCase()).moves).toEqual(parseRecord(clean).moves);
    expect(parseRecord(clean.toLowerCase()).moves).toEqual(parseRecord(clean).moves);
  });

  it('answers any damage with a record that round-trips, or with a FormatError', () => {
    const random = createRandom(clean);
    const alphabet = `${SAMPLES.join('')}\\:-（］`;
    let read = 0;
    for (let round = 0; round < 800; round++) {
      const characters = [...clean];
      for (let edit = random.below(3); edit >= 0; edit--) {
        const from = random.below(alphabet.length);
        const inserted = alphabet.slice(from, from + random.below(4));
        characters.splice(random.below(characters.length), random.below(4), inserted);
      }
      const text = characters.join('');
      let records = [];
      try {
        records = parseRecords(text);
      } catch (error) {
        expect(error, text).toBeInstanceOf(FormatError);
      }
      for (const record of records) expect(parseRecord(formatSgf(record)), text).toEqual(record);
      read += records.length;
    }
    expect(read).toBeGreaterThan(30);
  });
});

describe('the rule of a record', () => {
  const OVERLINE = 'a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1';

  it('is freestyle by default, and standard if play goes on past an overline', () => {
    expect(parseRecord(OVERLINE)).toMatchObject({ rule: 'freestyle', result: { winner: 'black' } });
    expect(parseRecord(`${OVERLINE} o15`)).toMatchObject({ rule: 'standard', result: undefined });
    expect(errorOf(() => parseRecord(`${OVERLINE} o15`, { rule: 'freestyle' })).code).toBe(
      'game-over',
    );
  });

  it.each([
    ['0', 'freestyle'],
    ['1', 'standard'],
    ['4', 'renju'],
    ['RIF', 'renju'],
    ['Free Renju', 'freestyle'],
  ])('is what RU[%s] says, whatever the options do', (value, rule) => {
    const other = rule === 'standard' ? 'renju' : 'standard';
    expect(parseRecord(`(;RU[${value}])`, { rule: other }).rule).toBe(rule);
  });
});

it('refuses a text that is too long, or has too many nodes', () => {
  expect(errorOf(() => parseRecord(' '.repeat(10_000_001))).code).toBe('too-large');
  expect(errorOf(() => parseRecord('h8'.repeat(250_001))).code).toBe('too-large');
  expect(errorOf(() => parseRecord(`(;${'('.repeat(250_001)}`)).code).toBe('too-large');
});

it('refuses arguments of the wrong kind', () => {
  expect(() => parseRecord(new Uint8Array(4))).toThrow(InputError);
  expect(() => parseRecord('h8', { rule: 'caro' })).toThrow(InputError);
  expect(() => parseRecord('h8', { size: 99 })).toThrow(InputError);
});
