/** Puzzles as set-ups, and which of them the player has solved. Only the daily ones load with the game. */
import { listDailyPuzzles, type DefencePuzzle, type Puzzle } from '@grid-games/gomoku/engine';
import { Settings, v } from '../../../kit/index.js';
import type { Setup } from './rules.js';

const DAY_MS = 86_400_000;
/** Shares no factor with the number of daily puzzles, so each comes once in a round, and the grades alternate. */
const DAILY_STRIDE = 37;

/** The puzzles' ids in the order of their numbers, as runs. Each grade of wins has two. */
const ID_RUNS = [
  [1, 30],
  [121, 178],
  [31, 60],
  [179, 237],
  [61, 90],
  [238, 294],
  [91, 120],
  [295, 400],
] as const;

export type AnyPuzzle = Puzzle | DefencePuzzle;

const dailyPuzzles = listDailyPuzzles();
const progressSchema = { solved: v.fallback(v.boolean(), false) };

/** Each puzzle has a key of its own, so that two tabs, or a backup and this browser, add up. */
function progressOf(id: number): Settings<typeof progressSchema> {
  return new Settings(`gomoku:puzzle:${id}`, progressSchema);
}

/** The number that a player sees, which runs on within a grade. Saves and links hold the id. */
export function numberOf(id: number): number {
  let before = 0;
  for (const [first, last] of ID_RUNS) {
    if (id >= first && id <= last) return before + id - first + 1;
    before += last - first + 1;
  }
  return id;
}

export function isSolved(id: number): boolean {
  return progressOf(id).values.solved;
}

export function markSolved(id: number): void {
  progressOf(id).change({ solved: true });
}

export function dailyPuzzle(day: string): Setup {
  return setupOf(dailyPuzzles[((Date.parse(day) / DAY_MS) * DAILY_STRIDE) % dailyPuzzles.length]);
}

export function setupOf(puzzle: AnyPuzzle | undefined): Setup {
  if (puzzle === undefined) throw new RangeError('There is no such puzzle.');
  const { id, grade, moves, game } = puzzle;
  const { size, rule, start, toMove } = game;
  const computer = toMove === 'black' ? 'second' : 'first';
  const task = { id, grade, moves, ...('answer' in puzzle && { answer: puzzle.answer }) };
  return { size, rule, start, computer, puzzle: task };
}
