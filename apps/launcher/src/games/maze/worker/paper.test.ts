import { generateMaze, mazeFromImage, toTiles } from '@grid-games/maze';
import { expect, it } from 'vitest';
import { hasDarkPaper } from './paper.js';

const COLOURS = { black: [0, 0, 0, 255], white: [255, 255, 255, 255], nothing: [0, 0, 0, 0] };

it.each([
  ['black', 'white', false],
  ['white', 'black', true],
  ['black', 'nothing', false],
  ['white', 'nothing', true],
])('tells the paper of %s walls on %s', (ink, paper, isDark) => {
  const tiles = toTiles(generateMaze({ width: 6, height: 6, seed: 'paper' }));
  const data = tiles.flat().flatMap((tile) => COLOURS[tile ? ink : paper]);
  const picture = { width: 13, height: 13, data };
  const maze = mazeFromImage(picture, { missingEnds: 'farthest' });
  expect(hasDarkPaper(picture, maze)).toBe(isDark);
});
