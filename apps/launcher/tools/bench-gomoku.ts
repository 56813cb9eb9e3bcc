/** Times how soon the engine's worker falls idle after it is told to stop, in the production build. */
import type { Page } from '@playwright/test';
import { benchmark, report } from './timing.js';

const STOPS = 20;
/** An even middle game, in which no job ends before it is stopped. */
const GAME = 'c3 e5 d6 f4 g3 f6 f5 g7 h8 g6 e4 d4 g5 h6 i6 h7';
const REST = 600;

/** What the worker's scope is given, to note its latest pause. */
interface Watched {
  pausedAt: number;
}

interface Job {
  start(page: Page): Promise<void>;
  /** The selector of the control that stops it. */
  readonly stopper: string;
}

const JOBS: Record<string, Job> = {
  analysis: {
    start: (page) => page.getByLabel('Live analysis').check(),
    stopper: '.coach-section [role=switch]',
  },
  review: {
    start: (page) => page.getByRole('button', { name: 'Review this game' }).click(),
    stopper: '.coach-section > .button',
  },
};

/** Milliseconds from the click to the end of the worker's last slice of work. */
async function timeStop(page: Page, job: Job, after: number): Promise<number> {
  await job.start(page);
  await page.waitForTimeout(after);
  const worker = page.workers()[0] ?? (await page.waitForEvent('worker'));
  const clickedAt = await page.locator(job.stopper).evaluate((control: HTMLElement) => {
    const now = Date.now();
    control.click();
    return now;
  });
  await page.waitForTimeout(REST);
  return (await worker.evaluate(() => (globalThis as unknown as Watched).pausedAt)) - clickedAt;
}

async function watchWorker(page: Page): Promise<void> {
  const started = page.waitForEvent('worker');
  await page.getByLabel('Live analysis').check();
  await page.locator('.candidate').first().waitFor();
  await page.getByLabel('Live analysis').uncheck();
  await (
    await started
  ).evaluate(() => {
    // The worker posts a message at every pause, and another when a job ends.
    const post = Reflect.get(MessagePort.prototype, 'postMessage') as (...parts: unknown[]) => void;
    MessagePort.prototype.postMessage = function (...parts: unknown[]) {
      Object.assign(globalThis, { pausedAt: Date.now() });
      post.apply(this, parts);
    };
  });
}

async function timeStops(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'Files' }).click();
  await page.getByLabel('Or type the moves').fill(GAME);
  await page.getByRole('button', { name: 'Open the text' }).click();
  await page.locator('.stone').first().waitFor();
  await page.getByRole('link', { name: 'Study' }).click();
  await watchWorker(page);
  for (const [name, job] of Object.entries(JOBS)) {
    const times: number[] = [];
    for (let stop = 0; stop < STOPS; stop++) times.push(await timeStop(page, job, 100 + 23 * stop));
    report(name, times, 100);
  }
}

await benchmark((visit) => visit('gomoku', timeStops));
