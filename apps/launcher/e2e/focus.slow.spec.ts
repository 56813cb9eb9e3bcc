import * as gomoku from './gomoku/moves.js';
import * as maze from './maze/moves.js';
import { expect, offer, open, test, tool } from './player.js';

test('a button that disables itself passes the focus to its neighbour', async ({ page }) => {
  await open(page, 'gomoku');
  await gomoku.firstMove(page);
  await page.getByRole('button', { name: 'To the start' }).press('Enter');
  await expect(page.getByRole('button', { name: 'One move on' })).toBeFocused();
});

test('the last Undo, and New, give the focus to the board', async ({ page }) => {
  await open(page, 'maze');
  await maze.firstMove(page);
  for (const name of ['Undo', 'New']) {
    await tool(page, name).press('Enter');
    await expect(page.locator('.board')).toBeFocused();
  }
});

test('Show me, by its button or by H, leads on to the next lesson', async ({ page }) => {
  await page.goto('./#/gomoku/lesson');
  await tool(page, 'Show me').press('Enter');
  await expect(offer(page, 'Next lesson')).toBeFocused();
  await tool(page, 'Restart').click();
  await expect(tool(page, 'Show me')).toBeVisible();
  await page.keyboard.press('h');
  await expect(offer(page, 'Next lesson')).toBeFocused();
});
