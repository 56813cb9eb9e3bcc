import { childOf, WorkerClient } from '../../../kit/index.js';
import { builtMazes } from '../model/rules.js';
import type { Setup } from '../model/setup.js';
import type { MazeFunctions } from './maze.worker.js';
import Worker from './maze.worker.js?worker';

/** A maze of up to this many cells, or characters of code, is built well within a frame. */
const QUICK_CELLS = 10_000;
const QUICK_CODE = 2000;

export type MazeWorker = WorkerClient<MazeFunctions>;

export const createMazeWorker = (lifetime: AbortSignal): MazeWorker =>
  new WorkerClient(Worker, lifetime);

/** Builds a large maze ahead of the rules. If that fails, they build it themselves and say why. */
export async function buildInWorker(setup: Setup, lifetime: AbortSignal): Promise<void> {
  if ('code' in setup ? setup.code.length <= QUICK_CODE : setup.width * setup.height <= QUICK_CELLS)
    return;
  const life = childOf(lifetime);
  const building = createMazeWorker(life.signal).call((calls) => calls.buildMaze(setup));
  await Promise.allSettled([building.then((maze) => builtMazes.set(setup, maze))]);
  life.abort();
}
