/** Games between two profiles that share nothing but links. */
import { click, firstMove, stones } from '../gomoku/moves.js';
import {
  aside,
  closeDialog,
  dialog,
  expect,
  goHome,
  handOver,
  headline,
  level,
  more,
  offer,
  open,
  saveOf,
  sentence,
  settled,
  startGame,
  test,
  tool,
} from '../player.js';
import { expectHistory, follow, linkWith, notice } from './links.js';

const LINK = 'The link to send';

async function send(page, fields) {
  await offer(page, /^Send$/).click();
  const link = await linkWith(page, LINK, fields);
  await closeDialog(page);
  return link;
}

/** Places stones, and has the other side open the link. */
async function turn(from, to, points, fields) {
  await click(from, points);
  const link = await send(from, fields);
  await follow(to, link);
  return link;
}

/** The games by link are stored with the history, and leave the save to the game beside them. */
function storedGames(page) {
  return page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await resultOf(indexedDB.open('grid-games'));
    const games = await resultOf(database.transaction('games').objectStore('games').getAll());
    database.close();
    return games.map(({ id, setup, entries }) => ({ id, setup, entries }));
  });
}

async function invite(page, choices = []) {
  await open(page, 'gomoku');
  await startGame(page, ['A friend, by link', ...choices]);
}

test('a whole game and its rematch leave one true row each, on each side', async ({
  page,
  friend,
}) => {
  test.slow();
  await invite(page);
  await turn(page, friend, 'd4', { 'Your name': 'Host', Message: '<b>Hello</b>' });
  await expect(sentence(friend)).toHaveText('Black played d4. Your move, as White.');
  await expect(aside(friend)).toHaveText('Host: “<b>Hello</b>”');
  await expect(tool(friend, 'Hint')).toHaveCount(0);
  await turn(friend, page, 'a1', { 'Your name': 'Guest' });
  await expect(level(page)).toContainText('Against Guest');
  for (const [black, white] of [
    ['e5', 'a2'],
    ['f6', 'a3'],
    ['g7', 'a4'],
  ]) {
    await turn(page, friend, black);
    await turn(friend, page, white);
  }
  await expect(notice(page)).toHaveCount(0);
  await turn(page, friend, 'h8');
  await expect(headline(page)).toHaveText('You win');
  await expect(headline(friend)).toHaveText('You lose');
  await expect(tool(friend, 'Review')).toBeVisible();
  const [won, lost] = [/^\s*Won\s*Against Guest.*As Black/s, /^\s*Lost\s*Against Host.*As White/s];
  await expectHistory(page, [won]);
  await expectHistory(friend, [lost]);

  await offer(friend, 'Rematch').click();
  await expect(sentence(friend)).toContainText('Your move, as Black');
  await settled(friend);
  await turn(friend, page, 'h8');
  await more(page, 'Resign as White');
  await follow(friend, await send(page));
  await expect(sentence(friend)).toHaveText('White resigned. Black wins.');
  await expectHistory(page, [/^\s*Lost\s*Against Guest.*As White/s, won]);
  await expectHistory(friend, [/^\s*Won\s*Against Host.*As Black/s, lost]);
});

test('an old link, one’s own link, a damaged link and a reload change nothing', async ({
  page,
  friend,
}) => {
  await invite(page);
  const old = await turn(page, friend, 'h8');
  await turn(friend, page, 'i9');
  const own = await turn(page, friend, 'g8');
  await expect.poll(() => storedGames(friend)).toMatchObject([{ entries: [{}, {}, {}] }]);
  const stored = await storedGames(friend);

  await follow(page, own);
  await expect(notice(page)).toContainText('That is your own link');
  await click(page, 'a1');
  await page.reload();
  await expect(sentence(page)).toContainText('Your friend is to move');
  await expect(stones(page)).toHaveCount(3);

  await follow(friend, old);
  await expect(notice(friend)).toContainText('You have had that link already');
  await follow(friend, own.slice(0, -6));
  await expect(notice(friend)).toContainText('damaged or cut short');
  await friend.reload();
  await expect(sentence(friend)).toHaveText('Black played g8. Your move, as White.');
  expect(await storedGames(friend)).toEqual(stored);
  for (const side of [page, friend]) await expectHistory(side, [/Unfinished/]);
});

test('a crossed link is shown as such, and both lines are kept', async ({
  page,
  friend,
  browser,
}) => {
  await invite(page);
  const invitation = await turn(page, friend, 'h8');
  await turn(friend, page, 'i9');
  // The friend answers the same link again, on another device.
  const phone = await (await browser.newContext()).newPage();
  await follow(phone, invitation);
  await turn(phone, page, 'g7');
  await expect(notice(page)).toContainText('differs from this game at move 2');
  await page.reload();
  await expect(sentence(page)).toHaveText('Your friend’s link has other moves than this game.');
  const [{ entries }] = await storedGames(page);
  expect(entries).toMatchObject([
    { parent: -1 },
    { parent: 0, move: { move: { x: 8, y: 6 } } },
    { parent: 0, move: { move: { x: 6, y: 8 } } },
  ]);
  await offer(page, 'Use theirs').click();
  await expect(sentence(page)).toHaveText('White played g7. Your move, as Black.');
  await settled(page);
  await turn(page, phone, 'c3');
  await expect(sentence(phone)).toHaveText('Black played c3. Your move, as White.');
  await expectHistory(page, [/Unfinished/]);
  await phone.context().close();
});

test('a Swap2 game changes colours, and ends in an offered draw', async ({ page, friend }) => {
  await invite(page, ['Swap2']);
  await turn(page, friend, 'h8 a1 h9');
  await offer(friend, 'Black').click();
  await follow(page, await send(friend));
  await expect(sentence(page)).toHaveText('Your opponent has Black. Your move, as White.');
  await click(page, 'h10');
  await more(page, 'Offer a draw');
  const offered = await linkWith(page, LINK);
  await closeDialog(page);
  await follow(friend, offered);
  await expect(sentence(friend)).toContainText('Your friend offers a draw.');
  await offer(friend, 'Accept').click();
  await follow(page, await send(friend));
  for (const side of [page, friend]) {
    await expect(sentence(side)).toHaveText('A draw, by agreement.');
    await expectHistory(side, [/Drawn.*Swap2/s]);
  }
});

test('home lists whose turn it is, and the computer’s game waits beside them', async ({
  page,
  friend,
}) => {
  await open(page, 'gomoku');
  await firstMove(page);
  const { id, entries } = await saveOf(page, 'gomoku');
  await invite(friend);
  await turn(friend, page, 'c3', { 'Your name': 'Guest' });
  await expect(notice(page)).toHaveCount(0);
  await startGame(page, ['A friend, by link', 'Black']);
  await turn(page, friend, 'd4');

  await goHome(page);
  const games = page.getByRole('navigation', { name: 'Games with friends' }).getByRole('link');
  await expect(games).toHaveText([
    /Gomoku with Guest\s*Your move · 1 move/,
    /Gomoku with a friend\s*Their move · 1 move/,
  ]);
  await games.first().click();
  await expect(sentence(page)).toHaveText('Black played c3. Your move, as White.');
  await goHome(page);
  await page.getByRole('link', { name: 'Continue: Gomoku' }).click();
  await expect(level(page)).toContainText('Beginner');
  await expect(stones(page)).toHaveCount(2);
  expect(await saveOf(page, 'gomoku')).toMatchObject({ id, entries });
});

test('a local page says that its links reach nobody, and its code opens by paste', async ({
  page,
  friend,
}) => {
  await invite(page);
  await click(page, 'h8');
  await offer(page, /^Send$/).click();
  await expect(dialog(page)).toContainText('its links cannot reach a friend');
  const code = await linkWith(page, `${LINK}, as a code`);
  await expect(page.locator('.qr')).toHaveCount(0);
  await friend.goto('./');
  await expect(friend.locator('.cards')).toBeVisible();
  await handOver(friend, 'paste', `Your move:\n> ${code.slice(0, 25)}\n> ${code.slice(25)}.`);
  await expect(sentence(friend)).toHaveText('Black played h8. Your move, as White.');
});
