import { boardOf, createGame, play } from '@grid-games/minesweeper';
import { expect, saveOf } from '../player.js';

export const cell = (page, { x, y }, width = 9) =>
  page.locator('.board [data-cell]').nth(y * width + x);

/** Makes one move in a fresh game. */
export async function firstMove(page) {
  await cell(page, { x: 4, y: 4 }).click();
  await expect(cell(page, { x: 4, y: 4 })).toHaveAttribute('data-cell', /\d/);
}

/** The game on screen and its mines, worked out from the save. */
export async function peek(page) {
  const { setup, entries } = await saveOf(page, 'minesweeper');
  const game = entries.reduce((last, { move }) => play(last, move), createGame(setup));
  return { game, mines: boardOf(game).mines };
}
