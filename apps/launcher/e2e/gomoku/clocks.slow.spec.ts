import {
  dialog,
  expect,
  headline,
  offer,
  open,
  openDialog,
  openTab,
  readout,
  savedBy,
  sentence,
  saveOf,
  startGame,
  test,
  tool,
} from '../player.js';
import { click, firstMove, stones } from './moves.js';

test('a clock keeps its time through a pause and a reload, and then runs out', async ({ page }) => {
  await page.clock.install();
  await open(page, 'gomoku');
  await startGame(page, [], { Clock: { label: '3 min + 2 s' } });
  const own = readout(page, 'Black’s time left');
  await expect(own).toHaveText('3:00');
  await firstMove(page);
  await page.clock.fastForward('01:00');
  await tool(page, 'Pause').click();
  await expect(stones(page).first()).toBeHidden();
  const paused = await own.textContent();
  expect(paused).toMatch(/^1:/);
  await page.clock.fastForward('10:00');
  await page.reload();
  await expect(own).toHaveText(paused);

  await offer(page, 'Resume').click();
  await expect(stones(page).filter({ visible: true })).toHaveCount(2);
  await page.clock.fastForward('05:00');
  await expect(headline(page)).toHaveText('You lose');
  await expect(sentence(page)).toHaveText('Black ran out of time. White wins.');
  await expect(page.locator('.readout[data-warning]')).toContainText('0:00.0');
  await openTab(page, 'Files');
  expect(String(await savedBy(page, 'SGF'))).toContain('RE[W+T]');
  await tool(page, 'New').click();
  await expect(own).toHaveText('3:00');
  await openDialog(page, 'History');
  await expect(dialog(page).locator('.past-games')).toContainText('Lost on time');
});

test('a clock runs in one window at a time, and stops for a dialog', async ({ page, context }) => {
  await open(page, 'gomoku');
  await startGame(page, ['Two players'], { Clock: { label: '5 min + 3 s' } });
  await click(page, 'h8');
  const other = await context.newPage();
  await open(other, 'gomoku');
  await expect(stones(other)).toHaveCount(1);
  await expect(offer(page, 'Resume')).toBeVisible();
  await click(other, 'h9');
  await expect.poll(async () => (await saveOf(other, 'gomoku')).entries).toHaveLength(2);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(stones(page)).toHaveCount(2);
  await expect(offer(other, 'Resume')).toBeVisible();
  await openDialog(page, 'History');
  await page.keyboard.press('Escape');
  await expect(offer(page, 'Resume')).toBeVisible();
});

test('a pause hides the moves and the analysis, as it does the stones', async ({ page }) => {
  await open(page, 'gomoku');
  await startGame(page, ['Two players'], { Clock: { label: '5 min + 3 s' } });
  await click(page, 'h8');
  await openTab(page, 'Study');
  await page.getByLabel('Live analysis').check();
  const line = page.locator('.best-lines button').first();
  await expect(line).toBeVisible();
  await tool(page, 'Pause').click();
  await expect(line).toBeHidden();
  await openTab(page, 'Play');
  await expect(page.locator('.move-list')).toBeHidden();
  await offer(page, 'Resume').click();
  await expect(page.locator('.move-list')).toContainText('h8');
});
