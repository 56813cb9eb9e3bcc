import type { Point } from '@grid-games/grid-core';
import type { Game } from '../game.js';
import { pointOfLetters } from '../notation.js';
import { MINED_DEFENCES } from './mined-defences.js';
import { MINED_PUZZLES } from './mined-puzzles.js';
import type { PuzzleGrade } from './puzzle-row.js';
import { gameOfLetters, listDailyPuzzles, puzzleOf, type Puzzle } from './puzzle.js';

/** A position from the engine's own games, in which all moves but one are proven to lose. */
export interface DefencePuzzle {
  /** No {@link Puzzle} has the same. It names the same position in every release. */
  readonly id: number;
  readonly grade: PuzzleGrade;
  /** After any other move, the opponent wins by threats within this many stones, the five included. */
  readonly moves: number;
  /**
   * It is proven to leave the opponent no win by fours, and no win by threats within `moves`. A
   * search of a million nodes, with quiet moves, finds no longer win either.
   */
  readonly answer: Point;
  readonly game: Game;
}

/** Every puzzle that asks for a win, in the order of their ids. Importing this alone does not load the engine. */
export function listPuzzles(): Puzzle[] {
  return [...listDailyPuzzles(), ...MINED_PUZZLES.map(puzzleOf)];
}

/** Every puzzle that asks for the only defence, in the order of their ids. */
export function listDefencePuzzles(): DefencePuzzle[] {
  return MINED_DEFENCES.map(([id, grade, moves, answer, rule, letters]) => ({
    id,
    grade,
    moves,
    answer: pointOfLetters(answer),
    game: gameOfLetters(rule, letters),
  }));
}
