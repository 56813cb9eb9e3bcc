import { GAMES } from './games.js';
import * as gomoku from './gomoku/moves.js';
import * as maze from './maze/moves.js';
import {
  expect,
  goHome,
  more,
  open,
  openSetup,
  readout,
  saveOf,
  settled,
  submitSetup,
  test,
  tool,
  withinOneFrame,
} from './player.js';

/** The part of a save that says where a game stands. */
async function standing(page, game) {
  const { setup, entries, cursor } = await saveOf(page, game);
  return { setup, entries, cursor };
}

test('home leads to each game, and Back and Forward work', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Play: Minesweeper' }).click();
  await expect(page).toHaveURL(/#\/minesweeper$/);
  await settled(page);
  await page.goBack();
  await expect(page.locator('.cards')).toBeVisible();
  await page.goForward();
  await expect(page).toHaveTitle(/^Minesweeper/);
  await page.goto('./#/chess');
  await expect(page.locator('.cards')).toBeVisible();
});

test('a game that is left as it opens does not take the address back', async ({ page }) => {
  await page.goto('./');
  await expect(page.locator('.cards')).toBeVisible();
  await page.evaluate(() => {
    // The moment that the game's screen is put up, before the game is on it.
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      location.hash = '#/maze';
    });
    watcher.observe(document.body, { childList: true });
    location.hash = '#/gomoku';
  });
  await expect(page).toHaveTitle(/^Maze/);
});

for (const [game, { firstMove }] of Object.entries(GAMES)) {
  test(`${game} undoes, redoes, restarts and resumes`, async ({ page }) => {
    await open(page, game);
    await firstMove(page);
    // Straight after the move, before it is due to be saved.
    await page.reload();
    await expect(tool(page, 'Undo')).toBeEnabled();
    const played = await standing(page, game);
    await tool(page, 'Undo').click();
    expect((await standing(page, game)).cursor).toBeLessThan(played.cursor);
    await page.keyboard.press('Control+Shift+Z');
    expect(await standing(page, game)).toEqual(played);
    await more(page, 'Restart');
    // It has Undo's place only while there is nothing to undo or redo.
    await expect(tool(page, 'Last game')).toBeVisible();
    expect((await standing(page, game)).entries).not.toEqual(played.entries);
    await tool(page, 'Last game').click();
    await expect.poll(() => standing(page, game)).toEqual(played);
    await goHome(page);
    await page.getByRole('link', { name: game === 'bowling' ? /bowling/ : /Continue/ }).click();
    await settled(page);
    expect(await standing(page, game)).toEqual(played);
  });
}

test('a button that is still drawn, but no longer offered, does nothing', async ({ page }) => {
  await open(page, 'bowling');
  await GAMES.bowling.firstMove(page);
  await withinOneFrame(page, async () => {
    await page.keyboard.press('Control+z');
    await tool(page, 'Replay').click();
  });
  await expect(tool(page, 'Replay')).toBeHidden();
});

test('the clock does not run while a game is away', async ({ page }) => {
  await page.clock.install();
  await open(page, 'maze');
  await maze.firstMove(page);
  await page.clock.fastForward('02:00');
  await goHome(page);
  await page.clock.fastForward('30:00');
  await page.goBack();
  await expect(readout(page, 'Time')).toHaveText(/^\s*2:\d\d/);
});

test('an impossible number gets a sentence beside its field', async ({ page }) => {
  await open(page, 'minesweeper');
  await openSetup(page);
  await submitSetup(page, [], { Level: { label: 'Custom' }, Width: '1e3' });
  await expect(page.getByLabel('Width')).toHaveAccessibleDescription(
    /whole number from \d+ to 100/,
  );
  await submitSetup(page, [], { Width: 5, Height: 5, Mines: 25 });
  await expect(page.getByLabel('Mines', { exact: true })).toHaveAccessibleDescription(
    /whole number from 1 to/,
  );
  await expect(page.locator('[data-cell]')).toHaveCount(81);
});

test('a damaged save is set aside with a notice, and harms no other', async ({ page }) => {
  await open(page, 'maze');
  await maze.firstMove(page);
  await page.evaluate(() => localStorage.setItem('grid-games:save:gomoku', '{"cut'));
  await open(page, 'gomoku');
  await expect(page.getByRole('alert')).toContainText('could not be read');
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"cut');
  await open(page, 'maze');
  await expect(tool(page, 'Undo')).toBeEnabled();
});

test('play goes on, with a notice, when storage is blocked', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
  });
  await open(page, 'gomoku');
  await gomoku.firstMove(page);
  await expect(page.getByRole('alert')).toContainText('not saving');
  await open(page, 'maze');
  await open(page, 'gomoku');
  await expect(gomoku.stones(page)).toHaveCount(2);
});

test('the theme can be switched, and is remembered', async ({ page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.goto('./');
  const light = await background();
  await page.getByRole('button', { name: 'Dark theme' }).click();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Dark theme' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  expect(await background()).not.toBe(light);
});
