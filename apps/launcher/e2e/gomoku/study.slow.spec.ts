import { parseRecord } from '@grid-games/gomoku';
import {
  expect,
  handOver,
  headline,
  open,
  openTab,
  savedBy,
  saveOf,
  startGame,
  status,
  test,
} from '../player.js';
import { click, stones } from './moves.js';

test.beforeEach(({ page }) => open(page, 'gomoku'));

test('keeps variations and comments through a reload and into SGF', async ({ page }) => {
  await startGame(page, ['Two players']);
  await click(page, 'h8 i9 j10');
  await page.getByRole('button', { name: '1 h8' }).click();
  await click(page, 'g7');
  await openTab(page, 'Study');
  await page.getByRole('textbox', { name: 'Comment' }).fill('<b>new</b> ] idea');
  await page.reload();
  await expect(stones(page)).toHaveCount(2);
  await page.keyboard.press('PageUp');
  await expect(page.locator('.board .label')).toHaveText(['A', 'B']);
  await page.getByRole('button', { name: 'A · i9' }).click();
  await page.getByRole('button', { name: 'To the end' }).click();
  await expect(stones(page)).toHaveCount(3);

  await openTab(page, 'Files');
  const record = parseRecord(String(await savedBy(page, 'SGF')));
  expect(record.moves).toHaveLength(3);
  expect(record.nodes.at(-1)).toMatchObject({ parent: 0, comment: '<b>new</b> ] idea' });
  expect(String(await savedBy(page, 'Move list'))).toBe('h8 i9 j10');
  expect(parseRecord(String(await savedBy(page, '.psq'))).moves).toEqual(record.moves);
  expect(String(await savedBy(page, 'PNG'))).toMatch(/^.PNG/);
});

test('looking back through a game changes nothing of it', async ({ page }) => {
  await startGame(page, ['Two players']);
  await click(page, 'd4 a1 e5 a2 f6 a3 g7 a4 h8');
  const won = await saveOf(page, 'gomoku');
  await page.keyboard.press('PageUp');
  await expect(stones(page)).toHaveCount(8);
  expect(await saveOf(page, 'gomoku')).toEqual(won);
  await page.getByRole('button', { name: 'Back to game' }).click();
  await expect(headline(page)).toHaveText('Black wins');
});

test('opens a record by paste, by drop and by file', async ({ page }) => {
  await handOver(page, 'paste', '1. H8, I9');
  await expect(stones(page)).toHaveCount(2);
  await handOver(
    page,
    'drop',
    'Piskvorky 20x20, 11:11, 0\r\n10,10,61000\r\n11,11,0\r\n20,20,0\r\n',
  );
  await expect(status(page)).toContainText('Black played t1');

  await openTab(page, 'Files');
  // The comment is 五子棋 in GB18030.
  const buffer = Buffer.from(
    '(;GM[4]SZ[15]CA[GB18030];B[hh]C[\xce\xe5\xd7\xd3\xc6\xe5])',
    'latin1',
  );
  await page.getByLabel('Open a file').setInputFiles({ name: 'a.sgf', mimeType: '', buffer });
  await expect(stones(page)).toHaveCount(1);
  await openTab(page, 'Study');
  await expect(page.getByRole('textbox', { name: 'Comment' })).toHaveValue('五子棋');
});

test('offers each game of a collection', async ({ page }) => {
  await handOver(page, 'paste', '(;SZ[15];B[hh])(;SZ[9]PB[<i>b</i>];B[ee];W[ff])');
  await page
    .getByLabel('Game', { exact: true })
    .selectOption({ label: '2. <i>b</i> (Black) – ? (White)' });
  await expect(stones(page)).toHaveCount(2);
});

test('an illegal move is reported by number, and the game stays', async ({ page }) => {
  await startGame(page, ['Two players']);
  await click(page, 'c3');
  await handOver(page, 'paste', 'h8 i9 h8');
  await expect(page.getByRole('alert')).toContainText('Move 3: h8 is already taken.');
  await handOver(page, 'paste', 'h8 z9');
  await expect(page.getByRole('alert')).toContainText('Move 2: z9 is not on the board.');
  await expect(status(page)).toContainText('Black played c3');
});
