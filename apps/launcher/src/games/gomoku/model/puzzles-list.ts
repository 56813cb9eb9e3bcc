/** All the puzzles. This is loaded when the Puzzles tab is opened, or the next puzzle is asked for. */
import {
  listDefencePuzzles,
  listPuzzles,
  puzzleGrades,
  type PuzzleGrade,
} from '@grid-games/gomoku/engine';
import { isSolved, type AnyPuzzle } from './puzzles.js';

export const tasks = ['win', 'defend'] as const;
export type Task = (typeof tasks)[number];

const byTask: Record<Task, readonly AnyPuzzle[]> = {
  win: listPuzzles(),
  defend: listDefencePuzzles(),
};

export function puzzlesOf(task: Task, grade?: PuzzleGrade): AnyPuzzle[] {
  return byTask[task].filter((puzzle) => grade === undefined || puzzle.grade === grade);
}

/** As the tab has them, since a grade's ids do not run on. */
const inOrder = tasks.flatMap((task) => puzzleGrades.flatMap((grade) => puzzlesOf(task, grade)));

/** A list from the puzzle after one, going round. */
function roundFrom(id: number | undefined, puzzles: readonly AnyPuzzle[]): AnyPuzzle[] {
  const next = puzzles.findIndex((puzzle) => puzzle.id === id) + 1;
  return [...puzzles.slice(next), ...puzzles.slice(0, next)];
}

/** The next that is not solved: in a list, or else beyond it. With all solved, simply the next. */
export function puzzleAfter(
  id: number | undefined,
  puzzles: readonly AnyPuzzle[] = inOrder,
): AnyPuzzle | undefined {
  const others = [...roundFrom(id, puzzles), ...roundFrom(puzzles.at(-1)?.id, inOrder)];
  return others.find((puzzle) => !isSolved(puzzle.id)) ?? others[0];
}
