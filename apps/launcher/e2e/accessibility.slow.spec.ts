import { AxeBuilder } from '@axe-core/playwright';
import { GAMES } from './games.js';
import { keysToExit } from './maze/moves.js';
import { expect, handOver, open, PHONE, settled, test, tool } from './player.js';

/** What axe finds in light, and what it finds of the colours in dark. */
async function faultsIn(page, selector = 'html') {
  const faults = [];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    // The page has no frames, which are all that the slower default mode is for.
    const axe = new AxeBuilder({ page }).setLegacyMode().include(selector);
    if (colorScheme === 'dark') axe.withRules('color-contrast');
    const { violations } = await axe.analyze();
    for (const { id, nodes } of violations)
      faults.push(
        `${colorScheme} ${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`,
      );
  }
  return faults;
}

async function checkEachTab(page, holder) {
  for (const tab of await page.locator(`${holder} .tab`).all()) {
    await tab.click();
    await settled(page);
    expect.soft(await faultsIn(page, holder), await tab.innerText()).toEqual([]);
  }
}

test.use({ reducedMotion: 'reduce' });

test('axe finds nothing on home, or in the dialog', async ({ page }) => {
  await page.goto('./');
  await expect(page.locator('.card')).toHaveCount(3);
  expect.soft(await faultsIn(page)).toEqual([]);
  await open(page, 'maze');
  for (const key of await keysToExit(page)) await page.keyboard.press(key);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toBeVisible();
  await checkEachTab(page, 'dialog');
});

for (const [game, { firstMove }] of Object.entries(GAMES)) {
  test(`axe finds nothing in ${game}, or in its panels`, async ({ page }) => {
    await open(page, game);
    await firstMove(page);
    await expect(page.locator('.stage [tabindex="0"]')).toHaveCount(1);
    expect.soft(await faultsIn(page)).toEqual([]);
    await page.setViewportSize(PHONE.viewport);
    await tool(page, 'Options').click();
    await settled(page);
    await checkEachTab(page, '.panel');
  });
}

test("axe finds nothing in gomoku's review and analysis", async ({ page }) => {
  await open(page, 'gomoku');
  await handOver(page, 'paste', 'h8 h9 i8 i9 j8 j9 a1 k9 g9 l9');
  await tool(page, 'Review').click();
  await page.getByRole('button', { name: 'Try again from here' }).last().click();
  await page.getByLabel('Live analysis').check();
  await expect(page.locator('.best-lines button').first()).toContainText('Win in');
  expect(await faultsIn(page)).toEqual([]);
});
