/** Measures each parser and generator at its usual size and at ten times that, and each refusal. */
import { GCProfiler, getHeapStatistics, setFlagsFromString } from 'node:v8';
import { importTools } from '../libraries.js';
import type { Call, Job, Refusal } from './job.js';
import { time } from './timing.js';

const FACTOR = 10;
const MEGABYTE = 1e6;

// A typed array must be freed within a collection, or its bytes would go uncounted.
setFlagsFromString('--no-concurrent-array-buffer-sweeping');

function medianMs(call: Call): number {
  const limits = { time: 200, iterations: 5, warmup: true, warmupTime: 200, warmupIterations: 2 };
  return time(call, limits).p50;
}

/** All that a call allocates, kept or not, which bounds what it holds at any moment. */
function allocatedMb(call: Call): number {
  const inUse = (): number => {
    const heap = getHeapStatistics();
    return heap.used_heap_size + heap.external_memory;
  };
  const profiler = new GCProfiler();
  profiler.start();
  let bytes = -inUse();
  call();
  bytes += inUse();
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    const [before, after] = [beforeGC.heapStatistics, afterGC.heapStatistics];
    bytes +=
      before.usedHeapSize - after.usedHeapSize + before.externalMemory - after.externalMemory;
  }
  return bytes / MEGABYTE;
}

function rounded(value: number): string {
  return String(Number(value.toPrecision(2)));
}

function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function printHeader(titles: readonly string[]): void {
  console.log();
  printRow(titles);
  printRow(titles.map(() => '---'));
}

function measureJob(job: Job): string[] {
  const [usual, large] = [job.prepare(1), job.prepare(FACTOR)];
  const growth = (measure: (call: Call) => number): string[] => {
    // The large one goes first, so that both run in code that is fully compiled.
    const [after, before] = [measure(large), measure(usual)];
    return [`${rounded(before)} → ${rounded(after)}`, `${rounded(after / before)}×`];
  };
  return [job.name, job.usual, ...growth(medianMs), ...growth(allocatedMb)];
}

function measureRefusal(refusal: Refusal): string[] {
  const call = refusal.prepare();
  let code: unknown;
  let megabytes = NaN;
  const attempt = (): void => {
    try {
      call();
    } catch (error) {
      if (!(error instanceof Error && 'code' in error)) throw error;
      code = error.code;
    }
  };
  const { mean } = time(() => (megabytes = allocatedMb(attempt)));
  if (typeof code !== 'string') throw new Error(`${refusal.name} was not refused.`);
  return [refusal.name, `\`${code}\``, mean.toFixed(0), megabytes.toFixed(0)];
}

const [only = ''] = process.argv.slice(2);
const lists = await importTools<{ jobs: Job[]; refusals: Refusal[] }>('growth.ts');
const isWanted = ({ name }: Job | Refusal): boolean => name.includes(only);

printHeader(['Call', 'Usual size', 'Time, ms', 'Growth', 'Allocated, MB', 'Growth']);
for (const job of lists.flatMap(({ jobs }) => jobs).filter(isWanted)) printRow(measureJob(job));
printHeader(['Past a limit', 'Code', 'Time, ms', 'Allocated, MB']);
for (const refusal of lists.flatMap(({ refusals }) => refusals).filter(isWanted)) {
  printRow(measureRefusal(refusal));
}
