/** Files that the page opens, and files that it makes. */
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { PDFDocument } from '@cantoo/pdf-lib';
import { expect } from '@playwright/test';
import { clickOn, clickOnText, countOf, inEachBrowser, reload, textOf, visit } from './page.js';

const PICTURE = new URL('../../src/games/maze/panels/samples/easy.svg', import.meta.url);

/** The bytes of the file that a button saves. They are caught on the way, as downloads need a desktop. */
async function savedBy(page, name) {
  await page.evaluate(() => {
    const addressOf = URL.createObjectURL;
    const blobs = new Map();
    URL.createObjectURL = (blob) => {
      const address = addressOf(blob);
      blobs.set(address, blob);
      return address;
    };
    HTMLAnchorElement.prototype.click = function () {
      const reader = new FileReader();
      reader.onload = () => (window.saved = reader.result);
      reader.readAsDataURL(blobs.get(this.href));
    };
  });
  await clickOnText(page, name);
  await expect.poll(() => page.evaluate(() => 'saved' in window)).toBe(true);
  return Buffer.from((await page.evaluate(() => window.saved)).split(',')[1], 'base64');
}

inEachBrowser((test) => {
  test('reads a picture as a maze', async ({ page }) => {
    await visit(page, '#/maze/files');
    await clickOnText(page, 'Hard sample');
    await expect
      .poll(() => countOf(page, '.maze:has([data-kind=pixels]) [data-paper=light]'))
      .toBe(1);
    await page.press('h');
    await expect.poll(() => textOf(page, '.status p')).toContain('Next:');
    await page.press('n');
  });

  test('opens a picture from a file, and keeps it through a reload', async ({ page }) => {
    await visit(page, '#/maze/files');
    await page.chooseFile('input[type=file]', fileURLToPath(PICTURE));
    await expect.poll(() => countOf(page, '.maze-picture')).toBe(1);
    await reload(page);
    await expect.poll(() => countOf(page, '.maze-picture')).toBe(1);
  });

  test('opens a gomoku record from a file, in the encoding that it names', async ({ page }) => {
    const path = test.info().outputPath('game.sgf');
    await writeFile(path, '(;GM[4]CA[Big5]SZ[15]PB[\xa6\xa8\xa5\x5c];B[hh];W[ii])', 'latin1');
    await visit(page, '#/gomoku/files');
    await page.chooseFile('input[type=file]', path);
    await expect.poll(() => countOf(page, '.board .stone')).toBe(2);
    expect(await textOf(page, '.level')).toContain('成功 (Black)');
  });

  test('makes a book of mazes as a PDF', async ({ page }) => {
    await visit(page, '#/maze/book');
    await expect.poll(() => countOf(page, '.book-page[aria-busy=false]')).toBe(1);
    const bytes = await savedBy(page, 'Save PDF');
    await writeFile(test.info().outputPath('book.pdf'), bytes);
    expect(bytes.toString('latin1', 0, 5)).toBe('%PDF-');
    // A cover, ten pages of two mazes, and their solutions at four to a page.
    expect((await PDFDocument.load(bytes)).getPageCount()).toBe(1 + 10 + 5);
    await expect.poll(() => textOf(page, '.notice')).toContain('The book is ready');
    await clickOn(page, '.notice [aria-label=Close]');
    await expect.poll(() => countOf(page, '.notice')).toBe(0);
  });
});
