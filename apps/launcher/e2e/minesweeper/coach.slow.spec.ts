import { cellAt, deduce, parseReplay, playReplay, positionOf } from '@grid-games/minesweeper';
import { expect, savedBy, saveOf, settled, status, test, tool } from '../player.js';
import { button, cell, firstMove, openBoard, openSeeded, peek, shows } from './moves.js';

async function loseNeedlessly(page) {
  await openBoard(page, '...*. .....');
  await cell(page, { x: 0, y: 0 }).click();
  await cell(page, { x: 3, y: 0 }).click();
  await expect(status(page)).toContainText('The mine count proved the ticked cell safe.');
}

test('a fair game spares a forced guess, and reloads on the new mines', async ({ page }) => {
  await openSeeded(page);
  await page.locator('.level').click();
  await page.getByText('Set up another game').click();
  await page.getByLabel('Level', { exact: true }).selectOption('custom');
  for (const [name, value] of [
    ['Width', '9'],
    ['Height', '9'],
    ['Mines', '35'],
  ])
    await page.getByLabel(name, { exact: true }).fill(value);
  await page.getByRole('radio', { name: 'Fair' }).check();
  await page.getByLabel('Mines', { exact: true }).press('Enter');
  await expect(status(page)).toContainText('a guess will be safe');
  await firstMove(page);

  let guess;
  while (guess === undefined) {
    const { game, mines } = await peek(page);
    const known = deduce(positionOf(game));
    if (known.safe.length > 0) await cell(page, known.safe[0]).click();
    else guess = mines.find(({ x, y }) => !known.mines.some((at) => at.x === x && at.y === y));
    await settled(page);
  }
  await tool(page, 'Hint').click();
  await expect(status(page)).toContainText('so a guess is safe');
  await cell(page, guess).click();
  await shows(page, guess, /\d/);
  const { entries } = await saveOf(page, 'minesweeper');
  expect(entries.at(-1).move).toEqual({ type: 'reveal', at: guess, layout: expect.any(String) });
  await page.reload();
  await shows(page, guess, String(cellAt((await peek(page)).game, guess)));
});

test('a drill gives one position after another', async ({ page }) => {
  await page.goto('./#/minesweeper/drill/1-1');
  for (let round = 0; round < 2; round++) {
    await expect(status(page)).toContainText('sure to be');
    while (await tool(page, 'Show me').isVisible()) {
      await tool(page, 'Show me').click();
      await settled(page);
    }
    await button(page, 'Another').click();
  }
});

test('a needless loss comes back as a drill', async ({ page }) => {
  await loseNeedlessly(page);
  await page.goto('./#/minesweeper/learn');
  await page.getByRole('link', { name: 'Your mistakes' }).click();
  await expect(status(page)).toContainText('You lost from this position');
  await cell(page, { x: 3, y: 0 }).click();
  await expect(page.getByText('Nothing proves that cell yet')).toBeVisible();
  await cell(page, { x: 4, y: 0 }).click();
  await button(page, 'Another').click();
  await expect(page.getByText('No loss is left')).toBeVisible();
});

test('a replay is saved as EVF, and opens from the picker', async ({ page }) => {
  await loseNeedlessly(page);
  await page.goto('./#/minesweeper/files');
  const buffer = await savedBy(page, 'Replay (EVF)');
  expect(playReplay(parseReplay(buffer)).end.game.status).toBe('lost');
  await page.getByLabel('Open a file').setInputFiles({ name: 'game.evf', mimeType: '', buffer });
  await expect(button(page, 'Move 2: a needless guess at 50% risk.')).toBeVisible();
});
