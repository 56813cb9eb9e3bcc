import { expose, type Endpoint } from 'comlink';
import { packError, type WorkerFunctions } from './protocol.js';

/** How long a generator runs before the worker reads its messages, in milliseconds. */
const SLICE = 12;

const isGenerator = (value: unknown): value is Generator =>
  Object.prototype.toString.call(value) === '[object Generator]';

/** Called in a worker: offers its functions to the page's `WorkerClient`. */
export function serve(functions: WorkerFunctions, endpoint?: Endpoint): void {
  // A timer would idle for 4 ms at each pause.
  let pauses: MessageChannel | undefined;
  let stops = 0;

  async function runInSlices(steps: Generator): Promise<unknown> {
    const { port1, port2 } = (pauses ??= new MessageChannel());
    for (const before = stops; stops === before;) {
      for (const pauseAt = performance.now() + SLICE; performance.now() < pauseAt;) {
        const step = steps.next();
        if (step.done) return step.value;
      }
      await new Promise((resume) => {
        port1.onmessage = resume;
        port2.postMessage(undefined);
      });
    }
    return undefined;
  }

  const offer =
    (work: WorkerFunctions[string]) =>
    async (...parameters: never[]): Promise<unknown> => {
      try {
        const returned = work(...parameters);
        return await (isGenerator(returned) ? runInSlices(returned) : returned);
      } catch (error) {
        throw packError(error);
      }
    };

  const calls = Object.entries(functions).map(([name, work]) => [name, offer(work)] as const);
  expose({ calls: Object.fromEntries(calls), stop: () => ++stops }, endpoint);
}
