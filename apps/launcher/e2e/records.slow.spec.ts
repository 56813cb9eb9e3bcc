/** What the page records and keeps. `shell/game/records.test.ts` has the same as a model. */
import * as gomoku from './gomoku/moves.js';
import * as mines from './minesweeper/moves.js';
import {
  expect,
  goHome,
  handOver,
  more,
  offer,
  open,
  openDialog,
  openTab,
  savedBy,
  saveOf,
  settled,
  startGame,
  startLevel,
  status,
  test,
  tool,
} from './player.js';

const FIVE = 'a1 a2 b1 b2 c1 c2 d1 d2 e1';
const rows = (page) => page.locator('.past-games li');

test('a row names its game and its first ending, and the chart keeps clear of the rows', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await open(page, 'gomoku');
  // A chart needs a win.
  const win = {
    id: 'won',
    at: 1,
    category: 'freestyle:15:3',
    won: true,
    time: 9000,
    assisted: false,
  };
  await page.evaluate(
    (text) => localStorage.setItem('grid-games:scores:gomoku', text),
    JSON.stringify({ version: 1, scores: [win] }),
  );
  await startLevel(page, 'Steady');
  await gomoku.firstMove(page);
  await more(page, 'Resign as Black');
  await tool(page, 'Undo').click();
  await startGame(page, ['Two players']);
  for (let game = 0; game < 4; game++) {
    await gomoku.click(page, FIVE);
    await tool(page, 'Undo').click();
    await tool(page, 'New').click();
    await expect(gomoku.stones(page)).toHaveCount(0);
    await settled(page);
  }
  await openDialog(page, 'History');
  await expect(rows(page).first()).toContainText(/Black won\s*Two players.*Freestyle/);
  await expect(rows(page).last()).toContainText(/Lost\s*Steady.*As Black/);
  const [chart, list] = [
    await page.locator('.chart').boundingBox(),
    await rows(page).first().boundingBox(),
  ];
  expect(chart.y + chart.height).toBeLessThan(list.y);
});

test('help in one tab is help in the other', async ({ page, context }) => {
  await mines.openSeeded(page);
  await mines.firstMove(page);
  await saveOf(page, 'minesweeper');
  const other = await context.newPage();
  await open(other, 'minesweeper');
  await tool(other, 'Hint').click();
  await expect(status(page)).toContainText(/with help/i);
  await other.close();
  expect(await saveOf(page, 'minesweeper')).toMatchObject({ assisted: true });
});

test('a retried daily challenge is shared after midnight, and home moves on', async ({ page }) => {
  await page.clock.install({ time: new Date('2026-12-25T23:50') });
  await page.goto('./#/minesweeper/daily');
  await mines.shows(page, { x: 7, y: 7 }, '0');
  await mines.cell(page, (await mines.peek(page)).mines[0]).click();
  await offer(page, 'Play again').click();
  await expect(status(page)).toContainText(/with help/i);
  await mines.win(page);
  await tool(page, 'New').click();
  await openTab(page, 'Daily');
  await page.getByRole('link', { name: 'See today’s' }).click();
  await expect(status(page)).toContainText('Cleared');
  await page.clock.setSystemTime(new Date('2026-12-26T00:01'));
  await mines.button(page, 'Share the result').click();
  const shared = await page.getByLabel('Your result').inputValue();
  expect.soft(shared).toMatch(/2026-12-25\n★☆☆ .*with help/);
  await page.keyboard.press('Escape');
  await page.clock.setSystemTime(new Date('2026-12-25T23:59'));
  await goHome(page);
  const link = page.getByRole('link', { name: /Daily challenge: Minesweeper/ });
  await expect(link).toHaveAccessibleName(/\. Solved/);
  await page.clock.fastForward('05:00');
  await expect(link).toHaveAccessibleName(/Not solved yet/);
  await expect(page.locator('footer')).toContainText('may clear your games');
});

test('Undo on the analysis board takes back an edit, and a digit goes to the clicked cell', async ({
  page,
}) => {
  await mines.openSeeded(page);
  await mines.firstMove(page);
  await openTab(page, 'Study');
  await mines.button(page, 'Open').click();
  await expect(mines.button(page, 'Clear')).toBeVisible();
  await settled(page);
  const at = { x: 1, y: 1 };
  await mines.cell(page, at).click();
  await page.keyboard.press('3');
  await mines.shows(page, at, '3');
  await mines.button(page, 'Clear').click();
  await tool(page, 'Undo').click();
  await mines.shows(page, at, '3');
  expect(await saveOf(page, 'minesweeper')).toMatchObject({ assisted: false, cursor: 0 });
});

test('a file of many games keeps its list and its comments, and is saved whole', async ({
  page,
}) => {
  await open(page, 'gomoku');
  await startGame(page, ['Renju']);
  // The second game's last black stone makes two open threes, which renju forbids.
  const second = '(;SZ[15];B[fh];W[aa];B[gh];W[ac];B[hg];W[ae];B[hf];W[ag];B[hh];W[ai])';
  await handOver(page, 'paste', `(;SZ[15]PB[b]RE[W+T];B[hh];W[ii])${second}`);
  await expect(status(page)).toHaveText('White wins on time.');
  await openTab(page, 'Study');
  await page.getByLabel('Comment', { exact: true }).fill('Too slow');
  await openTab(page, 'Files');
  await page.getByLabel('Game', { exact: true }).selectOption('1');
  await expect(gomoku.stones(page)).toHaveCount(10);
  await page.reload();
  await settled(page);
  await openTab(page, 'Files');
  await expect(page.getByLabel('Game', { exact: true })).toHaveValue('1');
  expect(String(await savedBy(page, 'SGF'))).toMatch(/W\+T[^]*Too slow[^]*W\[ai\]/);
  await page.getByLabel('Game', { exact: true }).selectOption('0');
  await openTab(page, 'Study');
  await expect(page.getByLabel('Comment', { exact: true })).toHaveValue('Too slow');
});

test('Space pauses a show, whatever button began it', async ({ page }) => {
  await open(page, 'maze');
  await openTab(page, 'Study');
  await page.locator('.maze-pair button').click();
  await expect(tool(page, 'Pause')).toBeVisible();
  await page.keyboard.press(' ');
  await expect(tool(page, 'Play')).toBeVisible();
});

test('the focus passes by what a panel covers, and Esc belongs to an input method', async ({
  page,
}) => {
  await page.setViewportSize({ width: 780, height: 360 });
  await open(page, 'maze');
  await openTab(page, 'Files');
  await expect(page.locator('.tools')).toBeHidden();
  await page
    .getByLabel('Or type a maze')
    .dispatchEvent('keydown', { key: 'Escape', isComposing: true });
  await settled(page);
  await expect(page.getByLabel('Or type a maze')).toBeVisible();
});
