import fc from 'fast-check';

/** A package's `fuzz` script runs this many times the cases of its tests. */
const LONG_RUN_FACTOR = 100;

/** A reader, and what it owes for any input. */
export interface Target<Input, Value> {
  /** From `mutatedText` or `mutatedBytes`. */
  readonly inputs: fc.Arbitrary<Input>;
  /** How many inputs an ordinary test run tries. */
  readonly runs: number;
  readonly read: (input: Input) => Value | Promise<Value>;
  /** The only class of error that `read` may throw. */
  readonly refusal: abstract new (...parts: never[]) => Error;
  /** Throws unless what was read is sound: it round-trips, say. */
  readonly check: (value: Value, input: Input) => unknown;
}

/**
 * Rejects, with the simplest input it can find, unless each input is read soundly or refused. A run
 * in which nothing is read checks nothing, and is rejected too.
 *
 * Vitest's `--mode long` makes the run longer, `FUZZ_RUNS` sets its length outright, and
 * `FUZZ_SEED` gives other inputs.
 */
export async function fuzz<Input, Value>(target: Target<Input, Value>): Promise<void> {
  const { MODE, FUZZ_RUNS, FUZZ_SEED = 1 } = process.env;
  const numRuns = Number(FUZZ_RUNS ?? target.runs * (MODE === 'long' ? LONG_RUN_FACTOR : 1));
  let accepted = 0;
  const property = fc.asyncProperty(target.inputs, async (input) => {
    let value: Value;
    try {
      value = await target.read(input);
    } catch (error) {
      if (error instanceof target.refusal) return;
      throw error;
    }
    accepted++;
    await target.check(value, input);
  });
  await fc.assert(property, { numRuns, seed: Number(FUZZ_SEED) });
  if (accepted === 0) throw new Error(`All ${numRuns} inputs were refused.`);
}
