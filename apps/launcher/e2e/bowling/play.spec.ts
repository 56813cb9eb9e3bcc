import {
  expect,
  fingers,
  headline,
  middleOf,
  more,
  open,
  PHONE,
  readout,
  saveOf,
  status,
  test,
} from '../player.js';

const shotsOn = async (page) => (await saveOf(page, 'bowling')).entries.map(({ move }) => move);

test('a pull of the mouse shoots the other way, unless it is taken back', async ({ page }) => {
  await open(page, 'bowling');
  const { x, y } = await middleOf(page.locator('.ball'));
  for (const ends of [[90, 0], [190]]) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (const pull of ends) await page.mouse.move(x, y + pull);
    await page.mouse.up();
  }
  expect(await shotsOn(page)).toEqual([{ x: 0, y: -1000 }]);
  await expect(status(page)).toHaveText('Rolling…');
});

test.describe('on a phone, with reduced motion', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  test('a finger shoots, and keys alone clear the platform', async ({ page }) => {
    await open(page, 'bowling');
    const touch = await fingers(page);
    for (const points of [[{ x: 100, y: 300 }], [{ x: 100, y: 400 }], []]) await touch(...points);
    await expect(status(page)).toHaveText(/fell\. \d+ to go/);
    // An Enter after the last shot would press Play again.
    while ((await saveOf(page, 'bowling')).phase !== 'over')
      for (const key of ['t', 'Enter']) await page.keyboard.press(key);
    await expect(headline(page)).toHaveText('Cleared');
    await expect(status(page)).toContainText(/\d+ shots/);
    await expect(page.locator('.status')).toHaveAttribute('data-result', 'card');
    await more(page, 'History');
    await expect(page.locator('.standing')).toContainText(/Best\s*\d+ shots/);
    await expect(readout(page, 'Asteroids left')).toHaveText('0');
  });
});
