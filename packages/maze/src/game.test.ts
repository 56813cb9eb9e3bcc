import { expect, it } from 'vitest';
import { createGame, generateMaze, play, solveMaze } from './index.js';

const corridor = createGame({ maze: generateMaze({ width: 3, height: 1, seed: 1 }) });

it('ignores a step into a wall', () => {
  expect(play(corridor, 'up')).toBe(corridor);
});

it('is won at the goal, by as many steps as the solver counts', () => {
  const won = play(play(corridor, 'right'), 'right');
  expect(won).toMatchObject({ status: 'won', steps: solveMaze(corridor.maze).cost });
  expect(play(won, 'left')).toBe(won);
});
