import { expect, fingers, open, PHONE, readout, saveOf, status, test, tool } from '../player.js';
import { keysToExit } from './moves.js';

const WASD = { ArrowUp: 'KeyW', ArrowLeft: 'KeyA', ArrowDown: 'KeyS', ArrowRight: 'KeyD' };

test.beforeEach(({ page }) => open(page, 'maze'));

test('is won with arrows and WASD, and walls block', async ({ page }) => {
  const keys = await keysToExit(page);
  await page.keyboard.press('ArrowUp');
  await expect(readout(page, 'Steps')).toHaveText('0');
  for (const [index, key] of keys.entries())
    await page.keyboard.press(index % 2 ? key.replace(/Arrow.*/, (arrow) => WASD[arrow]) : key);
  await expect(status(page)).toContainText('You are out');
  await expect(readout(page, 'Steps')).toHaveText(String(keys.length));
});

test('deals a new 10×10 maze each game, and Space then shows its shortest route', async ({
  page,
}) => {
  const { setup } = await saveOf(page, 'maze');
  await tool(page, 'New').click();
  expect(setup).toMatchObject({ width: 10, height: 10, algorithm: 'backtracker' });
  expect((await saveOf(page, 'maze')).setup.seed).not.toBe(setup.seed);
  await page.keyboard.press('Space');
  const route = await page.locator('.maze-route path').getAttribute('d');
  expect(route.split(' ')).toHaveLength(2 * ((await keysToExit(page)).length + 1));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a swipe takes a step', async ({ page }) => {
    const [key] = await keysToExit(page);
    const touch = await fingers(page);
    await touch({ x: 150, y: 300 });
    await touch(key.endsWith('Right') ? { x: 190, y: 300 } : { x: 150, y: 340 });
    await touch();
    await expect(readout(page, 'Steps')).toHaveText('1');
  });
});
