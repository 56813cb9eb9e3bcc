/** Games that outlive the page: in storage, and in links. */
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { keysToExit } from '../maze/moves.js';
import { saveOf } from '../player.js';
import { clickOn, countOf, inEachBrowser, placeStone, reload, textOf, visit } from './page.js';

const LINKS = JSON.parse(readFileSync(new URL('../fixtures/1/links.json', import.meta.url)));

/** Each begins a game, and gives a way to read from the page how far it has come. */
const BEGINNINGS = {
  async maze(page) {
    for (const key of (await keysToExit(page)).slice(0, 3)) await page.press(key);
    await expect.poll(() => textOf(page, '[aria-label=Steps] b')).toBe('3');
    return () => textOf(page, '[aria-label=Steps] b');
  },

  async minesweeper(page) {
    await clickOn(page, '#cell-4-4');
    await expect.poll(() => countOf(page, '[data-cell="0"]')).toBeGreaterThan(0);
    return () => countOf(page, '[data-cell=covered]');
  },

  async gomoku(page) {
    await placeStone(page, 'h8');
    await expect.poll(() => countOf(page, '.board .stone')).toBe(2);
    return () => countOf(page, '.board .stone');
  },
};

inEachBrowser((test) => {
  for (const [game, begin] of Object.entries(BEGINNINGS)) {
    test(`resumes ${game} after a reload`, async ({ page }) => {
      await visit(page, `#/${game}`);
      const progress = await begin(page);
      const before = await progress();
      await reload(page);
      expect(await progress()).toBe(before);
    });
  }

  test('opens links afresh, and archives the game that one replaces', async ({ page }) => {
    await visit(page, '#/gomoku/new');
    await BEGINNINGS.gomoku(page);
    const { id } = await saveOf(page, 'gomoku');
    for (const { address, opens } of LINKS) {
      await visit(page, address);
      expect(await saveOf(page, opens.game)).toMatchObject(opens);
    }
    const keys = () => page.evaluate(() => Object.keys(localStorage).join());
    await expect.poll(keys).not.toContain(':shelf:');
    await visit(page, `#/gomoku/game/${id}`);
    expect((await saveOf(page, 'gomoku')).id).toBe(id);
    expect(await countOf(page, '.board .stone')).toBe(2);
  });
});
