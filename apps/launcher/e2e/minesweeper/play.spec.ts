import { pointAt, samePoint } from '@grid-games/grid-core';
import { bestMove, cellAt, play, positionOf } from '@grid-games/minesweeper';
import {
  expect,
  more,
  readout,
  saveOf,
  settled,
  startGame,
  startLevel,
  status,
  test,
} from '../player.js';
import { button, cell, firstMove, peek, openSeeded, shows } from './moves.js';

const safeCovered = (game, mines) =>
  Array.from(game.cells, (_, index) => pointAt(game, index)).find(
    (at) => cellAt(game, at) === 'covered' && !mines.some((mine) => samePoint(mine, at)),
  );

test('a new player’s board needs no guess, and is won by keyboard alone', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openSeeded(page);
  await page.keyboard.press('Enter');
  await shows(page, { x: 4, y: 4 }, '0');
  let { game } = await peek(page);
  for (let cursor = { x: 4, y: 4 }; game.status === 'playing';) {
    const { at, probability } = bestMove(positionOf(game));
    expect(probability).toBe(0);
    const keys = [
      ...Array(Math.abs(at.x - cursor.x)).fill(at.x > cursor.x ? 'ArrowRight' : 'ArrowLeft'),
      ...Array(Math.abs(at.y - cursor.y)).fill(at.y > cursor.y ? 's' : 'w'),
    ];
    for (const key of [...keys, 'Space']) await page.keyboard.press(key);
    cursor = at;
    game = play(game, { type: 'reveal', at });
  }
  await expect(status(page)).toContainText(/Cleared\s*Time\s*\d/);
  await expect(status(page).getByRole('img')).toHaveAccessibleName(/^[23] of 3 stars$/);
  await expect(page.locator('.explained')).toContainText(/3BV.*ZiNi.*Seconds\s*\d+\.\d{3}/s);
  await expect(readout(page, 'Mines left')).toHaveText('0');
  await page.keyboard.press('r');
  await expect(page.locator('.side')).toContainText(/With help.*No-guess/s);
  await shows(page, { x: 4, y: 4 }, '0');
});

test('a classic loss shows the mines and the wrong flags', async ({ page }) => {
  await openSeeded(page);
  await startGame(page, ['Classic'], { Level: { label: 'Intermediate' } });
  await firstMove(page);
  const { game, mines } = await peek(page);
  await cell(page, safeCovered(game, mines)).click({ button: 'right' });
  await expect(readout(page, 'Mines left')).toHaveText('39');
  await cell(page, mines[0]).click();
  for (const [kind, count] of Object.entries({ exploded: 1, mine: 39, 'wrong-flag': 1 })) {
    await expect(page.locator(`[data-cell=${kind}]`)).toHaveCount(count);
  }
});

test('the clock is right after a pause, a hidden tab and a reload', async ({ page }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  const corner = cell(page, { x: 0, y: 0 });
  await page.clock.install();
  await openSeeded(page);
  await startLevel(page, 'Intermediate');
  await page.clock.fastForward('10:00');
  await firstMove(page);
  await page.clock.fastForward('02:00');

  await more(page, 'Pause');
  await expect(corner).toBeHidden();
  await page.clock.fastForward('10:00');
  await button(page, 'Resume').click();
  await setHidden(true);
  await page.clock.fastForward('10:00');
  await setHidden(false);
  await expect(corner).toBeHidden();
  await button(page, 'Resume').click();

  await page.clock.fastForward('01:00');
  await page.reload();
  await settled(page);
  await expect(corner).toBeVisible();
  await expect(readout(page, 'Time')).toHaveText(/^\s*3:\d\d/);
  await page.clock.fastForward('01:00');
  await expect(readout(page, 'Time')).toHaveText(/^\s*4:\d\d/);
  expect((await saveOf(page, 'minesweeper')).assisted).toBe(false);
});

test('says so when no board without guesses can be made', async ({ page }) => {
  await openSeeded(page);
  await startGame(page, [], { Level: { label: 'Custom' }, Width: 2, Height: 2, Mines: 1 });
  await cell(page, { x: 0, y: 0 }).click();
  await expect(status(page)).toContainText('No board without guesses could be made');
  await expect(page.locator('[data-cell=covered]')).toHaveCount(4);
});
