import { generateMaze, solveMaze } from '@grid-games/maze';
import { saveOf } from '../player.js';

/** The arrow keys that lead from the start to the exit. */
export async function keysToExit(page) {
  const { points } = solveMaze(generateMaze((await saveOf(page, 'maze')).setup));
  return points.slice(1).map(({ x, y }, index) => {
    const from = points[index];
    if (x !== from.x) return x > from.x ? 'ArrowRight' : 'ArrowLeft';
    return y > from.y ? 'ArrowDown' : 'ArrowUp';
  });
}

/** Makes one move in a fresh game. */
export async function firstMove(page) {
  await page.keyboard.press((await keysToExit(page))[0]);
}
