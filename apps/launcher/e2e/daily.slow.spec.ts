import * as maze from './maze/moves.js';
import {
  expect,
  goHome,
  level,
  more,
  offer,
  open,
  openTab,
  readout,
  saveOf,
  settled,
  test,
  tool,
  visitAsStranger,
} from './player.js';

const day = (page, date) => page.locator(`.day[href$="${date}"]`);

async function winFromCalendar(page, date) {
  await openTab(page, 'Daily');
  await day(page, date).click();
  await expect.poll(() => saveOf(page, 'maze')).toMatchObject({ daily: date });
  await settled(page);
  await maze.win(page);
  await expect(offer(page, 'Share the result')).toBeVisible();
}

test.use({ locale: 'en-US', timezoneId: 'Pacific/Auckland', reducedMotion: 'reduce' });

test('a past day can be played, and does not mend a streak', async ({ page }) => {
  await page.clock.setFixedTime('2027-03-08T12:00+13:00');
  await open(page, 'maze');
  await winFromCalendar(page, '2027-03-08');
  await page.clock.setFixedTime('2027-03-10T12:00+13:00');
  await winFromCalendar(page, '2027-03-10');
  await winFromCalendar(page, '2027-03-09');
  await expect(level(page)).toContainText(/Daily, Mar 9\s*Par \d/);
  await offer(page, 'Other days').click();
  await expect(day(page, '2027-03-09')).toHaveAccessibleName(/solved later/);
  await expect(day(page, '2027-03-08')).toHaveAccessibleName(/solved on the day/);
  await expect(page.locator('.today strong')).toHaveText('1 day in a row');
  await expect(day(page, '2027-03-11')).toHaveCount(0);
});

test('a shared result opens its board where the date has not begun', async ({ page, browser }) => {
  const now = '2027-03-10T00:30+13:00';
  await page.clock.setFixedTime(now);
  await open(page, 'maze');
  await winFromCalendar(page, '2027-03-10');
  await offer(page, 'Share the result').click();
  const link = (await page.getByLabel('Your result').inputValue()).split('\n').at(-1);

  const friend = await visitAsStranger(browser, 'about:blank', { timezoneId: 'Pacific/Honolulu' });
  await friend.clock.setFixedTime(now);
  await friend.goto(link);
  await expect(level(friend)).toContainText('Daily, Mar 10');
  expect(await friend.evaluate(() => new Date().getDate())).toBe(9);
  const { setup } = await saveOf(page, 'maze');
  expect(await saveOf(friend, 'maze')).toMatchObject({ setup, entries: [] });
});

test('a future date gets a sentence, and the game stays', async ({ page }) => {
  await page.clock.setFixedTime('2027-03-10T12:00+13:00');
  await open(page, 'maze');
  await maze.firstMove(page);
  const { id, entries } = await saveOf(page, 'maze');
  await page.goto('./#/maze/daily/2027-03-11');
  await expect(page.getByRole('alert')).toContainText('no challenge for that day yet');
  await settled(page);
  expect(await saveOf(page, 'maze')).toMatchObject({ id, entries });
});

test('a game under way waits while the daily is played', async ({ page }) => {
  await open(page, 'maze');
  await maze.firstMove(page);
  await goHome(page);
  await page.getByRole('link', { name: /Daily challenge: Maze/ }).click();
  await expect(level(page)).toContainText('Daily');
  await page.reload();
  await expect(level(page)).toContainText('Daily');
  // As by a bookmark, which loads the page afresh.
  await page.goto('./');
  await page.getByRole('link', { name: /Continue.*Maze/ }).click();
  await expect(level(page)).toContainText('Level 1');
  await expect(readout(page, 'Steps')).not.toHaveText('0');
});

test('beside such a game, a daily keeps its latest try, and New offers the game', async ({
  page,
}) => {
  const openDaily = async () => {
    await goHome(page);
    await page.getByRole('link', { name: /Daily challenge: Maze/ }).click();
    await expect(level(page)).toContainText('Daily');
    await settled(page);
  };
  await open(page, 'maze');
  await maze.firstMove(page);
  await openDaily();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await expect(readout(page, 'Steps')).not.toHaveText('0');
  await more(page, 'Restart');
  await expect(readout(page, 'Steps')).toHaveText('0');
  await openDaily();
  await expect(readout(page, 'Steps')).toHaveText('0');
  await tool(page, 'New').click();
  await tool(page, 'Last game').click();
  await expect(readout(page, 'Steps')).not.toHaveText('0');
  await expect(level(page)).toContainText('Level 1');
});

test('the calendar is one stop for Tab, and its arrow keys leave the game alone', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-03-20T12:00+13:00');
  await open(page, 'maze');
  await openTab(page, 'Daily');
  await page.getByRole('button', { name: 'The month before' }).focus();
  await page.keyboard.press('Tab');
  await expect(day(page, '2027-03-20')).toBeFocused();
  for (const key of [
    'ArrowUp',
    'ArrowUp',
    'ArrowUp',
    'ArrowRight',
    'ArrowDown',
    'ArrowLeft',
    'ArrowLeft',
  ])
    await page.keyboard.press(key);
  await expect(day(page, '2027-03-07')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(page.locator('.tools button').first()).toBeFocused();
  expect((await saveOf(page, 'maze')).entries).toEqual([]);
});

test('the game under way is still offered after one daily has led to another', async ({ page }) => {
  await page.clock.setFixedTime('2027-03-20T12:00+13:00');
  await open(page, 'maze');
  await maze.firstMove(page);
  const { id } = await saveOf(page, 'maze');
  for (const date of ['18', '19']) {
    await openTab(page, 'Daily');
    await day(page, `2027-03-${date}`).click();
    await expect(level(page)).toContainText(`Mar ${date}`);
    await settled(page);
  }
  await tool(page, 'Last game').click();
  await expect(level(page)).toContainText('Level 1');
  expect(await saveOf(page, 'maze')).toMatchObject({ id });
});
