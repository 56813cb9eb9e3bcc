/** Opens what the first release wrote. `src/saves.test.ts` replays each of its games. */
import { readFileSync } from 'node:fs';
import { expect, open, openDialog, savedBy, saveOf, settled, test } from './player.js';

const bytesOf = (name) => readFileSync(new URL(`fixtures/1/${name}.json`, import.meta.url));
const fixture = (name) => JSON.parse(bytesOf(name));

async function expectWholeBackup(page) {
  expect(JSON.parse(await savedBy(page, 'Save a backup'))).toMatchObject(fixture('backup'));
  await expect(page.locator('.notice[data-tone=error]')).toHaveCount(0);
}

test('a stored profile opens whole', async ({ page }) => {
  // The page itself would make the database before the first release's is laid down.
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="icon-192.png">' }),
  );
  await page.goto('./blank');
  await page.evaluate(async ({ local, archive }) => {
    Object.assign(localStorage, local);
    const request = indexedDB.open('grid-games', 1);
    request.onupgradeneeded = () => {
      const games = request.result.createObjectStore('games', { autoIncrement: true });
      games.createIndex('id', ['game', 'id']);
      games.createIndex('playedAt', ['game', 'playedAt']);
      for (const save of archive) games.add(save);
    };
    await new Promise((done) => (request.onsuccess = done));
    request.result.close();
  }, fixture('storage'));
  await page.goto('./');
  await expect(page.getByRole('button', { name: 'Dark theme', pressed: true })).toBeVisible();
  await expectWholeBackup(page);
  for (const game of ['maze', 'minesweeper', 'gomoku']) {
    await open(page, game);
    await openDialog(page, 'History');
    const saves = fixture('backup').saves.filter((save) => save.game === game);
    await expect(page.locator('.past-games li')).toHaveCount(saves.length);
  }
});

test('a backup merges whole, even as UTF-16 with words round it', async ({ page }) => {
  await page.goto('./');
  const buffer = Buffer.from(`\uFEFFMy games\r\n${bytesOf('backup')}\r\nThe end`, 'utf16le');
  await page.getByLabel('Merge a backup').setInputFiles({ name: 'a.txt', mimeType: '', buffer });
  await expect(page.getByRole('alert')).toContainText('merged');
  await expectWholeBackup(page);
});

test('each link opens its game', async ({ page }) => {
  for (const { address, opens } of fixture('links')) {
    await page.goto(`./${address}`);
    await expect.poll(() => saveOf(page, opens.game)).toMatchObject(opens);
    await settled(page);
  }
});

test('a date keeps its challenges', async ({ page }) => {
  const { day, challenges } = fixture('daily');
  await page.clock.setFixedTime(new Date(`${day}T12:00`));
  for (const [game, { setup, moves }] of Object.entries(challenges)) {
    await page.goto(`./#/${game}/daily`);
    await expect
      .poll(() => saveOf(page, game))
      .toMatchObject({ setup, entries: moves.map((move) => ({ move })) });
  }
});
