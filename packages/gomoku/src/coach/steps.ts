/**
 * Work that pauses every few milliseconds, so that a worker can hear a message. To stop it, take no
 * more steps. The last step holds the result.
 */
export type Steps<Result> = Generator<unknown, Result, void>;

export function runToEnd<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
