/** Times real key presses on a 200×200 maze in the production build, each with the frame that shows it. */
import { generateMaze, solveMaze } from '@grid-games/maze';
import { chromium, type Page } from '@playwright/test';
import { findBrowser } from './find-browser.js';
import { withBuildServed } from './serve-build.js';
import { costOf, dispatchesOf, report, traceOf, type Cost, type TraceEvent } from './timing.js';

const MAZE = { width: 200, height: 200, seed: 'bench' };
/** The moves are timed well into a game, when the trail and the log are long. */
const WALKED = 2000;
const TIMED = 200;
/** About the pace of a held key, in milliseconds a step. */
const PACE = 100;
const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];

const CASES = [
  { name: 'Classic', mode: 'Classic' },
  { name: 'Fog', mode: 'Fog' },
  { name: 'With the route shown', mode: 'Classic', key: 'Space' },
  { name: 'With the whole maze in view', mode: 'Classic', key: 'm' },
];

function arrowsToExit(): string[] {
  const points = solveMaze(generateMaze(MAZE))?.points ?? [];
  return points.slice(1).map(({ x, y }, index) => {
    const from = points[index] ?? { x, y };
    if (x !== from.x) return x > from.x ? 'ArrowRight' : 'ArrowLeft';
    return y > from.y ? 'ArrowDown' : 'ArrowUp';
  });
}

async function walkInto(page: Page, mode: string, arrows: readonly string[]): Promise<void> {
  await page.getByRole('button', { name: 'Options' }).click();
  for (const name of ['Custom', mode]) await page.getByRole('radio', { name }).check();
  for (const [name, value] of Object.entries(MAZE))
    await page.getByRole('textbox', { name }).fill(String(value));
  await page.getByRole('button', { name: 'Start game' }).click();
  await page.evaluate((keys) => {
    for (const key of keys) dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey: true }));
  }, arrows);
}

/** Each press with the next animation frame, whose task includes style, layout and paint. */
function costsIn(trace: readonly TraceEvent[]): Cost[] {
  const presses = dispatchesOf(trace, 'keydown');
  const own = trace.filter(({ tid }) => tid === presses[0]?.tid);
  const tasks = own.filter(({ name }) => name === 'RunTask');
  const frames = own.filter(({ name }) => name === 'FireAnimationFrame');
  const taskOf = (event: TraceEvent | undefined): TraceEvent => {
    const task = event && tasks.find(({ ts, dur }) => ts <= event.ts && event.ts < ts + dur);
    if (!task) throw new Error('A move is missing from the trace.');
    return task;
  };
  return presses.map((press) =>
    costOf(...new Set([taskOf(press), taskOf(frames.find(({ ts }) => ts > press.ts))])),
  );
}

async function timeMoves(page: Page, arrows: readonly string[]): Promise<Cost[]> {
  // With Shift a key never repeats, however late its release comes.
  await page.keyboard.down('Shift');
  const trace = await traceOf(page, CATEGORIES, async () => {
    for (const arrow of arrows)
      await Promise.all([page.keyboard.press(arrow), page.waitForTimeout(PACE)]);
    await page.waitForTimeout(5 * PACE);
  });
  const steps = Number(await page.getByRole('group', { name: 'Steps' }).innerText());
  if (steps !== WALKED + TIMED) throw new Error(`The player took ${steps} steps.`);
  return costsIn(trace);
}

await withBuildServed(async (url) => {
  const arrows = arrowsToExit();
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    for (const { name, mode, key } of CASES) {
      const viewport = { width: 1440, height: 900 };
      const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
      await page.goto(`${url}#/maze`);
      await walkInto(page, mode, arrows.slice(0, WALKED));
      if (key) await page.keyboard.press(key);
      await page.waitForTimeout(2000);
      report(name, await timeMoves(page, arrows.slice(WALKED, WALKED + TIMED)), '16.7 ms');
      await page.close();
    }
  } finally {
    await browser.close();
  }
});
