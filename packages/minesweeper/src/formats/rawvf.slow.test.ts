import { expect, it } from 'vitest';
import { parseRawvf } from '../index.js';

it.each([
  ['events', '0 mv (0 0)\n'.repeat(1_000_001)],
  ['lines', '\n'.repeat(3_000_001)],
])('refuses too many %s before it reads any', (field, text) => {
  expect(() => parseRawvf(text)).toThrow(
    expect.objectContaining({ code: 'too-large', details: expect.objectContaining({ field }) }),
  );
});
