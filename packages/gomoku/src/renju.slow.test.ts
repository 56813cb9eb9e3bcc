import { createRandom } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import { forbiddenPoints, foulAt, stoneAt } from './index.js';
import { allPoints, scattered } from './testing/positions.js';
import { rowsOf, slowFoul } from './testing/slow-rules.js';

describe('forbiddenPoints', () => {
  it('agrees with the slow rules on dense random boards', () => {
    const random = createRandom('fouls');
    const seen = new Set();
    for (let round = 0; round < 120; round++) {
      const size = round === 0 ? 22 : 5 + random.below(9);
      const black = 0.2 + random.fraction() * 0.2;
      const game = scattered(random, { size, rule: 'renju', black, white: 0.04 });
      const rows = rowsOf(game);
      const empty = allPoints(size).filter((at) => stoneAt(game, at) === undefined);
      const kinds = empty.map((at) => slowFoul(rows, at));
      expect(empty.map((at) => foulAt(game, at)?.kind)).toEqual(kinds);
      expect(forbiddenPoints(game)).toEqual(empty.filter((_, index) => kinds[index]));
      for (const kind of kinds) seen.add(kind);
      const isFalseThree = (at, index) => slowFoul(rows, at, () => true) !== kinds[index];
      if (!seen.has('false-three') && empty.some(isFalseThree)) seen.add('false-three');
    }
    expect(seen).toEqual(
      new Set([undefined, 'overline', 'double-four', 'double-three', 'false-three']),
    );
  });
});
