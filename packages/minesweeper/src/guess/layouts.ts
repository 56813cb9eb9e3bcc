import { EDGE } from '../solver/decision-diagram.js';
import { endNode, type ForwardPass } from '../solver/forward-backward.js';

/** Calls `visit` with `count` more of the sites, from `first` on, added to `mines` in every way. */
function eachChoice(
  sites: readonly number[],
  count: number,
  mines: number[],
  visit: () => void,
  first = 0,
): void {
  if (count === 0) {
    visit();
    return;
  }
  for (let place = first; place <= sites.length - count; place++) {
    mines.push(sites[place]!);
    eachChoice(sites, count - 1, mines, visit, place + 1);
    mines.pop();
  }
}

/**
 * Lists the mined sites of every layout of a diagram and an interior that hold `total` mines
 * between them. The caller has counted the layouts and the sites, and knows that both are few.
 */
export function listLayouts(
  forward: ForwardPass,
  interior: readonly number[],
  total: number,
): number[][] {
  const { diagram, reaching } = forward;
  const { boxes, edges, firstEdge, fewest, firstEntry } = diagram;
  const layouts: number[][] = [];
  const mines: number[] = [];
  const isReached = (node: number, count: number): boolean => {
    const entry = firstEntry[node]! + count - fewest[node]!;
    return count >= fewest[node]! && entry < firstEntry[node + 1]! && reaching[entry]! > 0;
  };
  // Walking back from the end along reached entries never meets a dead end.
  const walk = (box: number, node: number, count: number): void => {
    if (box < 0) {
      layouts.push([...mines]);
      return;
    }
    for (let edge = firstEdge[box]!; edge < firstEdge[box + 1]!; edge += EDGE) {
      const from = edges[edge]!;
      const held = edges[edge + 2]!;
      if (edges[edge + 1] !== node || !isReached(from, count - held)) continue;
      eachChoice(boxes[box]!.sites, held, mines, () => walk(box - 1, from, count - held));
    }
  };
  const end = endNode(diagram, 0);
  for (let inside = 0; inside <= Math.min(interior.length, total); inside++) {
    if (!isReached(end, total - inside)) continue;
    eachChoice(interior, inside, mines, () => walk(boxes.length - 1, end, total - inside));
  }
  return layouts;
}
