/** Timing for the packages' benchmarks: tinybench, on the processor's clock. */
import { Bench, type BenchOptions, type FnOptions, type Statistics } from 'tinybench';

/** Processor time, which other work on the machine disturbs far less than it does the clock. */
function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** For a call that keeps to a time limit, or is too short for the processor's clock. */
export const WALL_CLOCK: BenchOptions = { now: () => performance.now() };

/** A call that tinybench runs once for each sample. It is given the sample's number, from 0. */
export type Task = (sample: number) => unknown;

function benchOf(task: Task, options: BenchOptions, hooks: FnOptions): Bench {
  let sample = 0;
  const defaults = { time: 0, iterations: 1, warmup: false, now: processorMs, throws: true };
  // Saying whether it is async keeps tinybench from calling the task once more to find out.
  return new Bench({ ...defaults, ...options }).add('', () => task(sample++), {
    async: false,
    ...hooks,
  });
}

function latencyOf({ tasks: [task] }: Bench): Statistics {
  if (task?.result.state !== 'completed') throw new Error('The benchmark did not complete.');
  return task.result.latency;
}

/** The statistics of a task, in milliseconds. By default it runs once, with no warm-up. */
export function time(task: Task, options: BenchOptions = {}, hooks: FnOptions = {}): Statistics {
  const bench = benchOf(task, options, hooks);
  bench.runSync();
  return latencyOf(bench);
}

/** Like {@link time}, for a task that may return a promise. */
export async function timeAsync(task: Task, options: BenchOptions = {}): Promise<Statistics> {
  const bench = benchOf(task, options, { async: true });
  await bench.run();
  return latencyOf(bench);
}

/** The statistics of times that were taken apart, such as one for each position or round. */
export function summarise(times: readonly number[]): Statistics {
  return time((sample) => ({ overriddenDuration: times[sample] }), { iterations: times.length });
}

/**
 * The median milliseconds of each task. The tasks take turns, round by round, so that a change in the
 * machine's load bends none of the ratios. Each is given the round, which is negative in the warm-up.
 */
export function medians(
  tasks: Readonly<Record<string, Task>>,
  rounds: number,
  warmUps: number,
): Map<string, number> {
  const entries = Object.entries(tasks).map(([name, task]) => ({
    name,
    task,
    times: [] as number[],
  }));
  for (let round = -warmUps; round < rounds; round++) {
    for (const { task, times } of entries) times.push(time(() => task(round)).mean);
  }
  return new Map(entries.map(({ name, times }) => [name, summarise(times.slice(warmUps)).p50]));
}

/** Prints the medians of a package's own loop and of the same work through grid-core. */
export function compareLoops(title: string, tasks: { own: Task; shared: Task }): void {
  const [own = NaN, shared = NaN] = medians(tasks, 9, 3).values();
  const times = `${own.toFixed(1)} ms, and ${shared.toFixed(1)} ms through grid-core`;
  console.log(`${title}: ${times} (${(shared / own).toFixed(1)}×)`);
}
