import { describe, expect, it } from 'vitest';
import { normaliseText } from './index.js';

describe('normaliseText', () => {
  it.each([
    ['marks, line ends and widths', '\uFEFFｈ８，\u3000i9\r\na\rb\n', 'h8, i9\na\nb\n'],
    ['the line ends of word processors', 'a\u2028b\u2029c\x85', 'a\nb\nc\n'],
    ['a mark read in the wrong encoding', 'ï»¿h8', 'h8'],
    ['an end-of-file mark', 'h8\n\x1A', 'h8\n'],
    ['invisible characters', '\u200Eh\u200B8', 'h8'],
    ["a typesetter's spaces and minus", '\u22121\u20021\u20071', '-1 1 1'],
  ])('evens out %s', (_, text, clean) => {
    expect(normaliseText(text)).toBe(clean);
  });

  it('evens out a text that it has to take in pieces', () => {
    const text = normaliseText('ｈ\u200B💣\r\n'.repeat(30_000) + '\u2212');
    expect(text === `${'h💣\n'.repeat(30_000)}-`).toBe(true);
  });

  it('can leave prose as it was typed', () => {
    expect(normaliseText('\uFEFF好，棋！\u200F\r\n', { keepWidth: true })).toBe('好，棋！\u200F\n');
  });

  it('takes a text as long as the limit, and no longer', () => {
    expect(normaliseText('abc', { maxLength: 3 })).toBe('abc');
    expect(() => normaliseText('abcd', { maxLength: 3 })).toThrow(
      expect.objectContaining({
        name: 'FormatError',
        code: 'too-large',
        details: { field: 'text', value: 4, limit: 3 },
      }),
    );
  });

  it.each(['\n', '\r\n', '\r', '\u2028'])('counts lines that end in %j against a limit', (end) => {
    expect(normaliseText(`a${end}b${end}`, { maxLines: 2 })).toBe('a\nb\n');
    expect(() => normaliseText(`a${end}${end}b`, { maxLines: 2 })).toThrow(
      expect.objectContaining({
        code: 'too-large',
        details: { field: 'lines', value: 3, limit: 2 },
      }),
    );
  });
});
