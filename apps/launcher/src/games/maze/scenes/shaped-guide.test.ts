import {
  createShapedGame,
  generateShapedMaze,
  play,
  solveShapedMaze,
} from '@grid-games/maze/shapes';
import { expect, it } from 'vitest';
import { signal } from '../../../kit/index.js';
import { ShapedGuide } from './shaped-guide.js';

it('shows the next six cells, until they have been walked', () => {
  const maze = generateShapedMaze({ shape: 'hexagonal', size: 6, seed: 1 });
  const [route, game] = [solveShapedMaze(maze), signal(createShapedGame({ maze }))];
  const guide = new ShapedGuide(() => game.value, new AbortController().signal);
  guide.show('hint');
  game.value = play(game.value, route.slice(1, 3));
  expect(guide.way).toEqual(route.slice(2, 7).reverse());
  game.value = play(game.value, route.slice(3, 7));
  expect([guide.shows, guide.way]).toEqual(['nothing', undefined]);
});
