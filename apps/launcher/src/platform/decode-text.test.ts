import { expect, it } from 'vitest';
import { decodeText } from './decode-text.js';

const TEXT = '(;C[五子棋])';
const utf16 = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16LE with a mark', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['UTF-16BE with a mark', utf16(`\uFEFF${TEXT}`).swap16()],
  ['GB18030', Buffer.from('(;C[\xce\xe5\xd7\xd3\xc6\xe5])', 'latin1')],
])('reads %s', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

it('keeps UTF-8 that has one broken byte', () => {
  expect(decodeText(Buffer.concat([Buffer.from(TEXT), Buffer.of(0xe4)]))).toBe(`${TEXT}\uFFFD`);
});
