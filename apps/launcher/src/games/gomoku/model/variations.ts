import { START, type Entry, type LogData, type ReadonlyLog } from '../../../kit/index.js';
import type { Step } from './rules.js';

/** The first node of the innermost variation that a node is in. A node of the main line has none. */
export function variationStart(log: ReadonlyLog<Step>, node: number): number | undefined {
  const main = new Set([START, ...log.mainLine]);
  for (let above = node; !main.has(above); above = log.entry(above).parent) {
    if (log.childrenOf(log.entry(above).parent).length > 1) return above;
  }
  return undefined;
}

/** A log without a node and all that follows it. The nodes before it keep their numbers. */
export function withoutBranch(log: LogData<Step>, start: number): LogData<Step> {
  const numbers = new Map([[START, START]]);
  const entries: Entry<Step>[] = [];
  log.entries.forEach((entry, node) => {
    const parent = numbers.get(entry.parent);
    if (node !== start && parent !== undefined)
      numbers.set(node, entries.push({ ...entry, parent }) - 1);
  });
  const cursor = numbers.get(log.cursor) ?? log.entries[start]?.parent ?? START;
  const main = log.main === undefined ? undefined : numbers.get(log.main);
  return { ...log, entries, cursor, tip: numbers.get(log.tip) ?? cursor, main };
}
