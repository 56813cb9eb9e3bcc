/** Plays each game to its end, and sets the gomoku engine to work. */
import { formatPoint } from '@grid-games/gomoku';
import { bestMove, positionOf } from '@grid-games/minesweeper';
import { expect } from '@playwright/test';
import { keysToExit } from '../maze/moves.js';
import { peek } from '../minesweeper/moves.js';
import { saveOf } from '../player.js';
import {
  boxOf,
  clickOn,
  clickOnText,
  countOf,
  inEachBrowser,
  placeStone,
  textOf,
  visit,
} from './page.js';

const PLAYS = {
  async maze(page) {
    for (const key of await keysToExit(page)) await page.press(key);
  },

  async minesweeper(page) {
    const cell = ({ x, y }) => `#cell-${x}-${y}`;
    await clickOn(page, cell({ x: 4, y: 4 }));
    await expect.poll(() => countOf(page, '[data-cell="0"]')).toBeGreaterThan(0);
    const { mines } = await peek(page);
    let { game } = await peek(page);
    if (page.rightClick) {
      await clickOn(page, cell(mines[0]), page.rightClick);
      await expect.poll(() => countOf(page, '[data-cell="flag"]')).toBe(1);
    }
    while (game.status === 'playing') {
      const next = cell(bestMove(positionOf(game)).at);
      await clickOn(page, next);
      await expect.poll(() => countOf(page, `${next}[data-cell="covered"]`)).toBe(0);
      ({ game } = await peek(page));
    }
    expect(game.status).toBe('won');
  },

  /** Plays along the edge, and so loses to the computer. */
  async gomoku(page) {
    const edge = [...'acegikmo'].flatMap((column) => [`${column}1`, `${column}15`]);
    for (;;) {
      await expect.poll(() => textOf(page, '.status')).toMatch(/Your move|You lose/);
      const { entries, phase } = await saveOf(page, 'gomoku');
      if (phase === 'over') return;
      const taken = entries.map(({ move }) => formatPoint(move.move, 15));
      await placeStone(
        page,
        edge.find((name) => !taken.includes(name)),
      );
      await expect.poll(() => countOf(page, '.board .stone')).toBe(taken.length + 2);
    }
  },
};

inEachBrowser((test) => {
  test('shows home', async ({ page }) => {
    await visit(page);
    expect(await countOf(page, '.card svg')).toBeGreaterThanOrEqual(3);
  });

  for (const [game, play] of Object.entries(PLAYS)) {
    test(`plays ${game} to its end, and opens its link`, async ({ page }) => {
      // Beginner might overlook a win for longer than the edge lasts.
      await visit(page, `#/${game}${game === 'gomoku' ? '/level/3' : ''}`);
      await play(page);
      await expect.poll(async () => (await saveOf(page, game)).phase).toBe('over');
      const { id, entries } = await saveOf(page, game);
      await clickOn(page, '[aria-label="Share"]');
      const link = 'dialog textarea[aria-label="This game, with its moves"]';
      await expect.poll(() => countOf(page, link)).toBe(1);
      await page.evaluate((query) => {
        location.href = document.querySelector(query).value;
      }, link);
      await expect.poll(async () => (await saveOf(page, game)).id).not.toBe(id);
      expect((await saveOf(page, game)).entries).toEqual(entries);
    });
  }

  test('gets a reply from the strongest level, and lines from analysis', async ({ page }) => {
    await visit(page, '#/gomoku/level/6');
    for (const [turn, name] of ['h8', 'a1'].entries()) {
      await placeStone(page, name);
      await expect.poll(() => countOf(page, '.board .stone')).toBe(2 * turn + 2);
    }
    await clickOn(page, '.tabs a[href$=study]');
    await clickOnText(page, 'Live analysis');
    await expect.poll(() => countOf(page, '.board .candidate')).toBe(3);
    expect(await textOf(page, '.best-lines button')).toMatch(/[a-o]\d+/);
    for (const text of ['.board .lines text', '.board .candidate text'])
      expect((await boxOf(page, text)).width).toBeGreaterThan(0);
  });
});
