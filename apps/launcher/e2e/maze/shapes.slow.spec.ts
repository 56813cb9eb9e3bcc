import {
  drawShapedMaze,
  encodeMask,
  formatShapedSvg,
  solveShapedMaze,
} from '@grid-games/maze/shapes';
import { buildShapedMaze } from '../../src/games/maze/model/shaped-maze.js';
import { keysAlong, KEYS_OF_HEADINGS } from '../../tools/shaped-keys.js';
import { follow, linkWith } from '../friends/links.js';
import {
  aside,
  closeDialog,
  dialog,
  expect,
  fingers,
  handOver,
  headline,
  isClockStopped,
  level,
  offer,
  open,
  openSetup,
  openTab,
  PHONE,
  readout,
  savedBy,
  saveOf,
  sentence,
  settled,
  startGame,
  startLevel,
  submitSetup,
  test,
  tool,
} from '../player.js';
import { press } from './moves.js';

const setupOn = async (page) => (await saveOf(page, 'maze')).setup;
const mazeOn = async (page) => buildShapedMaze(await setupOn(page));

/** With Shift a key never repeats, however slow the machine. */
const keysToExit = (maze) => keysAlong(maze, solveShapedMaze(maze)).map((key) => `Shift+${key}`);

/** Where each cell's centre is in the window. */
async function cellsOn(page, maze) {
  const { box } = drawShapedMaze(maze, { ends: 'marks' });
  const { x, y, width } = await page.locator('.shaped').boundingBox();
  const scale = width / box.width;
  return (cell) => {
    const { centre } = maze.cells[cell];
    return { x: x + (centre.x - box.x) * scale, y: y + (centre.y - box.y) * scale };
  };
}

async function startOutlined(page, outline, fill) {
  await openSetup(page);
  await dialog(page).getByLabel('Outline', { exact: true }).selectOption({ label: outline });
  await fill();
  await submitSetup(page, ['Honeycomb']);
  await expect(page.locator('.shaped')).toBeVisible();
}

test.beforeEach(({ page }) => open(page, 'maze'));

for (const shape of ['Honeycomb', 'Triangles', 'Circle', 'Weave'])
  test(`${shape} is won by keyboard with keys, across a reload`, async ({ page }) => {
    await startGame(page, [shape, 'Beginner', 'Keys']);
    const maze = await mazeOn(page);
    const keys = keysToExit(maze);
    await press(page, keys.slice(0, 3));
    await page.reload();
    await expect(readout(page, 'Steps')).toHaveText('3');
    await press(page, keys.slice(3));
    await expect(headline(page)).toBeVisible();
    await expect(readout(page, 'Steps')).toHaveText(String(keys.length));
  });

test('a hint names keys that follow the route, and fog hides the flag', async ({ page }) => {
  await startGame(page, ['Circle', 'Medium', 'Fog'], { Seed: 'fog' });
  const maze = await mazeOn(page);
  // The start and the player.
  await expect(page.locator('.shaped .maze-figure')).toHaveCount(2);
  await tool(page, 'Hint').click();
  await expect(sentence(page)).toContainText('Next: ');
  const headings = (await sentence(page).textContent()).slice('Next: '.length, -1).split(', ');
  expect(headings.map((heading) => `Shift+${KEYS_OF_HEADINGS[heading]}`)).toEqual(
    keysToExit(maze).slice(0, 4),
  );
});

test('a name and a silhouette travel in a link and in each file', async ({ page, friend }) => {
  await startOutlined(page, 'A name…', () => dialog(page).getByLabel('Name').fill('Li'));
  const drawing = formatShapedSvg(await mazeOn(page));
  await openTab(page, 'Files');
  const files = [];
  for (const format of ['Text', 'SVG', 'PNG']) files.push(await savedBy(page, format));
  for (const buffer of files) {
    await follow(friend, page.url());
    const { id } = await saveOf(friend, 'maze');
    await friend.getByLabel('Open a file').setInputFiles({ name: 'maze', mimeType: '', buffer });
    await expect.poll(async () => (await saveOf(friend, 'maze')).id).not.toBe(id);
    expect(formatShapedSvg(await mazeOn(friend))).toBe(drawing);
  }

  const buffer = Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><path d="M5 5h30v50h50v30H5z"/></svg>',
  );
  const before = await setupOn(page);
  await startOutlined(page, 'A picture…', async () => {
    const file = { name: 'l.svg', mimeType: 'image/svg+xml', buffer };
    await dialog(page).getByLabel('Silhouette').setInputFiles(file);
  });
  await expect.poll(async () => (await setupOn(page)).mask.code).not.toBe(before.mask.code);
  const maze = await mazeOn(page);
  await press(page, keysToExit(maze));
  await offer(page, 'Share').click();
  const link = await linkWith(page, 'Challenge a friend', { 'Your name': 'Host' });
  await closeDialog(page);
  await follow(friend, link);
  await expect(level(friend)).toContainText('Race: Host');
  await press(friend, keysToExit(maze).slice(0, 1));
  await expect(friend.locator('.maze-ghost .maze-figure')).toHaveCount(1);
  await press(friend, keysToExit(maze).slice(1));
  await expect(aside(friend)).toContainText('Host');
});

test('a blank silhouette is refused, and Start leaves the reason standing', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openSetup(page);
  await dialog(page).getByLabel('Outline', { exact: true }).selectOption({ label: 'A picture…' });
  const buffer = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"/>');
  await dialog(page)
    .getByLabel('Silhouette')
    .setInputFiles({ name: 'blank.svg', mimeType: 'image/svg+xml', buffer });
  await expect(dialog(page).getByRole('alert')).toContainText('shows no shape');
  const start = dialog(page).getByRole('button', { name: 'Start game' });
  await expect(start).toBeInViewport({ ratio: 1 });
  await start.click();
  await settled(page);
  await expect(dialog(page).getByRole('alert')).toContainText('shows no shape');
});

test('a large maze in fog draws only what is near, and has an overview', async ({ page }) => {
  const mask = { code: encodeMask({ width: 1, height: 1, data: [1] }), size: 120 };
  const setup = {
    shape: 'square',
    band: 'expert',
    algorithm: 'prim',
    seed: '1',
    mode: 'fog',
    mask,
  };
  const buffer = Buffer.from(
    `grid-games-shaped:${btoa(encodeURIComponent(JSON.stringify(setup)))}`,
  );
  await openTab(page, 'Files');
  await page.getByLabel('Open a file').setInputFiles({ name: 'maze.txt', mimeType: '', buffer });
  const [patches, overview] = [
    page.locator('.shaped-shading > g > g'),
    page.locator('.maze-overview'),
  ];
  await expect(patches).toHaveCount(15 * 15);
  await expect(overview).toBeHidden();
  await press(page, keysToExit(buildShapedMaze(setup)).slice(0, 1));
  await expect.poll(() => patches.count()).toBeLessThan(60);
  await expect(overview.locator('.maze-mapped-player')).toHaveCount(1);
  await expect(overview.locator('.maze-mapped-flag')).toHaveCount(0);
  await overview.click();
  await expect(patches).toHaveCount(15 * 15);
});

test('the game waits while the Book tab is open', async ({ page }) => {
  await startLevel(page, 'Honeycomb');
  const keys = keysToExit(await mazeOn(page));
  const isStopped = () => isClockStopped(page, 'maze');
  await press(page, keys.slice(0, 1));
  await openTab(page, 'Book');
  await expect.poll(isStopped).toBe(true);
  await press(page, keys.slice(1, 2));
  await page.reload();
  await openTab(page, 'Play');
  await expect.poll(isStopped).toBe(false);
  await expect(readout(page, 'Steps')).toHaveText('1');
});

test('carving is watched, and the game comes back', async ({ page }) => {
  await startLevel(page, 'Honeycomb');
  await openTab(page, 'Study');
  await page.getByRole('button', { name: 'Carve' }).click();
  await expect(page.locator('.shaped-shading path').first()).toBeAttached();
  await page.keyboard.press('Escape');
  await expect(tool(page, 'Hint')).toBeVisible();
});

test('a file that raises a question leaves the game as it is', async ({ page }) => {
  await startLevel(page, 'Honeycomb');
  await press(page, keysToExit(await mazeOn(page)).slice(0, 1));
  const setup = await setupOn(page);
  await handOver(page, 'drop', '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"/>');
  await expect(page.locator('.maze-proof')).toBeVisible();
  await offer(page, 'Back to game').click();
  await expect(page.locator('.maze-player')).toBeVisible();
  await handOver(page, 'paste', 'Sppqq\nqqpqp\npqppp\npqqqp\npppqG');
  const question = page.getByRole('group', { name: 'Which of these is the wall?' });
  await expect(question).toBeVisible();
  await expect(readout(page, 'Steps')).toHaveText('1');
  expect(await setupOn(page)).toEqual(setup);
  await question.getByRole('button', { name: 'q' }).click();
  await expect(level(page)).toContainText('From a file');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap goes to a cell in sight, and a drag leads the player out', async ({ page }) => {
    await startGame(page, ['Honeycomb', 'Beginner']);
    await settled(page);
    const maze = await mazeOn(page);
    const [, first, ...rest] = solveShapedMaze(maze).map(await cellsOn(page, maze));
    await page.touchscreen.tap(first.x, first.y);
    await expect(readout(page, 'Steps')).toHaveText('1');
    const touch = await fingers(page);
    for (const point of [first, ...rest]) await touch(point);
    await touch();
    await expect(headline(page)).toBeVisible();
  });
});
