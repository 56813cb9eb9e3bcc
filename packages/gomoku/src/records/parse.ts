import {
  checkChoice,
  checkObject,
  FormatError,
  normaliseText,
  stripMarkup,
} from '@grid-games/grid-core';
import { checkSize } from '../board.js';
import { rules, type Rule } from '../rule.js';
import { settle, type Draft } from './draft.js';
import { readMoveList } from './move-list.js';
import { readPsq, PSQ_START } from './psq.js';
import type { GameRecord } from './record.js';
import { readSgfGame } from './sgf-read.js';
import { readSgfTrees, TREE_START } from './sgf-syntax.js';

/** Room for the most nodes, with comments. */
const LIMITS = { maxLength: 10_000_000, maxLines: 1_000_000 };
const USUAL_SIZE = 15;

/** What to assume where a text is silent. What a text does state always stands. */
export interface ParseOptions {
  /** By default freestyle, or standard if play goes on past an overline. */
  readonly rule?: Rule;
  /** 15 by default. */
  readonly size?: number;
}

/**
 * Reads SGF, a Piskvork `.psq` file or a move list; of a collection, the first game. Throws a
 * `FormatError` with the line, and with the move's number if a move cannot be played.
 */
export function parseRecord(text: string, options: ParseOptions = {}): GameRecord {
  const [first] = readDrafts(text, options);
  return settle(first!, options.rule);
}

/** Reads every game in a text, as {@link parseRecord} reads the first. */
export function parseRecords(text: string, options: ParseOptions = {}): GameRecord[] {
  return Array.from(readDrafts(text, options), (draft) => settle(draft, options.rule));
}

/** At least one draft. A fault in the moves of a later game does not keep the first from loading. */
function* readDrafts(given: string, options: ParseOptions): Generator<Draft> {
  checkObject('options', options);
  const { rule, size = USUAL_SIZE } = options;
  checkSize(size);
  if (rule !== undefined) checkChoice('rule', rule, rules);
  const text = normaliseText(given, { keepWidth: true, ...LIMITS });

  // A comment or a name may quote the other form, so the one that starts first decides.
  const sgfStart = text.search(TREE_START);
  const beforeSgf = sgfStart < 0 ? text : text.slice(0, sgfStart);
  const isPsq = PSQ_START.test(stripMarkup(normaliseText(beforeSgf)));
  if (sgfStart >= 0 && !isPsq) {
    // A comment may hold any markup, and the reader skips what is round a game, so markup is left
    // in unless it stands before each line.
    const isQuoted = beforeSgf
      .slice(beforeSgf.lastIndexOf('\n') + 1)
      .trimStart()
      .startsWith('>');
    for (const tree of readSgfTrees(isQuoted ? stripMarkup(text) : text))
      yield readSgfGame(tree, size);
    return;
  }
  const drafts = (isPsq ? readPsq : readMoveList)(stripMarkup(text), size);
  if (drafts.length === 0) throw new FormatError('empty-record', 'The text holds no game.');
  yield* drafts;
}
