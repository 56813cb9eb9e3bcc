import { parseRecord } from '@grid-games/gomoku';
import { expect, it } from 'vitest';
import { Session } from '../../../core/session.js';
import { gameOfRecord, recordOfSession, statedResult } from './record.js';
import { rules } from './rules.js';
import { variationStart, withoutBranch } from './variations.js';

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

const FORKED = '(;SZ[15]RE[B+T];B[hh](;W[ii]C[main])(;W[jj];B[kk]))';

it('keeps the main line and its result, wherever the player has gone', () => {
  const session = opened(FORKED);
  session.goTo(3);
  expect(recordOfSession(session)).toEqual(parseRecord(FORKED));
  session.play({ move: { x: 0, y: 0 } }, 0);
  session.undo();
  const { moves, result } = parseRecord(FORKED);
  expect(recordOfSession(session)).toMatchObject({ moves, result });
  expect([0, 1, 3].map((node) => statedResult(session, node)?.reason)).toEqual([
    undefined,
    'time',
    undefined,
  ]);
});

it("does not give a promoted variation the old main line's result", () => {
  const session = opened(FORKED);
  session.editLog({ ...session.log.data(), main: 2 });
  expect(recordOfSession(session)).toMatchObject({
    result: undefined,
    moves: [{ x: 7 }, { x: 9 }, { x: 10 }],
  });
});

it('deletes the variation that a node is in, and nothing else', () => {
  const session = opened(FORKED);
  expect([0, 1, 2, 3].map((node) => variationStart(session.log, node))).toEqual([
    undefined,
    undefined,
    2,
    2,
  ]);
  session.goTo(3);
  session.editLog(withoutBranch(session.log.data(), 2));
  expect(recordOfSession(session)).toEqual(parseRecord('(;SZ[15]RE[B+T];B[hh];W[ii]C[main])'));
  expect(session.log.cursor).toBe(0);
});

it('takes the line that was played out as the main line of a game', () => {
  const session = new Session(rules, { setup: { size: 15, rule: 'freestyle' } });
  session.play({ move: { x: 1, y: 1 } });
  session.undo();
  session.play({ move: { x: 2, y: 2 } });
  session.play({ move: { type: 'draw' } });
  session.play({ move: { x: 3, y: 3 } }, -1);
  session.annotate(-1, 'A quick draw');
  expect(recordOfSession(session)).toMatchObject({
    moves: [{ x: 2 }],
    result: { reason: 'agreed-draw' },
    comment: 'A quick draw',
  });
});
