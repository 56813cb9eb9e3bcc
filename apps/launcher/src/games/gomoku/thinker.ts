import { proxy, type Remote } from 'comlink';
import { Background } from '../../host/workers/background.js';
import type { EngineApi } from './engine.worker.js';
import EngineWorker from './engine.worker.js?worker';
import type { GomokuTable } from './rules.js';

interface Job<Result, Progress> {
  work(
    engine: Remote<EngineApi>,
    report: (progress: Progress) => void,
  ): Promise<Result | undefined>;
  progress?(progress: Progress): void;
  done(result: Result): void;
  /** Called if the job is stopped, is overtaken or fails. */
  dropped?(cause: 'stopped' | 'failed'): void;
}

/**
 * The engine's worker, with one job at a time. A job is stopped by a message, so that the worker
 * keeps its tables for the next. Nothing of a stopped job reaches the page.
 */
export class Thinker {
  readonly #table: GomokuTable;
  readonly #background: Background<EngineApi>;
  #job: Pick<Job<never, never>, 'dropped'> | undefined;
  /** Set while the worker has a job, wanted or not. */
  #engine: Remote<EngineApi> | undefined;
  #idle = Promise.resolve();

  constructor(table: GomokuTable) {
    this.#table = table;
    this.#background = new Background(() => new EngineWorker(), table.signal);
  }

  get busy(): boolean {
    return this.#job !== undefined;
  }

  /** Stops the job before. The page is drawn again after each of the new job's callbacks. */
  start<Result, Progress = never>(job: Job<Result, Progress>): void {
    this.stop();
    this.#job = job;
    this.#idle = this.#idle.then(() => (this.#job === job ? this.#run(job) : undefined));
  }

  stop(): void {
    this.#drop('stopped');
  }

  #drop(cause: 'stopped' | 'failed'): void {
    const job = this.#job;
    if (job === undefined) return;
    this.#job = undefined;
    if (!this.#table.signal.aborted) void this.#engine?.stop();
    job.dropped?.(cause);
  }

  async #run<Result, Progress>(job: Job<Result, Progress>): Promise<void> {
    const report = proxy((progress: Progress) => {
      if (this.#job !== job || this.#table.signal.aborted) return;
      job.progress?.(progress);
      this.#table.redraw();
    });
    try {
      const result = await this.#background
        .run((engine) => job.work((this.#engine = engine), report))
        .finally(() => (this.#engine = undefined));
      if (this.#job !== job || result === undefined) return;
      this.#job = undefined;
      job.done(result);
    } catch (error) {
      if (this.#job === job) this.#drop('failed');
      this.#table.report(error);
    }
    this.#table.redraw();
  }
}
