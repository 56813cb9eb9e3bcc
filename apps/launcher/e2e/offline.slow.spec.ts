import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { GAMES } from './games.js';
import * as gomoku from './gomoku/moves.js';
import { expect, settled, test, tool } from './player.js';

const BUILD = new URL('../dist/', import.meta.url);
const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css' };

test.use({ serviceWorkers: 'allow' });

/** A static host of the test's own, which can put out a new release or go away. */
async function startHost() {
  let release = 1;
  let withdrawn = [];
  const server = createServer(async (request, response) => {
    const name = request.url.replace(/^\/deep\/folder\/|\?.*/g, '') || 'index.html';
    const file = await readFile(new URL(name, BUILD)).catch(() => undefined);
    const body = withdrawn.includes(name) ? undefined : file;
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[name.split('.').at(-1)] ?? '',
      'cache-control': 'no-store',
    });
    const unlist = (script, url) => script.replace(`{url:"${url}",revision:null},`, '');
    response.end(name === 'sw.js' ? withdrawn.reduce(unlist, `${body}\n// ${release}`) : body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    address: `http://127.0.0.1:${server.address().port}/deep/folder/`,
    release(without = []) {
      release++;
      withdrawn = without;
    },
    stop: () => server.close().closeAllConnections(),
  };
}

const isCovered = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

async function playEachGame(page, address) {
  for (const [game, { firstMove }] of Object.entries(GAMES)) {
    await page.goto(`${address}#/${game}`);
    await page.reload();
    await settled(page);
    await firstMove(page);
    await expect(tool(page, 'Undo')).toBeEnabled();
  }
}

test('after one visit to a sub-path, every game plays offline, the computer included', async ({
  page,
  context,
}) => {
  const host = await startHost();
  const origins = new Set();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto(host.address);
  await isCovered(page);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  // A test's profile is private, which alone rules out installing.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  host.stop();
  await playEachGame(page, host.address);
  expect([...origins]).toEqual([new URL(host.address).origin]);
  await expect(page.locator('meta[http-equiv]')).toHaveAttribute('content', /^default-src 'none'/);
});

test('an update waits for the player, and keeps the game', async ({ page }) => {
  const host = await startHost();
  await page.goto(`${host.address}#/gomoku`);
  await isCovered(page);
  host.release();
  await page.reload();
  await settled(page);
  await expect(page.getByRole('alert')).toContainText('new version');
  await gomoku.firstMove(page);
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Update' }).click(),
  ]);
  await expect(gomoku.stones(page)).toHaveCount(2);
  await expect(page.getByRole('alert')).toHaveCount(0);
  host.stop();
});

test('Update reloads a tab on its first visit, and no other tab', async ({ page, context }) => {
  const host = await startHost();
  await page.goto(host.address);
  await isCovered(page);
  const other = await context.newPage();
  await other.goto(host.address);
  await other.evaluate(() => (window.isSameVisit = true));
  host.release();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Update' }).click(),
  ]);
  expect(await other.evaluate(() => window.isSameVisit)).toBe(true);
  await Promise.all([
    other.waitForEvent('load'),
    other.getByRole('button', { name: 'Update' }).click(),
  ]);
  host.stop();
});

test('a tab that has not updated keeps its files, which go once it is closed', async ({
  page,
  context,
}) => {
  const host = await startHost();
  await page.goto(host.address);
  await isCovered(page);
  const other = await context.newPage();
  await other.goto(host.address);
  const assets = (await readdir(new URL('assets', BUILD))).map((name) => `assets/${name}`);
  const withdrawn = assets.filter((name) => /gomoku|engine/.test(name));
  host.release(withdrawn);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Update' }).click(),
  ]);
  await other.getByRole('link', { name: 'Play: Gomoku' }).click();
  await settled(other);
  await gomoku.firstMove(other);

  await other.close();
  await expect(async () => {
    await page.reload();
    const isCached = () =>
      page.evaluate(async (name) => !!(await caches.match(name)), withdrawn[0]);
    await expect.poll(isCached, { timeout: 2000 }).toBe(false);
  }).toPass();
  host.stop();
});

test('the single file plays from file://, and asks for nothing else', async ({ page }) => {
  const address = new URL('grid-games.html', BUILD).href;
  const asked = new Set();
  page.on('request', (request) => asked.add(request.url().replace(/#.*/, '')));
  await playEachGame(page, address);
  expect([...asked].filter((url) => !/^(blob|data):/.test(url))).toEqual([address]);
});
