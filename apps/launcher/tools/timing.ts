/** What the page's benchmarks share: the browser's own trace, and how costs are summed up. */
import type { Page } from '@playwright/test';

/** An event of the trace. Its lengths are in microseconds. */
export interface TraceEvent {
  name: string;
  tid: number;
  ts: number;
  dur: number;
  tdur: number;
  args: { data?: { type?: string } };
}

/** Milliseconds by the clock, and of the page's own thread, which other load on the machine bends less. */
export interface Cost {
  clock: number;
  thread: number;
}

/** The events of some categories while `work` runs, in order of time. */
export async function traceOf(
  page: Page,
  categories: string[],
  work: () => Promise<void>,
): Promise<TraceEvent[]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories });
  await work();
  const { traceEvents } = JSON.parse(String(await browser?.stopTracing())) as {
    traceEvents: TraceEvent[];
  };
  return traceEvents.sort((first, second) => first.ts - second.ts);
}

/** The handling of each DOM event of a type. */
export function dispatchesOf(trace: readonly TraceEvent[], type: string): TraceEvent[] {
  return trace.filter(({ name, args }) => name === 'EventDispatch' && args.data?.type === type);
}

export function costOf(...events: readonly TraceEvent[]): Cost {
  const sum = (length: 'dur' | 'tdur'): number =>
    events.reduce((total, event) => total + event[length], 0) / 1000;
  return { clock: sum('dur'), thread: sum('tdur') };
}

export function report(name: string, costs: readonly Cost[], target: string): void {
  console.log(`${name}: ${costs.length} times, against a target of ${target}`);
  for (const measure of ['clock', 'thread'] as const) {
    const sorted = costs.map((cost) => cost[measure]).sort((first, second) => first - second);
    const at = (share: number): string =>
      (sorted[Math.ceil(share * sorted.length) - 1] ?? NaN).toFixed(1);
    console.log(`  ${measure} time: median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms`);
  }
}
