import {
  aside,
  countSeeds,
  expect,
  handOver,
  headline,
  level,
  more,
  offer,
  open,
  openTab,
  saveOf,
  sentence,
  settled,
  startGame,
  status,
  test,
  tool,
} from '../player.js';
import { click, firstMove, holdComputer, stones, win } from './moves.js';

/** Black leaves an open three unused at move 7, and White wins. */
const THROWN_AWAY = 'h8 h9 i8 i9 j8 j9 a1 k9 g9 l9';

test.beforeEach(({ page }) => open(page, 'gomoku'));

test('a hint leads to a forced win in steps, and marks the game as assisted', async ({ page }) => {
  await startGame(page, ['Two players']);
  await click(page, 'h8 a1 i8 a3 j8 a5');
  expect((await saveOf(page, 'gomoku')).assisted).toBe(false);
  await tool(page, 'Hint').click();
  await expect(sentence(page)).toHaveText(
    'You have a forced win in 2. Look for a move that makes an open four.',
  );
  await expect(page.locator('.board :is(.ring, .advice)')).toHaveCount(0);
  await offer(page, 'Next').click();
  await expect(sentence(page)).toHaveText('Look at the ringed stones: h8, i8, j8.');
  await expect(page.locator('.board .ring')).toHaveCount(3);
  await expect(page.locator('.board .advice')).toHaveCount(0);
  await offer(page, 'Next').click();
  await expect(sentence(page)).toHaveText(/^[gk]8 makes an open four, .* forced win in 2\.$/);
  await expect(page.locator('.board .advice')).toHaveCount(1);
  expect((await saveOf(page, 'gomoku')).assisted).toBe(true);
  await click(page, 'c3');
  await expect(page.locator('.board .advice')).toHaveCount(0);
});

test('the guide shows a three, and warns before a stone that ignores it', async ({ page }) => {
  await startGame(page, ['Two players']);
  await click(page, 'h8 a1 i8 a3 j8');
  await expect(stones(page)).toHaveCount(5);
  await expect(page.locator('.board .threat')).toHaveCount(0);
  await more(page, 'Show threes and fours');
  await expect(page.locator('.board .threat')).toHaveCount(1);
  await expect(aside(page)).toHaveText('Black has an open three.');
  expect((await saveOf(page, 'gomoku')).assisted).toBe(true);
  await click(page, 'a5');
  await expect(sentence(page)).toHaveText(/^a5 loses: Black makes an open four at [gk]8\.$/);
  expect((await saveOf(page, 'gomoku')).entries).toHaveLength(5);
  await offer(page, 'Play anyway').click();
  await expect(sentence(page)).toContainText('White played a5');
});

test('a win at the first level is unaided once the guide is hidden', async ({ page }) => {
  await countSeeds(page);
  await page.reload();
  await settled(page);
  await firstMove(page);
  await more(page, 'Hide threes and fours');
  await win(page);
  await expect(status(page).getByRole('img')).toHaveAccessibleName(/^[23] of 3 stars$/);
});

test('after going back, the player can make the computer’s move', async ({ page }) => {
  await firstMove(page);
  await page.keyboard.press('PageUp');
  await expect(sentence(page)).toContainText('You can place its stone yourself.');
  await click(page, 'a1');
  await expect(sentence(page)).toHaveText('White played a1. Your move, as Black.');
  const { entries } = await saveOf(page, 'gomoku');
  expect(entries.map(({ parent }) => parent)).toEqual([-1, 0, 0]);
});

test('the adaptive opponent grows stronger after a win, and weaker after a loss', async ({
  page,
}) => {
  const strength = async () => (await saveOf(page, 'gomoku')).setup.strength;
  async function playAgain() {
    await offer(page, 'Play again').click();
    await expect(stones(page)).toHaveCount(0);
    await settled(page);
    return strength();
  }
  await countSeeds(page);
  await page.reload();
  await startGame(page, ['Adaptive']);
  const first = await strength();
  await win(page);
  const second = await playAgain();
  expect(second).toBeGreaterThan(first);
  await expect(level(page)).toContainText(`Strength ${second.toFixed(1)}`);
  await firstMove(page);
  await more(page, 'Resign as Black');
  expect(await playAgain()).toBeLessThan(second);
});

test('a review sets the missed win as a task, and judges each try', async ({ page }) => {
  await handOver(page, 'paste', THROWN_AWAY);
  await tool(page, 'Review').click();
  const moment = page.locator('.mistakes li', { hasText: 'There was a win in 2 here.' });
  await moment.getByRole('button', { name: 'Find the better move' }).click();
  await expect(sentence(page)).toHaveText('Move 7 was a1. Find a better one for Black.');
  await expect(page.locator('.board .advice')).toHaveCount(0);
  await click(page, 'c3');
  await expect(sentence(page)).toHaveText(/^c3 loses: .* Try another point\.$/);
  await click(page, 'k8');
  await expect(sentence(page)).toContainText('Yes! k8 makes an open four');
  expect((await saveOf(page, 'gomoku')).entries).toHaveLength(10);
  for (const tab of ['Puzzles', 'Daily']) {
    await openTab(page, tab);
    await expect(stones(page)).toHaveCount(10);
    await openTab(page, 'Study');
    await moment.getByRole('button', { name: 'Find the better move' }).click();
    await expect(stones(page)).toHaveCount(6);
  }
});

test('analysis follows the board, and leaves its worker idle once it is off', async ({ page }) => {
  await startGame(page, ['Two players']);
  await click(page, 'h8');
  await openTab(page, 'Study');
  await page.getByLabel('Live analysis').check();
  await expect(page.locator('.board .candidate')).toHaveCount(3);
  await expect(page.getByRole('img', { name: /Win chance: Black \d+%, White \d+%/ })).toBeVisible();
  expect((await saveOf(page, 'gomoku')).assisted).toBe(true);
  await click(page, 'a1 i8 a3 j8 a5');
  await expect(page.locator('.best-lines button').first()).toContainText('Win in 2');
  await page.keyboard.press('Home');
  await click(page, 'g7');
  await expect(page.locator('.board .candidate')).toHaveCount(3);

  await page.getByLabel('Live analysis').uncheck();
  await expect(page.locator('.board .candidate')).toHaveCount(0);
  // A search posts itself a message at every pause, and the stop has come in before this does.
  const [worker, ...others] = page.workers();
  const posts = await worker.evaluate(async () => {
    const rest = () => new Promise((done) => setTimeout(done, 150));
    await rest();
    let count = 0;
    MessagePort.prototype.postMessage = () => count++;
    await rest();
    return count;
  });
  expect([posts, others]).toEqual([0, []]);
});

test('a review plays out the missed win, and takes the game up again there', async ({ page }) => {
  await startGame(page, ['Two players']);
  await click(page, THROWN_AWAY);
  await tool(page, 'Review').click();
  await page.getByText('Every costly move').click();
  const missed = page.locator('.mistakes li', { hasText: 'a1 missed a win in 2' });
  await missed.getByRole('button', { name: 'Play it out' }).click();
  await expect(page.locator('.board .ring')).toHaveCount(5);
  await expect(page.locator('.board .stone text')).toHaveText(['1', '2', '3']);

  await page.getByRole('slider').press('Home');
  await expect(status(page)).toContainText('At the start, Black’s win chance is');
  await expect(stones(page)).toHaveCount(0);
  await offer(page, 'Back').click();
  await expect(stones(page)).toHaveCount(10);
  expect((await saveOf(page, 'gomoku')).assisted).toBe(false);

  await missed.getByRole('button', { name: 'Try again from here' }).click();
  await click(page, 'k8 g8 l8');
  await expect(headline(page)).toHaveText('Black wins');
  expect((await saveOf(page, 'gomoku')).entries).toHaveLength(13);
});

test('a review can be stopped, and started again', async ({ page }) => {
  const release = await holdComputer(page);
  await handOver(page, 'paste', THROWN_AWAY);
  await tool(page, 'Review').click();
  await page.getByRole('button', { name: 'Stop the review' }).click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  release();
  await page.getByRole('button', { name: 'Review this game' }).click();
  await expect(page.locator('.mistakes').last()).toContainText('a1 missed');
});

test('the level is kept with the game', async ({ page }) => {
  await startGame(page, ['Casual']);
  await firstMove(page);
  expect((await saveOf(page, 'gomoku')).setup.level).toBe(2);
});

test('the computer offers a Swap2 opening, and plays on after the choice', async ({ page }) => {
  await startGame(page, ['Steady', 'Swap2', 'Your opponent']);
  await offer(page, 'Black').click();
  await expect(sentence(page)).toHaveText(/^White played \w+\. Your move, as Black\.$/);
  await expect(stones(page)).toHaveCount(4);
});

test('the computer takes the better side of a Swap2 opening', async ({ page }) => {
  await startGame(page, ['Steady', 'Swap2']);
  await click(page, 'h8 a1 h9');
  await expect(status(page)).toHaveText('Your opponent has Black. Your move, as White.');
});
