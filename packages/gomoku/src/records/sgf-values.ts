import { FormatError, normaliseText, type Point } from '@grid-games/grid-core';
import { pointOfLetters, QUOTE_LENGTH } from '../notation.js';
import type { Rule } from '../rule.js';
import type { Properties, RecordResult } from './record.js';

/** How `RU` is written. */
export const RULE_NAMES: Readonly<Record<Rule, string>> = {
  freestyle: 'Freestyle',
  standard: 'Standard',
  renju: 'Renju',
};

/** The opening rules that only renju is played with, in the spellings that files have. */
const RENJU_OPENINGS =
  /\brif\b|sakata|yamaguc?h|taraguc?h|tarann?ikov|soo?s[yoõö]+rv|j[oö]nsson|[坂阪]田|山口|塔拉|索索夫|五手[两兩二]打|タラグチ|題数/;

/** A value that is a code and not prose, without differences of case, width or spacing. */
export function plain(value: string): string {
  return normaliseText(value).trim().toLowerCase();
}

/** A point as two letters from the top left. It may lie off the board. */
export function readPoint(value: string, where: { line: number; move?: number }): Point {
  const letters = plain(value);
  if (/^[a-z]{2}$/.test(letters)) return pointOfLetters(letters);
  const quoted = value.slice(0, QUOTE_LENGTH);
  const message = `Line ${where.line}: "${quoted}" is not an SGF point such as hh.`;
  throw new FormatError('bad-point', message, { ...where, value: quoted });
}

/** The points of a value that is one point, or two corners of a rectangle such as `aa:cc`. */
export function readRectangle(value: string, line: number): Point[] {
  const [from, to = from] = plain(value).split(':', 2) as [string, string?];
  const first = readPoint(from, { line });
  const last = readPoint(to, { line });
  const points: Point[] = [];
  for (let y = Math.min(first.y, last.y); y <= Math.max(first.y, last.y); y++) {
    for (let x = Math.min(first.x, last.x); x <= Math.max(first.x, last.x); x++) {
      points.push({ x, y });
    }
  }
  return points;
}

/** The rule that an `RU` value means: a Gomocup number, a name, or a renju opening rule. */
export function readRule(value: string): Rule | undefined {
  const name = plain(value);
  if (/^[02]$|free|无禁|無禁/.test(name)) return 'freestyle';
  if (/^[4-7]$|renju|рэндзю|рендзю|렌주|[连連]珠|有禁/.test(name) || RENJU_OPENINGS.test(name)) {
    return 'renju';
  }
  return /^[13]$|standard|exact/.test(name) ? 'standard' : undefined;
}

export function readResult(value: string): RecordResult | undefined {
  const text = plain(value);
  if (/^(0|draw|jigo)$/.test(text)) return { winner: undefined, reason: 'agreed-draw' };
  const match = /^([bw])(?:lack|hite)?\s*\+\s*(.*)$/.exec(text);
  if (match === null) return undefined;
  const winner = match[1] === 'b' ? 'black' : 'white';
  if (/^r(esign.*)?$/.test(match[2]!)) return { winner, reason: 'resignation' };
  if (/^t(ime.*)?$/.test(match[2]!)) return { winner, reason: 'time' };
  return { winner, reason: /^f(orfeit)?$/.test(match[2]!) ? 'forfeit' : undefined };
}

export function writeResult(result: RecordResult | undefined): string | undefined {
  if (result === undefined) return undefined;
  if (result.winner === undefined) return '0';
  const letters: Partial<Record<string, string>> = { resignation: 'R', time: 'T', forfeit: 'F' };
  return `${result.winner === 'black' ? 'B' : 'W'}+${letters[result.reason ?? ''] ?? ''}`;
}

/**
 * A file's own `RU` and `RE` are worth keeping where they say more than the record's fields, as
 * `Soosyrv-8` does. This leaves out those that say no more, and those that say otherwise.
 */
export function withoutStaleWording(
  properties: Properties,
  rule: Rule,
  result: RecordResult | undefined,
): Properties {
  const written = writeResult(result);
  const kept = Object.entries(properties).filter(([name, [value = '']]) => {
    if (name === 'RE') return value !== written && writeResult(readResult(value)) === written;
    if (name === 'RU')
      return value !== RULE_NAMES[rule] && (readRule(value) ?? 'freestyle') === rule;
    return true;
  });
  return Object.fromEntries(kept);
}

/** A move's time from a comment such as `94ms`, which is where match runners put it. */
export function timeInComment(comment: string | undefined): number | undefined {
  const match = /^(\d{1,15})ms$/i.exec(comment ?? '');
  return match === null ? undefined : Number(match[1]);
}
