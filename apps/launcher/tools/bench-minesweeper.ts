/** Times real clicks in the production build, from the event to the end of layout. */
import { neighbours, pointAt, samePoint, type Point } from '@grid-games/grid-core';
import {
  cellAt,
  createGame,
  formatMbf,
  generateBoard,
  levels,
  play,
  type Board,
  type Game,
  type Move,
} from '@grid-games/minesweeper';
import { chromium, type Page } from '@playwright/test';
import { findBrowser } from './find-browser.js';
import { withBuildServed } from './serve-build.js';
import { costOf, dispatchesOf, report, traceOf, type Cost } from './timing.js';

const EXPERT_GAMES = 2;
const LARGE_BOARDS = 5;
const SLOWDOWN = 4;
/** A fast player's pace, in milliseconds a click. */
const PACE = 150;
const HELD = 40;
const MOUSE_BUTTONS = {
  reveal: 'left',
  chord: 'middle',
  flag: 'right',
  question: 'right',
} as const;

/** The moves of a player who flags and chords, and who knows where the mines are. */
function winningMoves(board: Board, start: Point): Move[] {
  const moves: Move[] = [];
  let game: Game = createGame({ board });
  const make = (move: Move): void => {
    const next = play(game, move);
    if (next !== game) moves.push(move);
    game = next;
  };
  const isMine = (at: Point): boolean => board.mines.some((mine) => samePoint(mine, at));
  make({ type: 'reveal', at: start });
  for (const index of game.cells.keys()) {
    const at = pointAt(board, index);
    if (isMine(at)) continue;
    make({ type: 'reveal', at });
    for (const mine of neighbours(board, at, { diagonal: true }).filter(isMine))
      if (cellAt(game, mine) === 'covered') make({ type: 'flag', at: mine });
    make({ type: 'chord', at });
  }
  return moves;
}

async function openBoard(page: Page, url: string, board: Board): Promise<void> {
  await page.goto(`${url}#/minesweeper`);
  await page.getByRole('button', { name: 'Options' }).click();
  await page.getByRole('button', { name: 'Review' }).click();
  const buffer = Buffer.from(formatMbf(board));
  await page.getByLabel('Open a file').setInputFiles({ name: 'board.mbf', mimeType: '', buffer });
  await page.locator(`#cell-${board.width - 1}-${board.height - 1}`).waitFor({ state: 'attached' });
  await page.keyboard.press('Escape');
  await page.waitForTimeout(1000);
  await page.evaluate(() => {
    // Added last, so these run after the game's own listeners. Asking for a box forces the layout.
    for (const type of ['mousedown', 'mouseup'])
      addEventListener(type, () => document.body.getBoundingClientRect());
  });
}

async function click(page: Page, { type, at }: Move): Promise<void> {
  const box = await page.locator(`#cell-${at.x}-${at.y}`).boundingBox();
  if (box === null) throw new Error('A cell is not on the page.');
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 2 });
  await page.mouse.down({ button: MOUSE_BUTTONS[type] });
  await page.waitForTimeout(HELD);
  await page.mouse.up({ button: MOUSE_BUTTONS[type] });
}

/** What each click cost: its press and its release together. */
async function timeClicks(page: Page, moves: readonly Move[]): Promise<Cost[]> {
  const trace = await traceOf(page, ['devtools.timeline'], async () => {
    for (const move of moves) await Promise.all([click(page, move), page.waitForTimeout(PACE)]);
  });
  const [presses, releases] = [dispatchesOf(trace, 'mousedown'), dispatchesOf(trace, 'mouseup')];
  return moves.map((_, index) => {
    const [press, release] = [presses[index], releases[index]];
    if (!press || !release) throw new Error('A click is missing from the trace.');
    return costOf(press, release);
  });
}

async function timeExpert(page: Page, url: string, seed: number): Promise<Cost[]> {
  const start = { x: 3, y: 3 };
  const board = generateBoard({ ...levels.expert, seed, start, firstCell: 'opening' });
  await openBoard(page, url, board);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const costs = await timeClicks(page, winningMoves(board, start));
  await page.getByText('Cleared in').waitFor();
  return costs;
}

async function timeLargeOpening(page: Page, url: string, seed: number): Promise<Cost[]> {
  const start = { x: 10, y: 10 };
  const board = generateBoard({
    width: 100,
    height: 100,
    mines: 300,
    seed,
    start,
    firstCell: 'opening',
  });
  await openBoard(page, url, board);
  const costs = await timeClicks(page, [{ type: 'reveal', at: start }]);
  // The cells out of sight are drawn a moment later.
  await page.waitForTimeout(1000);
  const covered = await page.locator('[data-cell=covered]').count();
  if (covered > 1000) throw new Error(`The click left ${covered} cells covered.`);
  return costs;
}

await withBuildServed(async (url) => {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  async function repeat(count: number, time: typeof timeExpert): Promise<Cost[]> {
    const costs: Cost[] = [];
    for (let seed = 0; seed < count; seed++) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      costs.push(...(await time(page, url, seed)));
      await page.close();
    }
    return costs;
  }
  try {
    report(
      'Opening over 90% of 100×100',
      await repeat(LARGE_BOARDS, timeLargeOpening),
      'under 100 ms',
    );
    report(
      `Expert, CPU slowed ${SLOWDOWN}×`,
      await repeat(EXPERT_GAMES, timeExpert),
      '95% within 16 ms',
    );
  } finally {
    await browser.close();
  }
});
