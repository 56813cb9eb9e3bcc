import type { PuzzleRow } from './puzzles.js';
export const MINED_PUZZLES: readonly PuzzleRow[] = [];
