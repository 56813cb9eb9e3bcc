import AxeBuilder from '@axe-core/playwright';
import {
  closeDialog,
  dialog,
  expect,
  headline,
  level,
  more,
  offer,
  open,
  openSetup,
  openTab,
  PHONE,
  readout,
  saveOf,
  sentence,
  settled,
  startGame,
  test,
  tool,
  withinOneFrame,
} from '../player.js';
import { click, holdComputer, placeOf, stones } from './moves.js';

const press = (page, name) =>
  page.locator('.panel').getByRole('button', { name, exact: true }).click();
const pick = (page, group, name) =>
  page.getByRole('group', { name: group, exact: true }).getByRole('radio', { name }).check();

async function openEditor(page, how) {
  await openTab(page, 'Study');
  await press(page, how);
  await expect(page.getByRole('region', { name: 'Position editor' })).toBeVisible();
  await settled(page);
}

test('edits a copy of the board, through a reload, and leaves the game as it was', async ({
  page,
}) => {
  await open(page, 'gomoku');
  await startGame(page, ['Two players']);
  await click(page, 'h8 h9 i9');
  await expect(level(page)).toContainText('Kagetsu opening');
  await openEditor(page, 'Edit this board');
  await pick(page, 'Place', 'White');
  await click(page, 'a1 a2 a3 a4 a5');
  await expect(sentence(page)).toContainText('White already has five in a row, from a5 to a1.');
  await expect(tool(page, 'Analyse')).toBeDisabled();
  await tool(page, 'Undo').click();
  await page.getByLabel('Board size').selectOption('19');
  await page.reload();
  await expect(stones(page)).toHaveCount(7);
  await tool(page, 'Analyse').click();
  await expect(page.locator('.best-lines button').first()).toContainText('Win in 1');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await offer(page, 'Back to game').click();
  await click(page, 'o1');
  await expect(sentence(page)).toContainText('White played o1.');
  await page.reload();
  await expect(stones(page)).toHaveCount(4);
});

test('an edit builds on the one before it, though that is not drawn yet', async ({ page }) => {
  await open(page, 'gomoku');
  await openEditor(page, 'Empty board');
  await click(page, 'h8 h9');
  await withinOneFrame(page, async () => {
    await tool(page, 'Undo').click();
    await page.getByLabel('Board size').selectOption('19');
  });
  await expect(stones(page)).toHaveCount(1);
  await withinOneFrame(page, async () => {
    await page.getByLabel('Board size').selectOption('13');
    await press(page, 'Clear');
  });
  await expect(stones(page)).toHaveCount(0);
  await expect(level(page)).toContainText('13 × 13');
});

test('sets up by keyboard, links to the position, and wins it for no score', async ({
  page,
  friend,
}) => {
  await open(page, 'gomoku');
  await openEditor(page, 'Empty board');
  for (const key of [
    '2',
    'Enter',
    ...Array(5).fill(['Enter', 'ArrowRight']).flat(),
    'ArrowLeft',
    'Delete',
  ])
    await page.keyboard.press(key);
  await expect(page.locator('.announcements')).toHaveText('l8, empty');
  await expect(page.locator('.editor p.unseen')).toHaveText(
    'Black: h8, i8, j8, k8. White: no stones.',
  );

  await press(page, 'Link');
  await friend.goto(await dialog(page).getByRole('textbox').first().inputValue());
  await expect(stones(friend)).toHaveCount(4);
  await expect(level(friend)).toContainText('Set-up position');
  await closeDialog(page);

  await offer(page, 'Play').press('Enter');
  await expect(page.getByText('Play from here')).toBeFocused();
  await press(page, 'Start game');
  await expect(level(page)).toContainText(/Beginner\s+Set-up position/);
  await click(page, 'l8');
  await expect(headline(page)).toHaveText('You win');
  await expect(page.locator('.stars, .goals')).toHaveCount(0);
  await offer(page, 'Play it again').click();
  await expect(stones(page)).toHaveCount(4);
});

test('the computer waits while the editor has the board', async ({ page }) => {
  const release = await holdComputer(page);
  await open(page, 'gomoku');
  await click(page, 'h8');
  await openEditor(page, 'Empty board');
  release();
  await tool(page, 'Analyse').click();
  await expect(page.locator('.best-lines button').first()).toBeVisible();
  expect((await saveOf(page, 'gomoku')).entries).toHaveLength(1);
  await page.keyboard.press('Escape');
  await expect(stones(page)).toHaveCount(2);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('keeps the board’s size for the openings, and the controls in view for analysis', async ({
    page,
  }) => {
    await open(page, 'gomoku');
    await openEditor(page, 'Renju openings');
    await expect(page.getByRole('radio', { name: 'Kansei' })).toBeInViewport({ ratio: 0.9 });
    expect((await page.locator('.board').boundingBox()).width).toBeGreaterThan(260);
    await tool(page, 'Analyse').click();
    await expect(page.locator('.chance-bar')).toBeInViewport({ ratio: 0.9 });
    await expect(page.locator('.editor-controls')).toBeInViewport({ ratio: 1 });
  });

  test('has room for an opening’s name beside the clock and the rule', async ({ page }) => {
    await open(page, 'gomoku');
    await startGame(page, ['A renju opening'], { Clock: { label: '5 min + 3 s' } });
    const hidden = (line) =>
      line.scrollWidth - line.clientWidth + line.scrollHeight - line.clientHeight;
    expect(await level(page).locator('small').evaluate(hidden)).toBeLessThan(2);
  });

  test('edits a named opening by touch, and can bring the last game back', async ({ page }) => {
    const tap = async (name) => {
      const { x, y } = await placeOf(page, name);
      for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x, y);
    };
    await open(page, 'gomoku');
    await tap('a1');
    await expect(stones(page)).toHaveCount(2);
    await openEditor(page, 'Renju openings');
    await pick(page, 'Indirect openings', 'Hogetsu');
    await tap('i7');
    await expect(readout(page, 'Black’s stones')).toHaveText('1');
    await tap('i7');
    await page.getByText('Play from here').click();
    await press(page, 'Start game');
    await expect(level(page)).toContainText(/Beginner\s+Hogetsu opening/);
    await tap('g9');
    await expect(stones(page)).toHaveCount(5);
    await more(page, 'Last game');
    await expect(stones(page)).toHaveCount(2);
  });
});

test('starts a named opening from set-up', async ({ page }) => {
  await open(page, 'gomoku');
  await openSetup(page);
  await dialog(page).getByRole('radio', { name: 'A renju opening' }).check();
  await expect(dialog(page).getByRole('radio', { name: 'Kansei' })).toBeChecked();
  await closeDialog(page);
  await startGame(page, ['Two players', 'A renju opening', 'Suisei']);
  await click(page, 'g9');
  await expect(level(page)).toContainText('Suisei opening');
  await expect(page.locator('.move-list')).toHaveText('4 g9');
});
