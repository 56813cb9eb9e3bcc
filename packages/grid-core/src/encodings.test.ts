import { expect, it } from 'vitest';
import { decodeLatin1, decodeUtf8, encodeUtf8 } from './encodings.js';

it('gives a character for each byte, however many there are', () => {
  const bytes = new Uint8Array(200_000).map((_, index) => index);
  expect(decodeLatin1(bytes)).toBe(Buffer.from(bytes).toString('latin1'));
});

it.each(['', '100%41\0\n', '\uFEFFÅsa 五子棋 🙂', 'half \uD83D'])(
  'writes and reads %j as Node does',
  (text) => {
    expect([...encodeUtf8(text)]).toEqual([...Buffer.from(text)]);
    expect(decodeUtf8(encodeUtf8(text))).toBe(Buffer.from(text).toString());
  },
);

it('gives no text for bytes that are not UTF-8', () => {
  expect(decodeUtf8(Uint8Array.of(0xc5, 0x73))).toBeUndefined();
});
