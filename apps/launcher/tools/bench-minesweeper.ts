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

const EXPERT_GAMES = 2;
const LARGE_BOARDS = 5;
const SLOWDOWN = 4;
/** A fast player's pace, in milliseconds a click. It decides how many of the clicks also save the game. */
const PACE = 150;
const MOUSE_BUTTONS = {
  reveal: 'left',
  chord: 'middle',
  flag: 'right',
  question: 'right',
} as const;

type TimedWindow = Window & { spent?: number };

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

/** Opens a board, and adds up in `spent` the time that each press and release takes. */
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
    const timed: TimedWindow = window;
    let began = 0;
    for (const type of ['mousedown', 'mouseup']) {
      addEventListener(type, () => (began = performance.now()), { capture: true });
      // Added last, so it runs after the game's own listeners. Asking for a box forces the layout.
      addEventListener(type, () => {
        document.body.getBoundingClientRect();
        timed.spent = (timed.spent ?? 0) + performance.now() - began;
      });
    }
  });
}

async function timeClick(page: Page, { type, at }: Move): Promise<number> {
  const box = await page.locator(`#cell-${at.x}-${at.y}`).boundingBox();
  if (box === null) throw new Error('A cell is not on the page.');
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 2 });
  await page.mouse.down({ button: MOUSE_BUTTONS[type] });
  await page.mouse.up({ button: MOUSE_BUTTONS[type] });
  return page.evaluate(() => {
    const timed: TimedWindow = window;
    const { spent = NaN } = timed;
    timed.spent = undefined;
    return spent;
  });
}

async function timeExpert(page: Page, url: string, seed: number): Promise<number[]> {
  const start = { x: 3, y: 3 };
  const board = generateBoard({ ...levels.expert, seed, start, firstCell: 'opening' });
  await openBoard(page, url, board);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const times: number[] = [];
  for (const move of winningMoves(board, start)) {
    const [time] = await Promise.all([timeClick(page, move), page.waitForTimeout(PACE)]);
    times.push(time);
  }
  await page.getByText('Cleared in').waitFor();
  return times;
}

async function timeLargeOpening(page: Page, url: string, seed: number): Promise<number[]> {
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
  const time = await timeClick(page, { type: 'reveal', at: start });
  const covered = await page.locator('[data-cell=covered]').count();
  if (covered > 1000) throw new Error(`The click left ${covered} cells covered.`);
  return [time];
}

function report(name: string, times: readonly number[], target: string): void {
  const sorted = times.toSorted((first, second) => first - second);
  const at = (share: number): string =>
    (sorted[Math.ceil(share * sorted.length) - 1] ?? NaN).toFixed(1);
  console.log(
    `${name}, ${times.length} clicks: median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms (target: ${target})`,
  );
}

await withBuildServed(async (url) => {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  async function repeat(count: number, time: typeof timeExpert): Promise<number[]> {
    const times: number[] = [];
    for (let seed = 0; seed < count; seed++) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      times.push(...(await time(page, url, seed)));
      await page.close();
    }
    return times;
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
