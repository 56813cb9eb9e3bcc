import type { Maze } from '@grid-games/maze';
import type { Remote } from 'comlink';
import { Background } from '../../../host/workers/background.js';
import type { MazeTable } from '../rules.js';
import { runJob, type Jobs } from './jobs.js';
import type { MazeApi } from './maze.worker.js';
import MazeWorker from './maze.worker.js?worker';

/** Searches over this many places in all fit well within a frame. */
const QUICK_PLACES = 20_000;

export function createBackground(signal: AbortSignal): Background<MazeApi> {
  return new Background(() => new MazeWorker(), signal);
}

/** Has no value while the worker is on it. */
export interface Answer<Value> {
  readonly value?: Value;
}

/** Answers at once about a small maze, and from a worker about a large one. */
export class Solver {
  readonly #table: MazeTable;
  readonly #background: Background<MazeApi>;
  readonly #isQuick: boolean;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(table: MazeTable, maze: Maze) {
    this.#table = table;
    this.#background = createBackground(table.signal);
    // Each key takes two more searches.
    this.#isQuick = maze.cells.length * (1 + 2 * maze.keys.length) <= QUICK_PLACES;
  }

  /** The table is drawn again when a late answer comes in. */
  ask<Name extends keyof Jobs>(
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Answer<ReturnType<Jobs[Name]>> {
    const answer: { value?: unknown } = {};
    if (this.#isQuick) answer.value = runJob(name, args);
    else {
      this.run((api) => api.runJob(name, args))
        .then((value) => {
          answer.value = value;
          this.#table.redraw();
        })
        .catch(this.#table.report);
    }
    return answer as Answer<ReturnType<Jobs[Name]>>;
  }

  /** Jobs take turns, since stopping one would cost a new worker. */
  run<Result>(work: (api: Remote<MazeApi>) => Promise<Result>): Promise<Result> {
    const job = this.#queue.then(() => this.#background.run(work));
    this.#queue = job.catch(() => undefined);
    return job;
  }
}
