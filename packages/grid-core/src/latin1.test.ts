import { expect, it } from 'vitest';
import { decodeLatin1 } from './latin1.js';

it('gives a character for each byte, however many there are', () => {
  const bytes = new Uint8Array(200_000).map((_, index) => index);
  expect(decodeLatin1(bytes)).toBe(Buffer.from(bytes).toString('latin1'));
});
