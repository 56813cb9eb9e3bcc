import * as gomoku from './gomoku/moves.js';
import * as maze from './maze/moves.js';
import * as minesweeper from './minesweeper/moves.js';
import {
  expect,
  middleOf,
  offer,
  open,
  openTab,
  saveOf,
  sentence,
  settled,
  startGame,
  test,
  tool,
} from './player.js';

/** Each leaves a game under way, with a clock that counts. */
const BEGINNINGS = {
  async maze(page) {
    await open(page, 'maze');
    await maze.firstMove(page);
  },
  async minesweeper(page) {
    await minesweeper.openSeeded(page);
    await minesweeper.firstMove(page);
  },
  async gomoku(page) {
    await open(page, 'gomoku');
    await startGame(page, ['Two players'], { Clock: { label: '5 min + 3 s' } });
    await gomoku.click(page, 'a1');
  },
};

for (const [game, begin] of Object.entries(BEGINNINGS)) {
  test(`a paused ${game} is hidden, and takes no move by key or by a double click`, async ({
    page,
  }) => {
    const cover = page.locator('.pause-cover');
    await page.clock.install();
    await begin(page);
    const { x, y } = await middleOf(page.locator('.board, [data-cell=covered]').last());
    await page.keyboard.press('p');
    await expect(cover).toBeVisible();
    const { entries, elapsed } = await saveOf(page, game);
    await page.reload();
    await expect(offer(page, 'Resume')).toBeVisible();
    await expect(page.locator('.board *, .panel *').filter({ visible: true })).toHaveCount(0);
    for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'f', 'h'])
      await page.keyboard.press(key);
    expect(await saveOf(page, game)).toMatchObject({ entries, elapsed, assisted: false });

    const takesPointer = ({ x, y }) => !!document.elementFromPoint(x + 1, y + 1).closest('.stage');
    expect(await page.evaluate(takesPointer, await page.locator('.stage').boundingBox())).toBe(
      false,
    );

    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    for (let clicks = 0; clicks < 2; clicks++) {
      await page.mouse.click(x, y);
      await page.clock.runFor(150);
    }
    await page.clock.resume();
    await expect(cover).toHaveCount(0);
    await expect(page.locator('.board')).toBeFocused();
    expect(await saveOf(page, game)).toMatchObject({ entries, paused: false });
  });

  test(`Esc closes a hint in ${game}, and only then leaves the tab`, async ({ page }) => {
    await begin(page);
    await openTab(page, 'Study');
    const before = await sentence(page).textContent();
    await page.keyboard.press('h');
    await expect(sentence(page)).not.toContainText(before);
    await page.keyboard.press('Escape');
    await expect(sentence(page)).toContainText(before);
    await expect(page).toHaveURL(/study$/);
    await page.keyboard.press('Escape');
    await expect(page).toHaveURL(new RegExp(`${game}$`));
  });
}

test('a hint ends a pause', async ({ page }) => {
  await BEGINNINGS.maze(page);
  await page.keyboard.press('p');
  await settled(page);
  await tool(page, 'Hint').click();
  await expect(page.locator('.pause-cover')).toHaveCount(0);
  expect(await saveOf(page, 'maze')).toMatchObject({ paused: false, assisted: true });
});
