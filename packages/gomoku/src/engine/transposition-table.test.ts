import { createRandom } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import { MAX_EVAL, WON } from './scores.js';
import { PLY } from './selectivity.js';
import {
  LOWER_BOUND,
  UPPER_BOUND,
  EXACT,
  MISSING,
  TranspositionTable,
} from './transposition-table.js';

/** Hashes with the same first word share a bucket. */
const hashOf = (bucket, rest) => Int32Array.of(bucket, rest);

function keep(
  table,
  hash,
  { depth, staticEval = 0, score = 0, bound = EXACT, move = 200 },
  ply = 0,
) {
  table.store(hash, ply, depth, staticEval, score, bound, move);
}

function recall(table, hash, ply = 0) {
  const entry = table.probe(hash);
  if (entry === MISSING) return undefined;
  return {
    depth: table.depthOf(entry),
    staticEval: table.staticEvalOf(entry),
    score: table.scoreOf(entry, ply),
    bound: table.boundOf(entry),
    move: table.moveOf(entry),
  };
}

describe('the transposition table', () => {
  it('gives back every field as it was stored', () => {
    const random = createRandom('table');
    const either = (limit) => random.below(2 * limit + 1) - limit;
    const table = new TranspositionTable(1);
    const results = Array.from({ length: 500 }, (_, index) => ({
      depth: random.below(64 * PLY + 1),
      staticEval: either(MAX_EVAL),
      score: either(WON),
      bound: [LOWER_BOUND, UPPER_BOUND, EXACT][index % 3],
      move: random.below(1024),
    }));
    for (const [index, result] of results.entries()) keep(table, hashOf(index, -1), result);
    expect(results.map((_, index) => recall(table, hashOf(index, -1)))).toEqual(results);
  });

  it.each([1, -1])('counts a proof (%i) from the position, wherever it is met again', (sign) => {
    const table = new TranspositionTable(1);
    keep(table, hashOf(1, 1), { depth: 0, score: sign * (WON - 9) }, 4);
    expect(recall(table, hashOf(1, 1), 2).score).toBe(sign * (WON - 7));
  });

  it('keeps the deepest and the latest of a bucket, until a new search begins', () => {
    const table = new TranspositionTable(1);
    const kept = () => [1, 2, 3, 4].filter((rest) => recall(table, hashOf(7, rest)));
    for (const rest of [1, 2, 3]) keep(table, hashOf(7, rest), { depth: (5 - rest) * PLY });
    expect(kept()).toEqual([1, 3]);
    table.newSearch();
    keep(table, hashOf(7, 4), { depth: 0 });
    expect(kept()).toEqual([3, 4]);
    table.reset(1000);
    expect(kept()).toEqual([]);
  });

  it('lets nothing but a proof replace a far deeper result', () => {
    const table = new TranspositionTable(1);
    keep(table, hashOf(1, 1), { depth: 9 * PLY, score: 50 });
    keep(table, hashOf(1, 1), { depth: PLY, score: -50 });
    expect(recall(table, hashOf(1, 1)).score).toBe(50);
    keep(table, hashOf(1, 1), { depth: PLY, score: WON - 5 });
    expect(recall(table, hashOf(1, 1)).score).toBe(WON - 5);
  });
});
