import { InputError, type Point } from '@grid-games/grid-core';
import type { MinesweeperErrorCode } from '../errors.js';
import type { Position } from '../position.js';
import type { Clue, Knowledge } from './knowledge.js';
import { Prover } from './prover.js';

const POINTS_NAMED = 8;

function pointsOf(prover: Prover, clues: readonly Clue[]): Point[] {
  const sites = clues.map((clue) => clue.site).sort((one, other) => one - other);
  return sites.map((site) => prover.bare.pointOf(site));
}

/** The error for a position that has no layout. It points at numbers that are enough to show it. */
export function impossibility(
  position: Position,
  { conflict }: Knowledge,
  allowance: number,
): InputError<MinesweeperErrorCode> {
  const prover = new Prover(position, { left: allowance });
  if (conflict !== 0 || prover.refutes(prover.clues, new Map(), false)) {
    const suspects = conflict === 0 ? prover.clues : prover.nearestTo(conflict);
    const points = pointsOf(prover, prover.shrink(suspects, new Map(), false));
    const named = points.slice(0, POINTS_NAMED).map(({ x, y }) => `(${x}, ${y})`);
    const more = points.length > POINTS_NAMED ? ` and ${points.length - POINTS_NAMED} more` : '';
    const numbers = points.length === 1 ? 'number' : 'numbers';
    const message = `No layout of mines fits the ${numbers} at ${named.join(', ')}${more}.`;
    return new InputError('conflicting-numbers', message, { points });
  }
  prover.budget.left = allowance;
  const { min, max } = prover.mineRange(prover.clues, new Map());
  const points = pointsOf(prover, prover.shrink(prover.clues, new Map(), true));
  const value = position.mines;
  const isBetween = value >= min && value <= max;
  const allowed = value < min ? `at least ${min}` : `at most ${max}`;
  const message = `The mine count is ${value}, but the numbers allow ${isBetween ? 'only other counts' : allowed}.`;
  const details = { field: 'mines', value, min, max, points };
  return new InputError('impossible-mine-count', message, details);
}
