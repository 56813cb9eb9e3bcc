import { decodeMaze, generateMaze, moveEnds, solveMaze } from '@grid-games/maze';
import { saveOf } from '../player.js';

/** The maze of the game on the page. Keys are as many as the small sizes have. */
export async function mazeOn(page) {
  const { setup } = await saveOf(page, 'maze');
  if (setup.code) return moveEnds(decodeMaze(setup.code), setup);
  return generateMaze({ ...setup, keys: setup.mode === 'keys' ? 3 : 0 });
}

export function arrowsAlong(points) {
  return points.slice(1).map(({ x, y }, index) => {
    const from = points[index];
    if (x !== from.x) return x > from.x ? 'ArrowRight' : 'ArrowLeft';
    return y > from.y ? 'ArrowDown' : 'ArrowUp';
  });
}

/** The keys that lead to the exit. With Shift they never repeat, however slow the machine. */
export async function keysToExit(page) {
  return arrowsAlong(solveMaze(await mazeOn(page)).points).map((arrow) => `Shift+${arrow}`);
}

/** Makes one move in a fresh game. */
export async function firstMove(page) {
  await page.keyboard.press((await keysToExit(page))[0]);
}
