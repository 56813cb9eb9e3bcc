import { wrap, type Remote } from 'comlink';
import { carryErrorCodes } from './errors.js';

/**
 * Runs one job at a time in a worker. A job that is cancelled, or overtaken by the next, is stopped
 * at once and never settles, so a late answer cannot land.
 */
export class Background<Api> {
  readonly #createWorker: () => Worker;
  readonly #signal: AbortSignal;
  #connection: { readonly worker: Worker; readonly api: Remote<Api> } | undefined;
  #job: { readonly fail: (error: unknown) => void } | undefined;

  /** The worker starts when it is first needed, and ends when the signal aborts. */
  constructor(createWorker: () => Worker, signal: AbortSignal) {
    carryErrorCodes();
    this.#createWorker = createWorker;
    this.#signal = signal;
    signal.addEventListener('abort', () => this.#stop(), { once: true });
  }

  get busy(): boolean {
    return this.#job !== undefined;
  }

  /** Starts the worker ahead of a job that the player would wait for. */
  warmUp(): void {
    if (!this.#signal.aborted) this.#connect();
  }

  run<Result>(work: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    this.cancel();
    return new Promise((resolve, reject) => {
      if (this.#signal.aborted) return;
      const settle =
        <Value>(finish: (value: Value) => void) =>
        (value: Value): void => {
          if (this.#job !== job) return;
          this.#job = undefined;
          finish(value);
        };
      const job = { fail: settle(reject) };
      this.#job = job;
      work(this.#connect()).then(settle(resolve), job.fail);
    });
  }

  cancel(): void {
    if (this.busy) this.#stop();
  }

  #connect(): Remote<Api> {
    if (this.#connection === undefined) {
      const worker = this.#createWorker();
      // A worker that dies fails its job, and the next job gets a new one.
      worker.onerror = (event) => {
        this.#job?.fail(new Error('A worker stopped.', { cause: event }));
        this.#stop();
      };
      this.#connection = { worker, api: wrap<Api>(worker) };
    }
    return this.#connection.api;
  }

  #stop(): void {
    this.#job = undefined;
    this.#connection?.worker.terminate();
    this.#connection = undefined;
  }
}
