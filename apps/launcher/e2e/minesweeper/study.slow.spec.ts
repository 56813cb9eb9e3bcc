import { parseMbf, parseRawvf, playReplay } from '@grid-games/minesweeper';
import {
  expect,
  handOver,
  headline,
  more,
  offer,
  openTab,
  savedBy,
  saveOf,
  settled,
  status,
  test,
  tool,
} from '../player.js';
import { button, cell, firstMove, openBoard, openSeeded, shows } from './moves.js';

const marked = (page, kind) => page.locator(`[data-mark=${kind}]`);

test('a hint comes in steps and marks the game as assisted, as the odds do', async ({ page }) => {
  const isAssisted = async () => (await saveOf(page, 'minesweeper')).assisted;
  await openSeeded(page);
  await firstMove(page);
  expect(await isAssisted()).toBe(false);
  await tool(page, 'Hint').click();
  await expect(status(page)).toContainText(/Look at|The ringed numbers make/);
  await expect(marked(page, 'safe')).toHaveCount(0);
  expect(await isAssisted()).toBe(true);
  await button(page, 'Why?').click();
  for (await settled(page); await button(page, 'Next').isVisible(); await settled(page))
    await button(page, 'Next').click();
  await marked(page, 'safe').click();
  await expect(page.locator('[data-mark], [data-cell=exploded]')).toHaveCount(0);

  await tool(page, 'New').click();
  await settled(page);
  await firstMove(page);
  await page.keyboard.press('o');
  await expect(page.locator('[data-odds="0"]').first()).toBeVisible();
  expect(await isAssisted()).toBe(true);
});

test('a loss gets a verdict, and a game can be replayed, saved and opened', async ({ page }) => {
  await openBoard(page, '...*. .....');
  await cell(page, { x: 0, y: 0 }).click();
  await cell(page, { x: 3, y: 0 }).click();
  await expect(status(page)).toContainText('A needless guess at 50% risk');
  await expect(marked(page, 'safe')).toHaveId(/cell-4-/);
  await offer(page, 'Why?').click();
  await expect(status(page)).toContainText('X is safe: otherwise');
  await button(page, 'Done').click();
  await tool(page, 'Undo').click();
  await cell(page, { x: 3, y: 0 }).click();
  await more(page, 'Restart');
  await expect(page.locator('[data-cell=exploded]')).toHaveCount(0);
  await settled(page);

  for (const [x, y] of [
    [0, 0],
    [1, 1],
    [3, 1],
    [4, 0],
    [4, 1],
  ])
    await cell(page, { x, y }).click();
  await expect(headline(page)).toHaveText('Cleared');
  expect((await saveOf(page, 'minesweeper')).assisted).toBe(true);
  const figures = page.locator('.explained');
  await expect(figures).toContainText(/3BV\s*4\D.*Clicks\s*5\D.*Efficiency\s*80%/s);
  await openTab(page, 'Files');
  expect(parseMbf(await savedBy(page, 'Board (MBF)')).mines).toEqual([{ x: 3, y: 0 }]);
  const rawvf = (await savedBy(page, 'Replay (RAWVF)')).toString();
  const { end } = playReplay(parseRawvf(rawvf));
  expect([end.game.status, end.clicks.wasted]).toEqual(['won', 1]);
  await openTab(page, 'Play');
  await tool(page, 'Review').click();
  await expect(page).toHaveURL(/study$/);
  await expect(figures).toContainText(`Seconds${(end.timeMs / 1000).toFixed(3)}`);
  await offer(page, 'Back to game').click();
  await expect(button(page, 'Watch the replay')).toBeVisible();

  await handOver(page, 'drop', rawvf, 'game.rawvf');
  await button(page, 'Move 2: a needless guess at 50% risk.').click();
  await expect(marked(page, 'needless')).toHaveId('cell-3-1');
  await button(page, 'One move back').click();
  await shows(page, { x: 3, y: 1 }, 'covered');
  await page.getByRole('slider').press('End');
  await expect(status(page)).toHaveText('Move 4 of 4.');
  await button(page, 'To the start').click();
  await tool(page, 'Play').click();
  await shows(page, { x: 4, y: 1 }, '1');
});

test('the game outlives the analysis board and damaged files', async ({ page }) => {
  await openSeeded(page);
  await firstMove(page);
  const { setup, entries } = await saveOf(page, 'minesweeper');
  await handOver(page, 'drop', 'Width: 2\nHeight: 1\nMines: 1\nBoard:\n*x\n', 'bad.rawvf');
  await expect(page.getByRole('alert')).toContainText('Line 5:');
  await handOver(page, 'drop', '\x03\x02\x00\x01\x07\x00', 'bad.mbf');
  await expect(page.getByRole('alert')).toContainText('Byte 4:');

  await handOver(page, 'paste', 'H1HH');
  await expect(status(page)).toContainText('The ticked cell is safe: row 1, column 4');
  await expect(cell(page, { x: 0, y: 0 })).toHaveAttribute('data-odds', '50');
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await cell(page, { x: 1, y: 0 }).click();
  await expect(marked(page, 'conflict')).toHaveId('cell-1-0');
  expect((await savedBy(page, 'Save position')).toString()).toBe('4x1x1\nH3HH\n');

  await button(page, 'Back to game').click();
  await shows(page, { x: 4, y: 4 }, '0');
  expect(await saveOf(page, 'minesweeper')).toMatchObject({
    setup,
    entries,
    assisted: false,
    paused: false,
  });
});

test('a replay marks where clicks could be saved, in a game and in its file', async ({ page }) => {
  await openBoard(page, '..*.. ....* ..... *.*.*');
  await cell(page, { x: 0, y: 0 }).click();
  await cell(page, { x: 2, y: 1 }).click();
  await cell(page, { x: 0, y: 3 }).click({ button: 'right' });
  for (const [x, y] of [
    [3, 0],
    [3, 1],
    [2, 2],
    [3, 2],
    [4, 1],
  ])
    await cell(page, { x, y }).click();
  await openTab(page, 'Files');
  const rawvf = (await savedBy(page, 'Replay (RAWVF)')).toString();
  await openTab(page, 'Study');
  await button(page, 'Watch the replay').click();
  await expect(page.locator('.click-advice')).toContainText(
    /1 more chord would have saved 2 clicks.*1 flag saved nothing.*3 clicks fewer/s,
  );
  await page.getByRole('slider').press('End');
  await expect(marked(page, 'spare-click')).toHaveCount(4);
  await expect(marked(page, 'wasted-flag')).toHaveId('cell-0-3');
  await expect(page.locator('[data-advice]')).toHaveCount(2);
  await page.getByRole('switch', { name: 'Mark them in the replay' }).uncheck();
  await expect(page.locator('[data-advice], [data-mark=spare-click]')).toHaveCount(0);
  await offer(page, 'Back to game').click();
  await expect(button(page, 'Watch the replay')).toBeVisible();

  await handOver(page, 'drop', rawvf, 'game.rawvf');
  await page.getByText('Move by move (2)').click();
  await page.getByRole('button', { name: /^Before move 4/ }).click();
  await expect(status(page)).toContainText('1 flag and a chord in row 2, column 3');
  await expect(marked(page, 'mine')).toHaveId('cell-2-0');
  await expect(marked(page, 'safe')).toHaveCount(4);
});

test('a reload comes back to the analysis board, until that is left', async ({ page }) => {
  await openSeeded(page);
  await firstMove(page);
  await handOver(page, 'paste', 'H1HH');
  await expect(page).toHaveURL(/study$/);
  await page.reload();
  await expect(status(page)).toContainText('The ticked cell is safe: row 1, column 4');
  await button(page, 'Back to game').click();
  await page.reload();
  await expect(button(page, 'Use my game')).toBeVisible();
  await expect(page.getByRole('gridcell', { includeHidden: true })).toHaveCount(81);
});
