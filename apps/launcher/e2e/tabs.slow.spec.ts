import * as gomoku from './gomoku/moves.js';
import * as maze from './maze/moves.js';
import { expect, goHome, isClockStopped, open, openTab, PHONE, settled, test } from './player.js';

async function expectTab(page, title, address) {
  await expect(page.locator('.tabs [aria-current]')).toHaveText(title);
  expect(new URL(page.url()).hash).toBe(address);
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test('each tab has an address, which Back and a reload keep to', async ({ page }) => {
      const tabs = { Daily: 'calendar', Puzzles: 'puzzles', Study: 'study', Files: 'files' };
      await open(page, 'gomoku');
      await gomoku.firstMove(page);
      for (const [title, name] of Object.entries(tabs)) {
        await openTab(page, title);
        await expectTab(page, title, `#/gomoku/${name}`);
      }
      await page.reload();
      await expect(page.getByLabel('Or type the moves')).toBeVisible();
      for (const [title, name] of Object.entries(tabs).reverse()) {
        await expectTab(page, title, `#/gomoku/${name}`);
        await page.goBack();
      }
      await expectTab(page, 'Play', '#/gomoku');
      await expect(gomoku.stones(page)).toHaveCount(2);
      await page.goForward();
      await expect(page.locator('.calendar')).toBeVisible();
    });

    test('the clock stops only while a tab hides the board', async ({ page }) => {
      const isStopped = () => isClockStopped(page, 'maze');
      await open(page, 'maze');
      await maze.firstMove(page);
      await openTab(page, 'Files');
      await page.getByLabel('Or type a maze').fill('hello');
      await page.getByRole('button', { name: 'Open the text' }).click();
      await expect(page.getByRole('alert')).toBeVisible();
      await expect(page.getByLabel('Or type a maze')).toHaveValue('hello');
      await expect.poll(isStopped).toBe(device === 'phone');
      await openTab(page, 'Play');
      await expect.poll(isStopped).toBe(false);
      await openTab(page, 'Files');
      await goHome(page);
      await page.getByRole('link', { name: /Continue.*Maze/ }).click();
      await settled(page);
      expect(await isStopped()).toBe(false);
    });
  });
}

test('an address that names no tab leads to the game', async ({ page }) => {
  await page.goto('./#/maze/puzzles');
  await expect(page).toHaveURL(/#\/maze$/);
  await expectTab(page, 'Play', '#/maze');
});
