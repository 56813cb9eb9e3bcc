import { inflateSync } from 'node:zlib';
import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { difficultyOf, generateShapedMaze } from '@grid-games/maze/shapes';
import { expect, open, openTab, savedBy, test, withinOneFrame } from '../player.js';

const preview = (page) => page.locator('.book-page[aria-busy="false"]');
const menu = (page, name) => page.getByRole('combobox', { name });
const saveBook = async (page) => PDFDocument.load(await savedBy(page, 'Save PDF'));

async function openBook(page) {
  await open(page, 'maze');
  await openTab(page, 'Book');
  await preview(page).waitFor();
}

/** The set-ups in the links that lie over a book's QR codes. */
const setupsIn = (book) =>
  book.getPages().flatMap(({ node }) =>
    node
      .Annots()
      .asArray()
      .map((link) => {
        const address = book.context
          .lookup(link)
          .get(PDFName.of('A'))
          .get(PDFName.of('URI'))
          .decodeText();
        const [, code] = /#\/maze\/link\/1(.+)z$/.exec(address);
        return JSON.parse(String(inflateSync(Buffer.from(code, 'base64url'))))[0];
      }),
  );

test('a book has its title, its paper, rising difficulty and a link for each maze', async ({
  page,
}) => {
  await openBook(page);
  await page.getByLabel('Title').fill('小明的迷宫书');
  await menu(page, 'Maze pages').selectOption('2');
  await page.getByRole('radio', { name: '4', exact: true }).check();
  await page.getByRole('radio', { name: 'A4' }).check();
  await page.getByRole('checkbox', { name: 'Weave' }).uncheck();
  await page.getByRole('switch', { name: 'QR codes' }).check();
  await expect(page.getByText('Page 1 of 4')).toBeVisible();

  const book = await saveBook(page);
  expect(book.getTitle()).toBe('小明的迷宫书');
  expect(book.getPageCount()).toBe(5);
  expect(book.getPage(0).getSize()).toEqual({ width: 595.28, height: 841.89 });
  const setups = setupsIn(book);
  expect(new Set(setups.map(({ shape }) => shape)).size).toBe(4);
  const scores = setups.map(
    (setup) => difficultyOf(generateShapedMaze({ ...setup, mask: setup.outline })).score,
  );
  expect(scores).toHaveLength(8);
  expect(scores).toEqual(scores.toSorted((first, second) => first - second));

  await page.reload();
  await expect(page.getByLabel('Title')).toHaveValue('小明的迷宫书');
});

test('a choice builds on the one before it, though that is not drawn yet', async ({ page }) => {
  const shape = (name) => page.getByRole('checkbox', { name });
  await openBook(page);
  await withinOneFrame(page, async () => {
    await page.locator('#book-easiest').selectOption('beginner');
    await page.locator('#book-hardest').selectOption('medium');
    for (const name of ['Weave', 'Circle']) await shape(name).click();
  });
  await expect(page.locator('#book-easiest')).toHaveValue('beginner');
  await expect(page.locator('#book-hardest')).toHaveValue('medium');
  for (const name of ['Weave', 'Circle']) await expect(shape(name)).not.toBeChecked();
});

test('a book can be cancelled, and a local page leaves the codes out of the next', async ({
  page,
}) => {
  const saved = [];
  page.on('download', (file) => saved.push(file.suggestedFilename()));
  await openBook(page);
  await expect(page.getByText('a phone could not open its QR codes')).toBeVisible();
  await menu(page, 'Maze pages').selectOption('50');
  await page.getByRole('radio', { name: '6', exact: true }).check();
  await menu(page, 'Hardest').selectOption('Expert');
  await expect(page.getByText('too fine for a pencil')).toBeVisible();
  await page.getByRole('button', { name: 'Save PDF' }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();

  await page.getByLabel('Title').fill('Small');
  await menu(page, 'Maze pages').selectOption('1');
  await menu(page, 'Hardest').selectOption('Beginner');
  await expect(menu(page, 'Easiest')).toHaveValue('beginner');
  for (const name of ['Cover', 'Solutions']) await page.getByRole('switch', { name }).uncheck();
  const book = await saveBook(page);
  expect(book.getPageCount()).toBe(1);
  expect(setupsIn(book)).toEqual([]);
  expect(saved).toEqual(['Small.pdf']);
});

test('playing loads nothing of the book', async ({ page }) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  const ofBook = () => loaded.filter((address) => address.includes('/assets/book'));
  await open(page, 'maze');
  expect(ofBook()).toEqual([]);
  await openTab(page, 'Book');
  await preview(page).waitFor();
  expect(ofBook()).not.toEqual([]);
});

test('the single file makes a book', async ({ page }) => {
  await page.goto(new URL('../../dist/grid-games.html#/maze/book', import.meta.url).href);
  await menu(page, 'Maze pages').selectOption('1');
  expect((await saveBook(page)).getPageCount()).toBe(3);
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a book is made though its tab was never opened', async ({ page, context }) => {
    await open(page, 'maze');
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await context.setOffline(true);
    await openTab(page, 'Book');
    await menu(page, 'Maze pages').selectOption('1');
    expect((await saveBook(page)).getPageCount()).toBe(3);
  });
});
