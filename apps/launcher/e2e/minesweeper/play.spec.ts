import { pointAt, samePoint } from '@grid-games/grid-core';
import { cellAt, play } from '@grid-games/minesweeper';
import {
  expect,
  fingers,
  middleOf,
  open,
  PHONE,
  readout,
  startGame,
  status,
  test,
} from '../player.js';
import { cell, firstMove, peek } from './moves.js';

const safeCovered = (game, mines) =>
  Array.from(game.cells, (_, index) => pointAt(game, index)).find(
    (at) => cellAt(game, at) === 'covered' && !mines.some((mine) => samePoint(mine, at)),
  );

test.beforeEach(({ page }) => open(page, 'minesweeper'));

test('is won by opening every safe cell', async ({ page }) => {
  await firstMove(page);
  const { game, mines } = await peek(page);
  for (let now = game; now.status === 'playing';) {
    const at = safeCovered(now, mines);
    await cell(page, at).click();
    now = play(now, { type: 'reveal', at });
  }
  await expect(status(page)).toContainText('Cleared');
  await expect(readout(page, 'Mines left')).toHaveText('0');
});

test('a loss shows the mines and the wrong flags', async ({ page }) => {
  await firstMove(page);
  const { game, mines } = await peek(page);
  await cell(page, safeCovered(game, mines)).click({ button: 'right' });
  await expect(readout(page, 'Mines left')).toHaveText('9');
  await cell(page, mines[0]).click();
  for (const [kind, count] of Object.entries({ exploded: 1, mine: 9, 'wrong-flag': 1 })) {
    await expect(page.locator(`[data-cell=${kind}]`)).toHaveCount(count);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a long press flags, and its release opens nothing', async ({ page }) => {
    await startGame(page, ['Expert']);
    const target = cell(page, { x: 3, y: 2 }, 30);
    const touch = await fingers(page);
    await touch(await middleOf(target));
    await expect(target).toHaveAttribute('data-cell', 'flag');
    await touch();
    await expect(page.locator('[data-cell=covered]')).toHaveCount(479);
  });
});
