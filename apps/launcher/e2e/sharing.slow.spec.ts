import * as gomoku from './gomoku/moves.js';
import * as maze from './maze/moves.js';
import {
  closeDialog,
  expect,
  handOver,
  headline,
  offer,
  open,
  openDialog,
  savedBy,
  saveOf,
  settled,
  startGame,
  status,
  test,
  tool,
  visitAsStranger,
} from './player.js';

async function linkOf(page, label) {
  await openDialog(page, 'Share');
  const link = await page.getByLabel(label, { exact: true }).inputValue();
  await closeDialog(page);
  return link;
}

test('two people play gomoku by links, and a link destroys no game', async ({ page, browser }) => {
  await open(page, 'gomoku');
  await startGame(page, ['Two players']);
  await gomoku.click(page, 'h8');
  const friend = await visitAsStranger(
    browser,
    `${await linkOf(page, 'This game, with its moves')}).`,
  );
  await settled(friend);
  await gomoku.click(friend, 'i9');
  const answer = await linkOf(friend, 'This game, with its moves');
  await friend.reload();
  await expect(gomoku.stones(friend)).toHaveCount(2);

  await gomoku.click(page, 'a1 a2 a3');
  await page.goto(answer);
  await expect(status(page)).toContainText('White played i9');
  await page.reload();
  await settled(page);
  await openDialog(page, 'History');
  await expect(page.locator('.past-games li')).toHaveCount(2);
  await page.locator('.past-games button').last().click();
  await expect(gomoku.stones(page)).toHaveCount(4);

  await page.goto(answer.slice(0, -12));
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
  await expect(gomoku.stones(page)).toHaveCount(4);
});

test('a challenge is the same board with no moves', async ({ page, browser }) => {
  await open(page, 'maze');
  await maze.firstMove(page);
  const friend = await visitAsStranger(browser, await linkOf(page, 'This board, as a challenge'));
  await settled(friend);
  expect(await saveOf(friend, 'maze')).toMatchObject({
    setup: (await saveOf(page, 'maze')).setup,
    entries: [],
  });
});

test('a shared win is not the win of whoever opens it', async ({ page, browser }) => {
  await open(page, 'maze');
  await maze.win(page);
  const friend = await visitAsStranger(browser, await linkOf(page, 'This game, with its moves'));
  await expect(headline(friend)).toHaveText('A shared game');
  await expect(friend.locator('.status')).toContainText('Won. Undo and Redo');
  await openDialog(friend, 'Share');
  await expect(friend.getByLabel('This board, as a challenge', { exact: true })).toBeVisible();
  await expect(friend.getByLabel('Your result')).toHaveCount(0);
  await saveOf(friend, 'maze');
  await friend.reload();
  await offer(friend, 'Play it yourself').click();
  await expect.poll(() => saveOf(friend, 'maze')).toMatchObject({ entries: [] });
  await maze.win(friend);
  await expect(headline(friend)).toHaveText('You made it');
});

test('a game too big for a link goes as a file', async ({ page, browser, baseURL }) => {
  await open(page, 'gomoku');
  const essay = Array.from({ length: 6000 }, (_, index) =>
    Math.sin(index).toString(36).slice(3, 8),
  ).join(' ');
  await handOver(page, 'paste', `(;SZ[15];B[hh]C[${essay}];W[ii])`);
  await expect(gomoku.stones(page)).toHaveCount(2);
  await openDialog(page, 'Share');
  const file = String(await savedBy(page, 'Save as a file'));
  const friend = await visitAsStranger(browser, baseURL);
  await expect(friend.locator('.cards')).toBeVisible();
  await handOver(friend, 'drop', file);
  await expect(gomoku.stones(friend)).toHaveCount(2);
});

test('the daily challenge is the same for all, and builds a streak', async ({
  page,
  browser,
  baseURL,
}) => {
  const solve = async (day) => {
    await page.clock.setFixedTime(new Date(`${day}T12:00`));
    await page.goto('./');
    await page.getByRole('link', { name: 'Daily challenge: Maze' }).click();
    await settled(page);
    for (const key of await maze.keysToExit(page)) await page.keyboard.press(key);
    return (await saveOf(page, 'maze')).setup;
  };
  const [first, second] = [await solve('2027-02-28'), await solve('2027-03-01')];
  expect(first).not.toEqual(second);
  await page.getByRole('button', { name: 'Share the result' }).click();
  await expect(page.getByLabel('Your result')).toHaveValue(
    /2027-03-01\n★★. \d.* · Par .*\n2 days in a row\n.*#\/maze\/daily\/2027-03-01$/,
  );

  const friend = await visitAsStranger(browser, 'about:blank');
  await friend.clock.setFixedTime(new Date('2027-03-01T00:01'));
  await friend.goto(`${baseURL}#/maze/daily`);
  await settled(friend);
  expect((await saveOf(friend, 'maze')).setup).toEqual(second);
});

test('a backup merges into another profile, twice over, and overwrites nothing', async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, 'maze');
  for (const key of await maze.keysToExit(page)) await page.keyboard.press(key);
  await tool(page, 'New').click();
  await maze.firstMove(page);
  await page.goto('./#/');
  const buffer = await savedBy(page, 'Save a backup');

  const other = await visitAsStranger(browser, `${baseURL}#/maze`);
  await settled(other);
  await maze.firstMove(other);
  const { id } = await saveOf(other, 'maze');
  await other.goto(`${baseURL}#/`);
  for (const content of [buffer, buffer.subarray(0, -5), buffer]) {
    await other
      .getByLabel('Merge a backup')
      .setInputFiles({ name: 'a.json', mimeType: '', buffer: content });
    await expect(other.getByRole('alert')).toContainText(
      content === buffer ? 'was merged' : 'Nothing was changed',
    );
  }
  await other.getByRole('link', { name: 'Continue: Maze' }).click();
  await settled(other);
  expect((await saveOf(other, 'maze')).id).toBe(id);
  await openDialog(other, 'History');
  await expect(other.locator('.past-games strong')).toHaveText(['Unfinished', 'Unfinished', 'Won']);
  await expect(other.locator('.standing')).toContainText(/Played\s*1/);
  await expect(other.locator('.chart circle')).toHaveCount(1);
});

test("two tabs keep each other's games", async ({ page, context }) => {
  await open(page, 'gomoku');
  await startGame(page, ['Two players']);
  await gomoku.click(page, 'h8');
  await saveOf(page, 'gomoku');
  const tab = await context.newPage();
  await open(tab, 'gomoku');
  // Each tab has its own copy of the storage, which hears of another's write a moment later.
  const passOn = async (from, to) => {
    const { entries } = await saveOf(from, 'gomoku');
    const seen = () => JSON.parse(localStorage.getItem('grid-games:save:gomoku'))?.entries;
    await expect.poll(() => to.evaluate(seen)).toEqual(entries);
  };
  await gomoku.click(tab, 'a1');
  await passOn(tab, page);

  // Coming back, the first tab takes up the move that was made in the second.
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(gomoku.stones(page)).toHaveCount(2);
  await settled(page);
  await gomoku.click(page, 'c3');
  await passOn(page, tab);
  await gomoku.click(tab, 'n14 n13');
  await passOn(tab, page);
  await page.reload();
  await expect(status(page)).toContainText('played c3');
  await tab.reload();
  await expect(status(tab)).toContainText('played n13');
  await openDialog(tab, 'History');
  await expect(tab.locator('.past-games li')).toHaveCount(2);
});

test('help opens on ?, takes the keys, and gives the focus back', async ({ page }) => {
  await open(page, 'maze');
  await tool(page, 'More').focus();
  await page.keyboard.press('?');
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();
  await maze.firstMove(page);
  await page.keyboard.press('Escape');
  await expect(tool(page, 'More')).toBeFocused();
  expect((await saveOf(page, 'maze')).entries).toEqual([]);
});
