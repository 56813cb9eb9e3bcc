import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { listPuzzles, puzzleGrades } from '../engine.js';
import { names, position } from '../testing/positions.js';
import { coach } from './testing/coach.js';

const puzzles = listPuzzles();

it('has thirty different puzzles of each grade', () => {
  for (const grade of puzzleGrades) {
    expect(puzzles.filter((puzzle) => puzzle.grade === grade)).toHaveLength(30);
  }
  expect(new Set(puzzles.map(({ game }) => game.cells.join(''))).size).toBe(puzzles.length);
});

it('keeps the position that each id names', () => {
  const boards = puzzles.slice(0, 120).map(({ game }) => `${game.rule} ${game.cells.join('')}`);
  expect(createHash('sha256').update(boards.join()).digest('hex').slice(0, 16)).toBe(
    '3043900c6f4d6fca',
  );
});

it('stops a threat that has a defence', () => {
  const drawing = `
    O . . . . .
    . X X X . .
    O . . . . .`;
  const { move, isLost } = coach.defend(position('freestyle', drawing, 'white'));
  expect(isLost).toBe(false);
  expect(names([move])).toMatch(/^[aef]14$/);
});
