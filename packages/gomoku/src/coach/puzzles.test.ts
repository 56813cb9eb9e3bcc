import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { checkLine } from '../testing/win-checker.js';
import { createCoach, listPuzzles, puzzleGrades } from '../engine.js';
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

it.each(puzzleGrades)(
  'defends %s puzzles for just their stated length, knowing them lost',
  (grade) => {
    for (const puzzle of puzzles.filter((each) => each.grade === grade && each.id % 10 === 4)) {
      let { game } = puzzle;
      for (let maxMoves = puzzle.moves; maxMoves > 1; maxMoves--) {
        const line = coach.findForcedWin(game, { by: 'threats', maxMoves });
        checkLine(game, line);
        game = play(game, line[0]);
        const { move, isLost } = coach.defend(game);
        expect(isLost).toBe(true);
        game = play(game, move);
      }
      expect(coach.findForcedWin(game, { by: 'fours' })).toHaveLength(1);
    }
  },
);

it('stops a threat that has a defence', () => {
  const drawing = `
    O . . . . .
    . X X X . .
    O . . . . .`;
  const { move, isLost } = coach.defend(position('freestyle', drawing, 'white'));
  expect(isLost).toBe(false);
  expect(names([move])).toMatch(/^[aef]14$/);
});
