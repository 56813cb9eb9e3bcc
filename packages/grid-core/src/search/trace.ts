import { checkPathLength } from '../arrays.js';
import type { Path } from '../path.js';
import { PathBuilder } from './path-builder.js';
import type { Search, Strategy } from './search.js';

interface TraceOptions {
  /** What ran the search, if it did not run by itself. */
  readonly runner?: Pick<Strategy, 'retrace'>;
  readonly straighten?: boolean;
}

/** The path by which a search came to a cell. */
export function tracePath(search: Search, end: number, options: TraceOptions = {}): Path {
  const { runner = search, straighten = true } = options;
  const { terrain, cameFrom } = search;
  const stops: number[] = [];
  let start = end;
  for (; cameFrom[start] !== start; start = cameFrom[start]!) checkPathLength(stops.push(start));
  const builder = new PathBuilder(terrain, start, straighten);
  for (const stop of stops.reverse()) runner.retrace(builder, cameFrom[stop]!, stop);
  return builder.toPath();
}
