import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { checkLine } from '../../tools/coach/win-checker.js';
import { createCoach, listPuzzles, puzzleGrades } from '../engine/index.js';
import { play } from '../index.js';
import { names, position } from '../testing/positions.js';

const coach = createCoach();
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

it.each(puzzleGrades)('has a win of the stated length in each %s puzzle', (grade) => {
  for (const { game, by, moves } of puzzles.filter((puzzle) => puzzle.grade === grade)) {
    const line = coach.findForcedWin(game, { by, maxMoves: moves, nodes: 600_000 });
    expect(line).toHaveLength(2 * moves - 1);
    checkLine(game, line);
  }
});

const FORK = `
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . X X X . . .
  . . . X . . . . .
  . . . X . . . . .`;

it('defends to the end of a forced win, and knows that it is lost', () => {
  let game = position('freestyle', FORK, 'white');
  while (game.status === 'playing') {
    const { move, isLost } = coach.defend(game);
    expect(isLost).toBe(true);
    game = play(game, move);
    game = play(game, coach.findForcedWin(game, { by: 'threats' })[0]);
  }
  expect([game.winner, game.moves.length]).toEqual(['black', 4]);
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
