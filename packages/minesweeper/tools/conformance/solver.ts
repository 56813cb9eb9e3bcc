import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import {
  bestMove,
  deduce,
  formatPosition,
  mineProbabilities,
  parsePosition,
  type BestMove,
  type Deduction,
  type Probabilities,
} from '@grid-games/minesweeper';
import { eachFile, eachLine, type Suite } from '../../../../tools/conformance/suite.js';
import { time } from '../../../../tools/growth/timing.js';

const TOLERANCE = 1e-8;
const HARD_LIMIT_MS = 1000;

interface KnownProbabilities {
  readonly mines: number;
  readonly rows: readonly string[];
  /** Row by row, with `null` for an open cell. */
  readonly probability: readonly (number | null)[];
}

function checkProbabilities({ mines, rows, probability }: KnownProbabilities): void {
  const position = parsePosition(rows.join('\n'), { mines });
  const { cells, exact } = mineProbabilities(position);
  assert.ok(exact, 'the answer is inexact');
  assert.equal(cells.length, probability.length);
  probability.forEach((known, index) => {
    const found = cells[index] ?? NaN;
    assert.ok(Math.abs(found - (known ?? 0)) <= TOLERANCE, `cell ${index}: ${found}, not ${known}`);
  });
  const certain = deduce(position);
  for (const [points, known] of [
    [certain.safe, 0],
    [certain.mines, 1],
  ] as const) {
    for (const { x, y } of points) assert.equal(probability[y * position.width + x], known);
    const count = cells.filter((found, index) => found === known && probability[index] !== null);
    assert.equal(points.length, count.length);
  }
}

/** These files also say where the mines are, which the solver must never contradict. */
function checkHardPosition(file: string): void {
  const text = readFileSync(file, 'utf8');
  const position = parsePosition(text);
  const solve = (): [Probabilities, Deduction, BestMove] => [
    mineProbabilities(position),
    deduce(position),
    bestMove(position),
  ];
  const spent = time(solve).mean;
  const [probabilities, certain, move] = solve();
  assert.ok(spent < HARD_LIMIT_MS, `it took ${spent} ms of processor time`);
  assert.ok(probabilities.exact && certain.exact && move.exact, 'the answer is inexact');

  const rows = text.trim().split('\n').slice(1);
  for (const { x, y } of certain.safe) assert.equal(rows[y]?.[x], 'h');
  for (const { x, y } of certain.mines) assert.match(rows[y]?.[x] ?? '', /m/i);
  const expected = probabilities.cells.reduce((sum, chance) => sum + chance);
  assert.ok(Math.abs(expected - position.mines) < 1e-6, `the chances add up to ${expected}`);
  assert.match(rows[move.at.y]?.[move.at.x] ?? '', /[hm]/);
  assert.equal(move.probability === 0, certain.safe.length > 0);
}

function checkRoundTrip(file: string): void {
  const text = readFileSync(file, 'utf8');
  assert.deepEqual(
    formatPosition(parsePosition(text)).trim().split('\n'),
    text.trim().split(/\s+/),
  );
}

export const solverSuites: Suite[] = [
  {
    name: 'minesweeper probabilities',
    data: 'minesweeper/probabilities.jsonl',
    cases: eachLine(checkProbabilities),
  },
  {
    name: 'minesweeper hard positions',
    data: 'minesweeper/hard',
    cases: eachFile(checkHardPosition),
  },
  {
    name: 'minesweeper .mine files',
    data: 'minesweeper/mine',
    cases: eachFile(checkRoundTrip),
  },
];
