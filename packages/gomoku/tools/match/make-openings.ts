/** Prints balanced openings, one a line. See docs/engine.md. */
import { parseArgs } from 'node:util';
import { createRandom } from '@grid-games/grid-core';
import { createEngine } from '../../src/engine.js';
import { countOf, VARIANT_OPTIONS, variantOf } from '../arguments.js';
import { balancedOpening } from '../openings.js';
import { formatOffsets } from './offsets.js';

const BALANCE = { tolerance: 0.1, searches: [1000, 10_000, 100_000] };

const { values } = parseArgs({
  options: {
    ...VARIANT_OPTIONS,
    count: { type: 'string', default: '100' },
    seed: { type: 'string', default: 'match' },
  },
});
const variant = variantOf(values);
const random = createRandom(values.seed);
const engine = createEngine();
for (let left = countOf('count', values.count); left > 0; left--) {
  console.log(formatOffsets(balancedOpening(variant, random, engine, BALANCE), variant.size));
}
