import { checkString } from './checks.js';

const FENCE = /^[ \t]*(?:`{3,}[\w-]*|\[\/?code\]|<\/?pre>)[ \t]*$/gim;
const TILDE_FENCE = /^[ \t]*~{3,}[\w-]*[ \t]*$/gm;
const UNQUOTED_LINE = /^[ \t]*[^>\s]/m;

/**
 * Takes a normalised text out of the message that it was pasted in: `>` before every line,
 * backticks, a code fence, or the quotes of a spreadsheet's cell. Of a text with one fenced block,
 * only that block is kept. Lines keep their numbers.
 */
export function stripMarkup(text: string): string {
  checkString('text', text);
  const unquoted = UNQUOTED_LINE.test(text) ? text : text.replace(/^[ \t]*>+ ?/gm, '');
  const [before = '', inside = '', after, more] = unquoted.split(FENCE, 4);
  const isOneBlock = after !== undefined && more === undefined;
  const kept = isOneBlock ? before.replace(/[^\n]+/g, '') + inside : unquoted.replace(FENCE, '');
  // Tildes also underline titles, so a pair of them need not enclose the content.
  return withoutEnclosure(kept.replace(TILDE_FENCE, ''));
}

function withoutEnclosure(text: string): string {
  const trimmed = text.trim();
  const mark = /^(?:`{1,3}|"(?=[^"]*"$))/.exec(trimmed)?.[0];
  if (mark === undefined || !trimmed.endsWith(mark)) return text;
  return text.slice(0, text.indexOf(mark)) + trimmed.slice(mark.length, -mark.length);
}
