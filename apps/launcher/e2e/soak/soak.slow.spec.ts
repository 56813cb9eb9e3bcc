import { env } from 'node:process';
import { createRandom } from '@grid-games/grid-core';
import { countSeeds, expect, open, test } from '../player.js';
import { ACTIONS, pick, reload, switchGame } from './actions.js';
import { shownAndReplayed } from './replays.js';

const ACTIONS_BETWEEN_CHECKS = 10;
/** In bytes. Parts that load late add some, and a leak of every game played would add far more. */
const HEAP_SLACK = 300_000;

/** Closes whatever shows something other than the game, such as a replay, and checks the board. */
async function checkBoard(page) {
  let played = 0;
  await expect(async () => {
    await page.keyboard.press('Escape');
    // A lesson's board is not the saved game's.
    await page.evaluate(() => (location.hash = location.hash.replace(/\/lesson.*/, '')));
    const { shown, replayed, moves } = await shownAndReplayed(page);
    expect(shown).toEqual(replayed);
    played = moves;
  }).toPass({ timeout: 30_000, intervals: [200] });
  return played;
}

async function act(page, random, count, actions) {
  let movesChecked = 0;
  for (let done = 1; done <= count; done++) {
    await pick(random, actions)(page, random);
    if (done % ACTIONS_BETWEEN_CHECKS === 0) movesChecked += await checkBoard(page);
  }
  expect(movesChecked).toBeGreaterThan(0);
}

/** The bytes alive, without scripts and their compiled code, which grows for as long as the page is used. */
async function dataSize(browser) {
  const chunks = [];
  browser.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await browser.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes, strings } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: choices } = snapshot.meta;
  const [type, name, size] = ['type', 'name', 'self_size'].map((field) => fields.indexOf(field));
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    const isCode = choices[type][nodes[node + type]] === 'code';
    const isScript = strings[nodes[node + name]] === 'system / ExternalStringData';
    if (!isCode && !isScript) bytes += nodes[node + size];
  }
  return bytes;
}

/** What is left alive once the player is back at home. */
async function leftovers(page, random) {
  await page.evaluate(() => (location.hash = '#/'));
  await expect(page.locator('.card').first()).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  const browser = await page.context().newCDPSession(page);
  // A stopped worker goes only after a finalizer has run, between one collection and the next.
  for (let round = 0; round < 4; round++) {
    await browser.send('HeapProfiler.collectGarbage');
    await page.waitForTimeout(200);
  }
  const { jsEventListeners } = await browser.send('Memory.getDOMCounters');
  const listeners = jsEventListeners - (await page.evaluate(() => window.queries.size));
  const heap = await dataSize(browser);
  await switchGame(page, random);
  return { listeners, heap };
}

/** The page keeps one listener for each media query, and each size of minefield has a query of its own. */
function noteMediaQueries() {
  const match = window.matchMedia;
  window.queries = new Set();
  window.matchMedia = (query) => {
    window.queries.add(query);
    return match(query);
  };
}

async function start(page) {
  await countSeeds(page);
  await page.addInitScript(noteMediaQueries);
  await open(page, 'gomoku');
  return createRandom(env.SOAK_SEED ?? 'soak');
}

test('random play raises no error, and every board is a replay of its log', async ({ page }) => {
  await act(page, await start(page), 100, [...ACTIONS, switchGame, reload]);
});

test('2,000 random actions leave nothing behind @long', async ({ page }) => {
  test.setTimeout(30 * 60_000);
  const random = await start(page);
  await act(page, random, 500, [...ACTIONS, reload]);
  // A reload would hide a leak. The first stretch without one loads and warms up the code.
  const left = [];
  for (let stretch = 0; stretch < 3; stretch++) {
    await act(page, random, 500, ACTIONS);
    left.push(await leftovers(page, random));
  }
  console.log(left);
  // A leak grows in every stretch, where a part that loads late, such as the book, adds to one alone.
  const growthOf = (key) => Math.min(left[1][key] - left[0][key], left[2][key] - left[1][key]);
  expect(growthOf('listeners')).toBeLessThanOrEqual(0);
  expect(growthOf('heap')).toBeLessThan(HEAP_SLACK);
});
