import type { Point } from '@grid-games/grid-core';
import { createGame, type Game } from '../game.js';
import { letterIndex } from '../notation.js';
import type { Colour } from '../rule.js';
import { MINED_PUZZLES } from './mined-puzzles.js';
import type { PuzzleGrade } from './puzzle-row.js';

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

/** Every puzzle, in the order of their ids. Importing this alone does not load the engine. */
export function listPuzzles(): Puzzle[] {
  return MINED_PUZZLES.map(([grade, moves, by, rule, letters], index) => {
    const stones: Record<Colour, Point[]> = { black: [], white: [] };
    for (let place = 0; place < letters.length; place += 2) {
      const at = { x: letterIndex(letters[place]!), y: letterIndex(letters[place + 1]!) };
      stones[place % 4 === 0 ? 'black' : 'white'].push(at);
    }
    return {
      id: index + 1,
      grade,
      moves,
      by,
      game: createGame({ size: PUZZLE_SIZE, rule, ...stones }),
    };
  });
}
