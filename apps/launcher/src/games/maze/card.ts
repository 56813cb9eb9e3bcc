import { generateMaze, solveMaze } from '@grid-games/maze';
import type { GameCard } from '../../host/contract.js';
import { drawMaze } from './drawing.js';
import { text } from './messages/index.js';

export const card: GameCard = {
  id: 'maze',
  title: text.title,
  blurb: text.blurb,
  picture() {
    const maze = generateMaze({ width: 9, height: 9, seed: 'home' });
    const way = solveMaze(maze)?.points ?? [];
    const route = way.slice(0, Math.ceil(way.length * 0.6));
    return drawMaze({ maze, route, player: route.at(-1) ?? maze.start });
  },
  load: async () => (await import('./index.js')).screen,
};
