import { parseRecord } from '@grid-games/gomoku';
import { expect, it } from 'vitest';
import { Session } from '../../../core/session.js';
import { gameOfRecord, recordOfSession } from './record.js';
import { rules } from './rules.js';

const opened = (text) => new Session(rules, gameOfRecord(parseRecord(text)));

it.each([
  '(;SZ[9]PB[b]EV[cup]C[start];B[ee]MT[1200]LB[aa:A];C[aside];W[ff](;B[gg]C[main])(;B[dd];W[cc]))',
  '(;SZ[15]RE[W+R];B[hh];W[ii])',
  '(;SZ[15]RE[B+T];B[hh])',
  '(;SZ[15]RE[0]AB[aa][bb]AW[cc]PL[W];W[hh])',
  '(;SZ[15]RU[Renju];B[fh];W[aa];B[gh];W[ac];B[hg];W[ae];B[hf];W[ag];B[hh])',
])('gives back the record that it opened: %s', (text) => {
  expect(recordOfSession(opened(text))).toEqual(parseRecord(text));
});

it("does not give a variation the main line's result", () => {
  const session = opened('(;SZ[15]RE[B+T];B[hh](;W[ii])(;W[jj]))');
  session.goTo(2);
  expect(recordOfSession(session)).toMatchObject({
    result: undefined,
    moves: [{ x: 7 }, { x: 9 }],
  });
});
