import type { Random } from '@grid-games/grid-core';
import { noRoomForKeys } from '../../errors.js';
import { farthestOfSome } from '../../keys.js';
import { centreOf, isDeadEnd, type Graph } from '../graph.js';
import { distance } from '../../vectors.js';

/** Cells for keys, at dead ends while there are any, and never at an end or on a crossing. */
export function chooseKeys(
  graph: Graph,
  count: number,
  taken: { readonly start: number; readonly goal: number; readonly crossings: readonly number[] },
  random: Random,
): number[] {
  if (count === 0) return [];
  const placed = [taken.start, taken.goal];
  const barred = new Set([...placed, ...taken.crossings]);
  const free = [...graph.open.keys()].filter((cell) => !barred.has(cell));
  if (count > free.length) throw noRoomForKeys('keys', count, free.length);
  const deadEnds = free.filter((cell) => isDeadEnd(graph, cell));
  const others = free.filter((cell) => !isDeadEnd(graph, cell));
  const room = (cell: number): number =>
    Math.min(...placed.map((other) => distance(centreOf(graph, cell), centreOf(graph, other))));
  for (let key = 0; key < count; key++) {
    const pool = deadEnds.length > 0 ? deadEnds : others;
    const slot = farthestOfSome(pool.length, (each) => room(pool[each]!), random);
    placed.push(...pool.splice(slot, 1));
  }
  return placed.slice(2);
}
