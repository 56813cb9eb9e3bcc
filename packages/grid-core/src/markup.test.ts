import { describe, expect, it } from 'vitest';
import { stripMarkup } from './index.js';

describe('stripMarkup', () => {
  it.each([
    ['a fence, and the words round it', 'Look:\n```text\n a\n```\nWell?', '\n\n a\n'],
    ["a forum's tags", '[CODE]\na\n[/CODE]', '\na\n'],
    ['only the fences of two blocks', '```\na\n```\nb\n```\nc\n```', '\na\n\nb\n\nc\n'],
    ['a fence that is never closed', 'a\n```\nb', 'a\n\nb'],
    ["a page's tags", '<pre>\na\n</pre>', '\na\n'],
    ["the quotes round a spreadsheet's cell", '"a\nb"\n', 'a\nb'],
    ['no quotes from rows that each have their own', '"a"\n"b"', '"a"\n"b"'],
    ['tildes', '~~~\nTitle\n~~~\na', '\nTitle\n\na'],
    ['backticks', '\n``a\nb``', '\na\nb'],
    ['a quotation', '> ```\n>  a\n>\n\n> ```', '\n a\n\n\n'],
    ['nothing from a text that is quoted in part', '> a\nb', '> a\nb'],
  ])('takes away %s', (_, text, bare) => {
    expect(stripMarkup(text)).toBe(bare);
  });
});
