import { GAMES } from './games.js';
import * as gomoku from './gomoku/moves.js';
import * as maze from './maze/moves.js';
import { expect, open, readout, saveOf, settled, startGame, test, tool } from './player.js';

/** The part of a save that says where a game stands. */
async function standing(page, game) {
  const { setup, entries, cursor } = await saveOf(page, game);
  return { setup, entries, cursor };
}

async function goHome(page) {
  await page.getByRole('link', { name: 'All games' }).click();
  await expect(page.locator('.card')).toHaveCount(3);
}

test('home leads to each game, and Back and Forward work', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Play: Minesweeper' }).click();
  await expect(page).toHaveURL(/#\/minesweeper$/);
  await settled(page);
  await page.goBack();
  await expect(page.locator('.card')).toHaveCount(3);
  await page.goForward();
  await expect(page).toHaveTitle(/^Minesweeper/);
  await page.goto('./#/chess');
  await expect(page.locator('.card')).toHaveCount(3);
});

test('a game that is left as it opens does not take the address back', async ({ page }) => {
  await page.goto('./');
  await expect(page.locator('.card')).toHaveCount(3);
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
  test(`${game} undoes, redoes and restarts`, async ({ page }) => {
    await open(page, game);
    await firstMove(page);
    const played = await standing(page, game);
    await tool(page, 'Undo').click();
    expect((await standing(page, game)).cursor).toBeLessThan(played.cursor);
    await page.keyboard.press('Control+Shift+Z');
    expect(await standing(page, game)).toEqual(played);
    await tool(page, 'Restart').click();
    await expect(tool(page, 'Redo')).toBeDisabled();
    expect((await standing(page, game)).entries).not.toEqual(played.entries);
    await page.getByRole('button', { name: 'Bring it back' }).click();
    expect(await standing(page, game)).toEqual(played);
  });

  test(`${game} resumes after a reload straight after a move, and after a switch`, async ({
    page,
  }) => {
    await open(page, game);
    await firstMove(page);
    await page.reload();
    await expect(tool(page, 'Undo')).toBeEnabled();
    const played = await standing(page, game);
    await goHome(page);
    await page.getByRole('link', { name: /Continue/ }).click();
    await settled(page);
    expect(await standing(page, game)).toEqual(played);
  });

  test(`${game} leaves no listener, timer or worker behind`, async ({ page }) => {
    await page.addInitScript(() => {
      const pending = new Set();
      const { setTimeout: set, clearTimeout: clear } = window;
      window.pendingTimers = pending;
      window.setTimeout = (run, delay) => {
        const timer = set(() => (pending.delete(timer), run()), delay);
        pending.add(timer);
        return timer;
      };
      window.clearTimeout = (timer) => (pending.delete(timer), clear(timer));
    });
    const browser = await page.context().newCDPSession(page);
    const leftovers = async () => {
      const expression =
        '[window, document].flatMap((on) => Object.values(getEventListeners(on)).flat()).length';
      const { result } = await browser.send('Runtime.evaluate', {
        expression,
        includeCommandLineAPI: true,
      });
      return {
        listeners: result.value,
        timers: await page.evaluate(() => window.pendingTimers.size),
        workers: page.workers().length,
      };
    };
    await page.goto('./');
    await expect(page.locator('.card')).toHaveCount(3);
    // Playwright adds listeners of its own the first time that it works on an element.
    await page.locator('body').evaluate(() => {});
    const before = await leftovers();
    await page.locator(`[href="#/${game}"]`).click();
    await settled(page);
    await firstMove(page);
    expect(await leftovers()).not.toEqual(before);
    await goHome(page);
    expect((await leftovers()).timers).toBe(0);
    await expect.poll(leftovers).toEqual(before);
  });

  test(`${game} fits the window, from a phone to a large desktop`, async ({ page }) => {
    await open(page, game);
    for (const [width, height] of [
      [360, 640],
      [844, 390],
      [768, 1024],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      await settled(page);
      await expect(page.locator('.board')).toBeInViewport({ ratio: 1 });
      await expect(tool(page, 'Options')).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
        height,
      );
    }
  });
}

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
  await startGame(page, ['Custom'], { Width: '1e3' });
  await expect(page.getByLabel('Width')).toHaveAccessibleDescription(
    /whole number from \d+ to 100/,
  );
  await startGame(page, [], { Width: 5, Height: 5, Mines: 25 });
  await expect(page.getByLabel('Mines', { exact: true })).toHaveAccessibleDescription(
    /whole number from 1 to/,
  );
  await expect(page.locator('[data-cell]')).toHaveCount(81);
});

const DAMAGE = {
  'cut short': (json) => json.slice(0, -9),
  'of a later version': (json) => json.replace('"version":1', '"version":99'),
  'with a move off the board': (json) => json.replace('"x":7', '"x":70'),
  'with a log that loops': (json) => json.replace('"parent":-1', '"parent":0'),
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`a save ${name} is set aside, and harms no other`, async ({ page }) => {
    await open(page, 'gomoku');
    await gomoku.firstMove(page);
    const damaged = damage(JSON.stringify(await saveOf(page, 'gomoku')));
    await open(page, 'maze');
    await maze.firstMove(page);
    await page.evaluate((json) => localStorage.setItem('grid-games:save:gomoku', json), damaged);
    await open(page, 'gomoku');
    await expect(page.getByRole('alert')).toContainText(
      name.includes('later') ? 'newer version' : 'could not be read',
    );
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(damaged);
    await open(page, 'maze');
    await expect(tool(page, 'Undo')).toBeEnabled();
  });
}

test('play goes on, with a notice, when storage is blocked', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  await open(page, 'gomoku');
  await expect(page.getByRole('alert')).toContainText('not saving');
  await gomoku.firstMove(page);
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
