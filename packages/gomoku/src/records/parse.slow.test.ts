import { expect, it } from 'vitest';
import { parseRecord } from '../index.js';
import { errorOf } from '../testing/positions.js';

it('refuses a text that is too long, or has too many nodes', () => {
  expect(errorOf(() => parseRecord(' '.repeat(10_000_001))).code).toBe('too-large');
  expect(errorOf(() => parseRecord('\n'.repeat(1_000_001))).code).toBe('too-large');
  // The fault at the start would be reported if any of the text had been read.
  expect(errorOf(() => parseRecord(`(;C[]!${';B[aa]'.repeat(250_001)})`)).code).toBe('too-large');
  const psq = `Piskvorky 99x99${'\n1,1'.repeat(250_001)}`;
  expect(errorOf(() => parseRecord(psq)).code).toBe('too-large');
  expect(errorOf(() => parseRecord('h8'.repeat(250_001))).code).toBe('too-large');
  expect(errorOf(() => parseRecord(`(;${'('.repeat(250_001)}`)).code).toBe('too-large');
});
