/** Files that are dropped on home. */
import * as gomoku from './gomoku/moves.js';
import { expect, goHome, handOver, level, status, test } from './player.js';

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await expect(page.locator('.cards')).toBeVisible();
});

test('a file opens in its game', async ({ page }) => {
  await handOver(page, 'drop', '(;SZ[15];B[hh];W[ii];B[jj])', 'game.sgf');
  await expect(gomoku.stones(page)).toHaveCount(3);
  await goHome(page);
  await handOver(page, 'drop', '\x03\x02\x00\x01\x02\x00', 'board.mbf');
  await expect(page.getByRole('gridcell')).toHaveCount(6);
  await goHome(page);
  await handOver(page, 'drop', '#####\n#S G#\n#####', 'drawn.txt');
  await expect(page).toHaveTitle(/^Maze/);
  await expect(level(page)).toContainText('From a file');
});

test('an unclear file asks, and opens in the game that is chosen', async ({ page }) => {
  await handOver(page, 'drop', 'h8', 'notes.txt');
  const question = page.getByRole('alert');
  await expect(question).toContainText('Which game is this for?');
  await expect(question.locator('.button')).toHaveText(['Maze', 'Minesweeper', 'Gomoku']);
  await question.getByRole('button', { name: 'Gomoku' }).click();
  await expect(status(page)).toContainText('Black played h8');
});
