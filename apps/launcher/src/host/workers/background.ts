import { releaseProxy, wrap, type Remote } from 'comlink';
import { carryErrorCodes } from './errors.js';

interface Job {
  /** Does the work again in a new worker, or fails if that was tried already. */
  recover(death: Error): void;
}

/** Marks a worker's error as handled, so that it is no error of the page's. */
function hush(event: Event): void {
  event.preventDefault();
}

/**
 * Runs one job at a time in a worker. A job that is cancelled, or overtaken by the next, is stopped
 * at once and never settles, so a late answer cannot land. If the worker dies, a new one takes up
 * the job, once: a second death is more likely the job's own fault.
 */
export class Background<Api> {
  readonly #createWorker: () => Worker;
  readonly #signal: AbortSignal;
  #connection: { readonly worker: Worker; readonly api: Remote<Api> } | undefined;
  #job: Job | undefined;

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
      const attempt = (): void => {
        this.#job = job;
        work(this.#connect()).then(settle(resolve), settle(reject));
      };
      let hasDied = false;
      const job: Job = {
        recover(death) {
          if (hasDied) {
            reject(death);
          } else {
            hasDied = true;
            attempt();
          }
        },
      };
      attempt();
    });
  }

  cancel(): void {
    if (this.busy) this.#stop();
  }

  #connect(): Remote<Api> {
    if (this.#connection === undefined) {
      const worker = this.#createWorker();
      worker.onerror = (event) => {
        hush(event);
        const job = this.#job;
        this.#stop();
        job?.recover(new Error('A worker stopped.', { cause: event }));
      };
      this.#connection = { worker, api: wrap<Api>(worker) };
    }
    return this.#connection.api;
  }

  #stop(): void {
    this.#job = undefined;
    if (this.#connection === undefined) return;
    const { worker, api } = this.#connection;
    this.#connection = undefined;
    // Comlink keeps a worker while its proxy lives, so nothing may lead from the worker back here.
    api[releaseProxy]();
    worker.onerror = hush;
    worker.terminate();
  }
}
