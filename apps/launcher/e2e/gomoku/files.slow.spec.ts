/** Files as other programs write them. */
import { formatRenLib } from '@grid-games/gomoku';
import { expect, level, open, openTab, savedBy, saveOf, sentence, test } from '../player.js';
import { stones } from './moves.js';

const LIBRARY_NODES = 100_000;
const BRANCHES = 10;

const bytes = (text) => Buffer.from(text, 'latin1');

function pick(page, name, buffer) {
  return page.getByLabel('Open a file').setInputFiles({ name, mimeType: '', buffer });
}

/** A tree with ten answers to each move. Each depth has a row of its own, so no point is taken twice. */
function library() {
  const nodes = [];
  for (let index = 0; index < LIBRARY_NODES; index++) {
    const parent = Math.floor(index / BRANCHES) - 1;
    nodes.push({ parent, move: { x: index % BRANCHES, y: (nodes[parent]?.move.y ?? 0) + 2 } });
  }
  return Buffer.from(formatRenLib({ size: 15, rule: 'renju', nodes }));
}

test.beforeEach(async ({ page }) => {
  await open(page, 'gomoku');
  await openTab(page, 'Files');
});

test('a Latin-1 name does not swallow the size after it', async ({ page }) => {
  await pick(page, 'a.sgf', bytes('(;GM[4]PW[René]SZ[19];B[jj];W[ss])'));
  await expect(stones(page)).toHaveCount(2);
  await expect(level(page)).toContainText(/Ren.*19 × 19/s);
});

test('Big5 is read as its CA says, though a character ends in a backslash', async ({ page }) => {
  await pick(page, 'a.sgf', bytes('(;GM[4]CA[Big5]SZ[15]PB[\xa6\xa8\xa5\x5c];B[hh];W[ii])'));
  await expect(stones(page)).toHaveCount(2);
  await expect(level(page)).toContainText('成功 (Black)');
});

test('a byte-order mark outranks the CA', async ({ page }) => {
  const record = '\uFEFF(;GM[4]CA[UTF-8]SZ[15]PB[五子棋];B[hh];W[ii])';
  await pick(page, 'a.sgf', Buffer.from(record, 'utf16le'));
  await expect(stones(page)).toHaveCount(2);
  await expect(level(page)).toContainText('五子棋 (Black)');
});

test('a pass keeps the colours right, through a reload and back into SGF', async ({ page }) => {
  await pick(page, 'a.sgf', bytes('(;GM[4]SZ[15];B[hh];W[];B[ii])'));
  await expect(stones(page)).toHaveCount(2);
  await page.reload();
  await expect(sentence(page)).toHaveText('Black played i7. White to move.');
  await openTab(page, 'Files');
  expect(String(await savedBy(page, 'SGF'))).toMatch(/B\[hh\][^]*W\[\][^]*B\[ii\]/);
  await page.getByRole('button', { name: '.psq', exact: true }).click();
  await expect(page.getByRole('alert')).toContainText('Only SGF can hold');
});

test('a library of 100,000 nodes opens, and is stepped through', async ({ page }) => {
  test.slow();
  const buffer = library();
  const shows = (count) => expect(stones(page)).toHaveCount(count, { timeout: 60_000 });
  await pick(page, 'a.lib', buffer);
  await shows(5);
  await openTab(page, 'Play');
  await page.keyboard.press('PageUp');
  await shows(4);
  await expect(page.locator('.board .label')).toHaveCount(BRANCHES);
  await page.keyboard.press('Home');
  await shows(0);
  await page.getByRole('button', { name: 'C · c13' }).click();
  await shows(1);
  await page.getByRole('button', { name: 'To the end' }).click();
  await shows(5);
  await page.reload();
  await shows(5);
  await openTab(page, 'Files');
  expect((await savedBy(page, 'RenLib')).equals(buffer)).toBe(true);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a PDF and a PNG are named for what they are, and the game stays', async ({ page }) => {
  const { id } = await saveOf(page, 'gomoku');
  await pick(page, 'a.pdf', bytes('%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj\n<<>>\nendobj\n%%EOF'));
  await expect(page.getByRole('alert')).toHaveText(/^\s*That is a PDF/);
  await pick(page, 'a.png', await savedBy(page, 'PNG'));
  await expect(page.getByRole('alert')).toHaveText(/^\s*That is a picture/);
  expect((await saveOf(page, 'gomoku')).id).toBe(id);
});
