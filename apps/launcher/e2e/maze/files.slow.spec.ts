import {
  encodeMaze,
  formatMaze,
  generateMaze,
  parseMaze,
  pixelOfPlace,
  solveMaze,
  toTiles,
} from '@grid-games/maze';
import {
  expect,
  handOver,
  level,
  offer,
  open,
  openTab,
  PHONE,
  readout,
  savedBy,
  saveOf,
  settled,
  startGame,
  status,
  test,
} from '../player.js';
import { arrowsAlong, mazeOn, press } from './moves.js';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99">';

/** Waits for the picture, and gives where each of its maze's places is in the window. */
async function placesOn(page) {
  await expect(page.locator('.maze-picture')).toBeVisible({ timeout: 60_000 });
  await settled(page);
  const [maze, box] = [await mazeOn(page), await page.locator('.maze-picture').boundingBox()];
  const scale = box.width / maze.picture.width;
  return (at) => {
    const { x, y } = pixelOfPlace(maze, at);
    return [box.x + x * scale, box.y + y * scale];
  };
}

async function openSample(page, name) {
  await openTab(page, 'Files');
  await page.getByRole('button', { name }).click();
  return placesOn(page);
}

const openFile = (page, buffer) =>
  page.getByLabel('Open a file').setInputFiles({ name: 'maze', mimeType: '', buffer });

/** Opens a file from the Files tab, and gives the maze of the game that it starts. */
async function reopened(page, buffer) {
  const { id } = await saveOf(page, 'maze');
  await openTab(page, 'Files');
  await openFile(page, buffer);
  await expect.poll(async () => (await saveOf(page, 'maze')).id).not.toBe(id);
  return mazeOn(page);
}

/** A text lists the keys row by row, and their order means nothing. */
const codeOf = (maze) =>
  encodeMaze({
    ...maze,
    keys: maze.keys.toSorted((one, other) => one.y - other.y || one.x - other.x),
  });

async function expectEveryCopyToReopen(page, formats, hasSolution) {
  const [code, files] = [codeOf(await mazeOn(page)), []];
  await openTab(page, 'Files');
  await page.getByRole('switch', { name: 'With the solution' }).setChecked(hasSolution);
  for (const format of formats) files.push(await savedBy(page, format));
  for (const file of files) expect(codeOf(await reopened(page, file))).toBe(code);
}

/** A picture of tiles, 1 for wall, with a margin of one tile. */
async function pictureOf(page, tiles, side, type) {
  const bytes = await page.evaluate(
    async ([tiles, side, type]) => {
      const canvas = new OffscreenCanvas((tiles[0].length + 2) * side, (tiles.length + 2) * side);
      const pen = canvas.getContext('2d');
      pen.fillStyle = 'white';
      pen.fillRect(0, 0, canvas.width, canvas.height);
      pen.fillStyle = 'black';
      tiles.forEach((row, y) =>
        row.forEach((tile, x) => tile && pen.fillRect((x + 1) * side, (y + 1) * side, side, side)),
      );
      return [...new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer())];
    },
    [tiles, side, type],
  );
  return Buffer.from(bytes);
}

/** 15 × 15 tiles, with gaps at the given columns of the top row and one in the bottom row. */
function tilesWithGaps(...columns) {
  const tiles = toTiles(generateMaze({ width: 7, height: 7, seed: 'gaps' }));
  for (const x of columns) tiles[0][x] = 0;
  tiles[14][13] = 0;
  return tiles;
}

/** Opens a picture with too many gaps, and gives where each of its tiles is in the window. */
async function openDoubtful(page) {
  await openTab(page, 'Files');
  await openFile(page, await pictureOf(page, tilesWithGaps(1, 5, 9, 13), 24, 'image/png'));
  await expect(status(page)).toContainText('Pink was taken for wall');
  await settled(page);
  const box = await page.locator('.maze-proof canvas').boundingBox();
  return (x, y) => [box.x + ((x + 1.5) * box.width) / 17, box.y + ((y + 1.5) * box.height) / 17];
}

test.beforeEach(({ page }) => open(page, 'maze'));

test('the easy picture is won after its start is moved, and outlives a reload', async ({
  page,
}) => {
  const place = await openSample(page, 'Easy sample');
  // The cells of a drawing with thin lines are every other place.
  const cells = solveMaze(await mazeOn(page))
    .points.filter((_, index) => index % 2 === 0)
    .slice(-9);
  await page.getByRole('button', { name: 'Move ends' }).click();
  await page.getByRole('button', { name: 'Move start' }).click();
  await settled(page);
  await page.mouse.click(...place(cells[0]));
  await page.reload();
  await placesOn(page);
  expect((await mazeOn(page)).start).toEqual(cells[0]);
  await press(
    page,
    arrowsAlong(cells).map((arrow) => `Shift+${arrow}`),
  );
  await expect(status(page)).toContainText('the shortest way, in 16 steps');
});

test('the round picture is won by a drag, and a glide stops at a wall', async ({ page }) => {
  const place = await openSample(page, 'Hard sample');
  await expect(page.locator('.maze-ground')).toHaveAttribute('data-paper', 'light');
  // Both events at once, since a key that a slow machine holds down ends its glide.
  await page.evaluate(() => {
    for (const type of ['keydown', 'keyup'])
      dispatchEvent(new KeyboardEvent(type, { key: 'ArrowDown' }));
  });
  await expect(page.locator('.announcements')).toContainText('Column 13, row 3.');
  await expect(page.locator('.maze-trail path').last()).toBeVisible();
  await page.keyboard.press('r');
  await expect(readout(page, 'Steps')).toHaveText('0');
  await placesOn(page);

  // The hand goes by leaps, which cut across the ends of walls.
  const { points } = solveMaze(await mazeOn(page));
  const leaps = points.filter((_, index) => index % 16 === 0);
  await page.mouse.move(...place(points[0]));
  await page.mouse.down();
  for (const at of [...leaps, points.at(-1)]) await page.mouse.move(...place(at));
  await page.mouse.up();
  await expect(status(page)).toContainText('You made it');

  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('.maze-print canvas')).toBeAttached();
});

test('what is no maze gets a sentence, and the game stays', async ({ page }) => {
  const { id } = await saveOf(page, 'maze');
  for (const [how, content, sentence] of [
    ['drop', `${SVG}<foreignObject width="9" height="9"/></svg>`, 'cannot read that picture'],
    ['paste', '#####\n#S?G#\n#####', 'Line 2: “?” is not a wall'],
    ['drop', 'GIF89a', 'cannot read that picture'],
  ]) {
    await handOver(page, how, content);
    await expect(page.getByRole('alert')).toContainText(sentence);
  }
  expect((await saveOf(page, 'maze')).id).toBe(id);
});

test('is saved as text, SVG and PNG, and printed alone on one page', async ({ page }) => {
  await startGame(page, ['Custom'], { Width: 6, Height: 5, Seed: 'saved' });
  const maze = await mazeOn(page);
  await openTab(page, 'Files');
  expect(formatMaze(parseMaze(String(await savedBy(page, 'Text'))))).toBe(formatMaze(maze));
  await savedBy(page, 'PNG');
  expect((await saveOf(page, 'maze')).assisted).toBe(false);
  await page.getByRole('switch', { name: 'With the solution' }).check();
  expect(String(await savedBy(page, 'SVG'))).toContain('<polyline');
  expect((await saveOf(page, 'maze')).assisted).toBe(true);

  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.maze-print svg')).toBeVisible();
  await expect(page.locator('.game')).toBeHidden();
  await page.emulateMedia({ media: 'screen' });
});

for (const [name, choose, [width, height], hasSolution] of [
  ['with keys', ['Keys'], [9, 7], false],
  ['of 60 × 40 with its solution', [], [60, 40], true],
  ['of 300 × 300', [], [300, 300], false],
  ['of 5 × 5', [], [5, 5], false],
]) {
  test(`a maze ${name} reopens from each copy as the very same`, async ({ page }) => {
    test.slow();
    await startGame(page, ['Custom', ...choose], { Width: width, Height: height, Seed: 'copy' });
    await expectEveryCopyToReopen(page, ['SVG', 'PNG', 'Text'], hasSolution);
    await expect(level(page)).toContainText(choose[0] ?? 'Classic');
  });
}

test('a round maze reopens from each copy with its moved start, and glides', async ({ page }) => {
  test.slow();
  const place = await openSample(page, 'Hard sample');
  const { start } = await mazeOn(page);
  const { points } = solveMaze(await mazeOn(page));
  await page.getByRole('button', { name: 'Move ends' }).click();
  await page.getByRole('button', { name: 'Move start' }).click();
  await settled(page);
  await page.mouse.click(...place(points[points.length >> 1]));
  await expect.poll(async () => (await mazeOn(page)).start).not.toEqual(start);
  await placesOn(page);
  await expectEveryCopyToReopen(page, ['SVG', 'PNG', 'Text'], false);
  await expect(status(page)).toContainText('glide');
});

test('a text with keys is in Keys mode, and Classic takes them away', async ({ page }) => {
  await handOver(page, 'paste', '#######\n#S K G#\n#######');
  await expect(readout(page, 'Keys')).toHaveText('0/1');
  await openTab(page, 'Files');
  await expect(page.getByRole('radio', { name: 'Keys' })).toBeChecked();
  await page.getByRole('radio', { name: 'Classic' }).click();
  await expect(level(page)).toContainText('Classic');
  await expect(readout(page, 'Keys')).toHaveCount(0);
});

test('asks which character is the wall, and starts the readers only then', async ({ page }) => {
  const hasReaders = () => page.workers().some((worker) => worker.url().includes('reader'));
  await expect.poll(() => page.workers().length).toBe(1);
  expect(hasReaders()).toBe(false);
  await handOver(page, 'paste', 'Sppqq\nqqpqp\npqppp\npqqqp\npppqG');
  const question = page.getByRole('group', { name: 'Which of these is the wall?' });
  await question.getByRole('button', { name: 'q' }).click();
  await expect(level(page)).toContainText('From a file');
  expect(solveMaze(await mazeOn(page)).cost).toBe(8);
  await expect.poll(hasReaders).toBe(false);
});

test('a photo of 24 megapixels is scaled down before it is read', async ({ page }) => {
  const maze = await reopened(page, await pictureOf(page, tilesWithGaps(1), 290, 'image/jpeg'));
  expect(maze).toMatchObject({ width: 15, height: 15, picture: { width: 1500, height: 1500 } });
});

test('a refused picture is shown, and keys point at its wall and floor', async ({ page }) => {
  const { id } = await saveOf(page, 'maze');
  await handOver(page, 'drop', `${SVG}</svg>`);
  await expect(status(page)).toContainText('That picture is blank');
  await expect(offer(page, 'Play it')).toHaveCount(0);
  await press(page, ['ArrowLeft', 'Enter']);
  await expect(status(page)).toContainText('Now tap the floor');
  await press(page, ['Shift+ArrowDown', 'Enter']);
  await expect(status(page)).toContainText('the same colour');
  await page.keyboard.press('Escape');
  await expect(page.locator('.maze-proof')).toHaveCount(0);
  await expect(page.locator('.maze-ground')).toBeVisible();
  expect((await saveOf(page, 'maze')).id).toBe(id);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a doubtful picture is corrected by two taps, and played', async ({ page }) => {
    const tile = await openDoubtful(page);
    await page.touchscreen.tap(...tile(1, 1));
    await offer(page, 'Other wall').tap();
    await page.touchscreen.tap(...tile(2, 2));
    await expect(status(page)).toContainText('Now tap the floor');
    await page.touchscreen.tap(...tile(3, 3));
    await expect(status(page)).toContainText('Read again');
    await offer(page, 'Play it').tap();
    await placesOn(page);
    expect(await mazeOn(page)).toMatchObject({ width: 15, height: 15 });
  });
});
