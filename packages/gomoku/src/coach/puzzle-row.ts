import type { Rule } from '../rule.js';

/** From the easiest to the hardest. */
export const puzzleGrades = ['easy', 'medium', 'hard', 'expert'] as const;

/** One of {@link puzzleGrades}. */
export type PuzzleGrade = (typeof puzzleGrades)[number];

/** The stones are in order of play, Black first, as two letters each: the column, then the row. */
export type PuzzleRow = readonly [
  grade: PuzzleGrade,
  moves: number,
  by: 'fours' | 'threats',
  rule: Rule,
  stones: string,
];
