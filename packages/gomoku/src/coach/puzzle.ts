/** Reads the rows of puzzles. A bundle that takes only this file holds only the daily ones. */
import type { Point } from '@grid-games/grid-core';
import { createGame, type Game } from '../game.js';
import { pointOfLetters } from '../notation.js';
import type { Colour, Rule } from '../rule.js';
import { DAILY_PUZZLES } from './daily-puzzles.js';
import type { PuzzleGrade, PuzzleRow } from './puzzle-row.js';

export const PUZZLE_SIZE = 15;

/** A position from the engine's own games, in which the side to move has a proven win. */
export interface Puzzle {
  /** Counted from 1. It names the same position in every release. */
  readonly id: number;
  readonly grade: PuzzleGrade;
  /** The winner's stones against the best defence, the five included. No win by threats is shorter. */
  readonly moves: number;
  /** Whether fours alone win in that many moves, or other threats are needed. */
  readonly by: 'fours' | 'threats';
  readonly game: Game;
}

export function gameOfLetters(rule: Rule, letters: string): Game {
  const stones: Record<Colour, Point[]> = { black: [], white: [] };
  for (let place = 0; place < letters.length; place += 2)
    stones[place % 4 === 0 ? 'black' : 'white'].push(
      pointOfLetters(letters.slice(place, place + 2)),
    );
  return createGame({ size: PUZZLE_SIZE, rule, ...stones });
}

export function puzzleOf([id, grade, moves, by, rule, letters]: PuzzleRow): Puzzle {
  return { id, grade, moves, by, game: gameOfLetters(rule, letters) };
}

/**
 * The first 90 of `listPuzzles()`, none of them expert, and the same in every release. Importing
 * this alone leaves the other puzzles out of a bundle.
 */
export function listDailyPuzzles(): Puzzle[] {
  return DAILY_PUZZLES.map(puzzleOf);
}
