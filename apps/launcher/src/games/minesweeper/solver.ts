import type { Remote } from 'comlink';
import { Background } from '../../host/workers/background.js';
import type { SolverApi } from './solver.worker.js';
import SolverWorker from './solver.worker.js?worker';

type Work<Result> = (api: Remote<SolverApi>) => Promise<Result>;

/** The solver, in a worker. Jobs take turns, since stopping one would cost a new worker each move. */
export class Solver {
  readonly #background: Background<SolverApi>;
  #queue: Promise<unknown> = Promise.resolve();

  /** The worker ends when the signal aborts, and its jobs then never settle. */
  constructor(signal: AbortSignal) {
    this.#background = new Background(() => new SolverWorker(), signal);
  }

  warmUp(): void {
    this.#background.warmUp();
  }

  run<Result>(work: Work<Result>): Promise<Result> {
    const job = this.#queue.then(() => this.#background.run(work));
    this.#queue = job.catch(() => undefined);
    return job;
  }
}

/** An answer or an error. It has neither while the solver works. */
export interface Reply<Answer> {
  readonly answer?: Answer;
  readonly error?: unknown;
}

/** Keeps the reply to the latest question of one kind, so that drawing can simply ask each time. */
export class Inquiry<Answer> {
  readonly #solver: Solver;
  readonly #replied: () => void;
  #latest: { readonly subject: object; reply: Reply<Answer> } | undefined;

  constructor(solver: Solver, replied: () => void) {
    this.#solver = solver;
    this.#replied = replied;
  }

  /**
   * `prepare` is called at once, for a subject that is not the last one. A question that is
   * overtaken before its turn never reaches the worker.
   */
  about(subject: object, prepare: () => Work<Answer>): Reply<Answer> {
    if (this.#latest?.subject === subject) return this.#latest.reply;
    const work = prepare();
    const asked = { subject, reply: {} };
    this.#latest = asked;
    const settle = (reply: Reply<Answer>): void => {
      asked.reply = reply;
      if (this.#latest === asked) this.#replied();
    };
    this.#solver
      .run(async (api) => (this.#latest === asked ? work(api) : undefined))
      .then(
        (answer) => settle({ answer }),
        (error: unknown) => settle({ error }),
      );
    return asked.reply;
  }
}
