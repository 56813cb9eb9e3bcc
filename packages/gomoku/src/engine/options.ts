import {
  checkFunction,
  checkInteger,
  checkObject,
  checkSeed,
  InputError,
  type Seed,
} from '@grid-games/grid-core';
import { sizes } from '../rule.js';
import type { Limits } from './iterative-deepening.js';
import type { SearchResult } from './result.js';

const DEFAULT_TIME_MS = 1000;
export const MAX_DEPTH = 64;

/** A search stops at the first limit it reaches. With none given, it takes up to a second. */
export interface SearchOptions {
  /** Milliseconds to think, pauses included. Without this limit, a result is repeatable. */
  readonly timeMs?: number;
  /** How many positions to look at. */
  readonly nodes?: number;
  /** How many moves to look ahead, from 1 to 64. Forcing lines go further, and poor ones less far. */
  readonly depth?: number;
  /**
   * How many of the best moves to score, each with its line. Giving this, even as 1, asks for
   * analysis: a forced move is then studied like any other instead of being played at once.
   */
  readonly lines?: number;
  /** Decides between moves that look equally good. */
  readonly seed?: Seed;
  /** Called with the result so far, each time a depth is finished. */
  readonly onProgress?: (result: SearchResult) => void;
}

/** Checks the options, and starts the clock. */
export function limitsOf(options: SearchOptions): Limits {
  checkObject('options', options);
  const { timeMs, nodes, depth, lines, seed, onProgress } = options;
  if (nodes !== undefined) checkInteger('nodes', nodes, 1, Number.MAX_SAFE_INTEGER);
  if (depth !== undefined) checkInteger('depth', depth, 1, MAX_DEPTH);
  if (lines !== undefined) checkInteger('lines', lines, 1, sizes.max ** 2);
  if (seed !== undefined) checkSeed('seed', seed);
  if (timeMs !== undefined && !(Number.isFinite(timeMs) && timeMs >= 0)) {
    const details = { field: 'timeMs', value: timeMs, min: 0, max: Number.MAX_VALUE };
    throw new InputError('out-of-range', 'timeMs must be a finite number, 0 or more.', details);
  }
  if (onProgress !== undefined) checkFunction('onProgress', onProgress);
  const defaultTime = nodes === undefined && depth === undefined ? DEFAULT_TIME_MS : Infinity;
  return {
    deadline: Date.now() + (timeMs ?? defaultTime),
    nodes: nodes ?? Infinity,
    depth: depth ?? MAX_DEPTH,
    lines: lines ?? 1,
    isAnalysis: lines !== undefined,
  };
}
