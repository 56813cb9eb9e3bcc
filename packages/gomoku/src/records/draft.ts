import {
  checkLimit,
  FormatError,
  InputError,
  MoveError,
  type GridGamesError,
  type Point,
} from '@grid-games/grid-core';
import type { Game } from '../game.js';
import { QUOTE_LENGTH } from '../notation.js';
import { sizes, type Colour, type Rule } from '../rule.js';
import { MAX_NODES } from './check-record.js';
import type { GameRecord, RecordSetup } from './record.js';
import { buildRecord, playRecorded } from './replay.js';

/** Where a node stood in the text, and what the text said of it beyond the point. */
export interface Source {
  readonly line: number;
  readonly text: string;
  readonly colour?: Colour;
}

/** A record as a text gives it: its moves are unchecked, and it may not name its rule. */
export interface Draft extends Omit<RecordSetup, 'rule'> {
  readonly rule?: Rule | undefined;
  /** The line on which the record begins. */
  readonly line: number;
  /** One for each node. */
  readonly sources: readonly Source[];
}

/** Plays through a draft. `fallback` is the rule to use if it names none. */
export function settle(draft: Draft, fallback: Rule | undefined): GameRecord {
  const rule = draft.rule ?? fallback;
  if (rule !== undefined) return settleUnder(rule, draft);
  try {
    return settleUnder('freestyle', draft);
  } catch (error) {
    // Play that goes on past an overline shows that only an exact five won.
    if (!(error instanceof FormatError) || error.code !== 'game-over') throw error;
    return settleUnder('standard', draft);
  }
}

/** The error for text that does not belong. `expected` reads like "a move". */
export function unexpected(text: string, line: number, expected: string): FormatError {
  const value = text.slice(0, QUOTE_LENGTH);
  const message = `Line ${line} has "${value}" where ${expected} should be.`;
  return new FormatError('unexpected-text', message, { line, value });
}

/** The size of a board whose sides a file gives, if it is one that can be played on. */
export function boardSize(width: string, height: string, line: number): number {
  const size = Number(width);
  if (size === Number(height) && size >= sizes.min && size <= sizes.max) return size;
  const value = `${width}×${height}`.slice(0, QUOTE_LENGTH);
  const message = `The board is ${value}, but must be square, from ${sizes.min} to ${sizes.max} lines.`;
  throw new FormatError('unsupported-size', message, { line, value, ...sizes });
}

export function checkNodeCount(count: number): void {
  checkLimit('nodes', count, MAX_NODES);
}

/** Counts what are plainly moves, so that a huge text is refused before any node is made. */
export function checkMoveCount(text: string, move: RegExp): void {
  const next = new RegExp(move, 'g');
  for (let count = 1; next.test(text); count++) checkNodeCount(count);
}

function settleUnder(rule: Rule, draft: Draft): GameRecord {
  try {
    return buildRecord({ ...draft, rule }, (game, at, index) =>
      playFrom(draft.sources[index]!, game, at),
    );
  } catch (error) {
    throw error instanceof InputError ? atLine(error, draft.line) : error;
  }
}

function playFrom({ line, text, colour }: Source, game: Game, at: Point): Game {
  const move = game.moves.length + 1;
  const value = text.slice(0, QUOTE_LENGTH);
  if (colour !== undefined && colour !== game.toMove) {
    const message = `Line ${line}: Move ${move} is ${colour}, but it is ${game.toMove}'s turn.`;
    throw new FormatError('out-of-turn', message, { line, move, value });
  }
  try {
    return playRecorded(game, at);
  } catch (error) {
    if (!(error instanceof MoveError)) throw error;
    throw atLine(error, line, error.code === 'occupied' ? undefined : value);
  }
}

function atLine(error: GridGamesError, line: number, value = error.details.value): FormatError {
  const details = { ...error.details, line, value };
  return new FormatError(error.code, `Line ${line}: ${error.message}`, details);
}
