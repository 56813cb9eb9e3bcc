import { AxeBuilder } from '@axe-core/playwright';
import { GAMES } from './games.js';
import {
  closeDialog,
  countSeeds,
  dialog,
  expect,
  goHome,
  handOver,
  offer,
  open,
  openDialog,
  openSetup,
  openTab,
  PHONE,
  settled,
  test,
  tool,
} from './player.js';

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

async function check(page, state, selector) {
  await settled(page);
  expect.soft(await faultsIn(page, selector), state).toEqual([]);
}

async function checkDialog(page) {
  await expect(dialog(page)).toBeVisible();
  await check(page, await dialog(page).getAttribute('aria-label'), 'dialog');
  await closeDialog(page);
}

test.use({ reducedMotion: 'reduce' });

test('axe finds nothing on home or in the calendar, after a daily win', async ({ page }) => {
  await page.goto('./#/maze/daily');
  await settled(page);
  await GAMES.maze.win(page);
  await openTab(page, 'Daily');
  await check(page, 'A solved day', '.panel');
  await goHome(page);
  expect(await faultsIn(page)).toEqual([]);
});

test('axe finds nothing in the dialogs that all games share', async ({ page }) => {
  await open(page, 'maze');
  await GAMES.maze.win(page);
  for (const topic of ['Share', 'History', 'How to play']) {
    await openDialog(page, topic);
    await checkDialog(page);
  }
  await tool(page, 'More').click();
  await checkDialog(page);
});

for (const [game, { firstMove, win }] of Object.entries(GAMES)) {
  test(`axe finds nothing in ${game}, or in its tabs`, async ({ page }) => {
    await open(page, game);
    await firstMove(page);
    await expect(page.locator('.stage [tabindex="0"]')).toHaveCount(1);
    await check(page, 'Play');
    await page.setViewportSize(PHONE.viewport);
    await check(page, 'The bar of a phone', '.bar');
    for (const title of (await page.locator('.tabs a').allTextContents()).slice(1)) {
      await openTab(page, title);
      await check(page, title, '.panel');
    }
  });

  if (win === undefined) continue;
  test(`axe finds nothing in ${game}'s set-up, settings, themes or result`, async ({ page }) => {
    await countSeeds(page);
    await open(page, game);
    await openSetup(page);
    await checkDialog(page);
    await openDialog(page, 'Settings');
    await checkDialog(page);
    await firstMove(page);
    for (const theme of [1, 2]) {
      await openDialog(page, 'Settings');
      await page.getByRole('group', { name: 'Board theme' }).getByRole('radio').nth(theme).check();
      await closeDialog(page);
      await check(page, `Theme ${theme + 1}`, '.stage');
    }
    await win(page);
    await expect(offer(page, 'Next level')).toBeVisible();
    await check(page, 'The result', '.side');
  });
}

test("axe finds nothing in gomoku's review and analysis", async ({ page }) => {
  await open(page, 'gomoku');
  await handOver(page, 'paste', 'h8 h9 i8 i9 j8 j9 a1 k9 g9 l9');
  await tool(page, 'Review').click();
  await page.getByText('Every costly move').click();
  await page.getByRole('button', { name: 'Try again from here' }).last().click();
  await page.getByLabel('Live analysis').check();
  await expect(page.locator('.best-lines button').first()).toContainText('Win in');
  expect(await faultsIn(page)).toEqual([]);
});
