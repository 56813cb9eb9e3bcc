import { describe, expect, it } from 'vitest';
import { formatSgf, parseRecord } from '../index.js';

describe('SGF', () => {
  it('reads and writes nesting far deeper than a call stack', () => {
    const depth = 12_000;
    const record = parseRecord(`(;${'(;C[a])(;C[b]'.repeat(depth)}${')'.repeat(depth)})`);
    expect(parseRecord(formatSgf(record)).nodes).toHaveLength(2 * depth);
  });
});
