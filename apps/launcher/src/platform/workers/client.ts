import { releaseProxy, wrap, type Remote } from 'comlink';
import { after, childOf, onEnd } from '../../core/lifetime.js';
import { unpackError, type Calls, type Served, type WorkerFunctions } from './protocol.js';

/** A worker that is still busy this many milliseconds after it was told to stop is replaced. */
const STOP_GRACE = 1000;

export type Call<Functions extends WorkerFunctions, Result> = (
  worker: Calls<Functions>,
) => Promise<Result>;

interface Connection<Functions extends WorkerFunctions> {
  readonly remote: Remote<Served<Functions>>;
  /** Ends with the worker. */
  readonly life: AbortController;
}

/**
 * Makes calls to a worker, one at a time and in order. If the worker dies, a new one takes up the
 * call, once: a second death is more likely the call's own fault.
 */
export class WorkerClient<Functions extends WorkerFunctions> {
  readonly #Worker: new () => Worker;
  readonly lifetime: AbortSignal;
  #connection: Connection<Functions> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** The worker starts when it is first needed, and ends with the lifetime. */
  constructor(constructor: new () => Worker, lifetime: AbortSignal) {
    this.#Worker = constructor;
    this.lifetime = lifetime;
  }

  /** Starts the worker ahead of a call that the player would wait for. */
  warmUp(): void {
    this.#connect();
  }

  /** A call whose lifetime ends is stopped and never settles, so a late answer cannot land. */
  call<Result>(call: Call<Functions, Result>, wanted = this.lifetime): Promise<Result> {
    const isWanted = (): boolean => !wanted.aborted && !this.lifetime.aborted;
    return new Promise((resolve, reject) => {
      this.#queue = this.#queue.then(async () => {
        try {
          for (let deaths = 0; isWanted(); deaths++) {
            if (deaths === 2) throw new Error('A worker stopped.');
            const answer = await this.#attempt(call, wanted);
            if (answer && isWanted()) resolve(answer.result);
            if (answer) return;
          }
        } catch (error) {
          if (isWanted()) reject(unpackError(error));
        }
      });
    });
  }

  /** Gives `undefined` if the worker ends first. */
  async #attempt<Result>(
    call: Call<Functions, Result>,
    wanted: AbortSignal,
  ): Promise<{ readonly result: Result } | undefined> {
    const { remote, life } = this.#connect();
    const running = childOf(life.signal);
    const stop = (): void => {
      void remote.stop();
      after(STOP_GRACE, () => life.abort(), running.signal);
    };
    wanted.addEventListener('abort', stop, { signal: running.signal });
    try {
      return await new Promise((resolve, reject) => {
        onEnd(running.signal, () => resolve(undefined));
        call(remote.calls as unknown as Calls<Functions>).then(
          (result) => resolve({ result }),
          reject,
        );
      });
    } finally {
      running.abort();
    }
  }

  #connect(): Connection<Functions> {
    if (this.#connection?.life.signal.aborted === false) return this.#connection;
    const [worker, life] = [new this.#Worker(), childOf(this.lifetime)];
    const remote = wrap<Served<Functions>>(worker);
    worker.addEventListener('error', hush);
    worker.addEventListener('error', () => life.abort(), { signal: life.signal });
    onEnd(life.signal, () => {
      // Comlink keeps a worker while its proxy lives, so nothing may lead from the worker back here.
      remote[releaseProxy]();
      worker.terminate();
    });
    return (this.#connection = { remote, life });
  }
}

/** Marks a worker's error as handled, so that it is no error of the page's. */
function hush(event: Event): void {
  event.preventDefault();
}
