import type { Point } from '@grid-games/grid-core';
import { centreOf, isTunnel, passagesOf, type Graph } from '../graph.js';
import { checkCell, graphOf, type ShapedMaze } from '../maze.js';
import { dot, towards } from '../../vectors.js';

/** A direction that a key or a button can stand for: an arrow, or a diagonal between two. */
export type Heading =
  | 'up'
  | 'right'
  | 'down'
  | 'left'
  | 'up-right'
  | 'down-right'
  | 'down-left'
  | 'up-left';

/** A passage out of a cell. */
export interface Exit {
  /** The cell that it leads to. */
  readonly to: number;
  /** The headings that take it, the one nearest to its true direction first. There is always one. */
  readonly headings: readonly Heading[];
  /** Whether it goes under a crossing. */
  readonly isTunnel: boolean;
}

const { SQRT1_2 } = Math;
export const HEADINGS: Readonly<Record<Heading, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  'up-right': { x: SQRT1_2, y: -SQRT1_2 },
  'down-right': { x: SQRT1_2, y: SQRT1_2 },
  'down-left': { x: -SQRT1_2, y: SQRT1_2 },
  'up-left': { x: -SQRT1_2, y: -SQRT1_2 },
};
const ARROWS: readonly Heading[] = ['up', 'right', 'down', 'left'];
const DIAGONALS: readonly Heading[] = ['up-right', 'down-right', 'down-left', 'up-left'];

/** The cosine of 65°: a passage that is farther than this from a direction does not lie that way. */
export const NEAR_ENOUGH = 0.42;
/** The cosine of 80°: a heading goes this far out of its way for a passage that no other takes. */
const AT_A_STRETCH = 0.17;
/** Reaching one more passage is worth more than any gain in nearness. */
const REACH_WORTH = 10;
/** Choices that are closer than this are a tie, which the first wins in every engine. */
const TIE = 1e-6;

/** The passage, by its position, that each of some headings takes. */
interface Assignment {
  readonly choices: readonly (number | undefined)[];
  readonly worth: number;
}

/** Gives each heading a passage or none, so that the most are reached, and then the most directly. */
function assign(headings: readonly Heading[], ways: readonly Point[], reached: number): Assignment {
  const [heading, ...others] = headings;
  if (!heading) return { choices: [], worth: 0 };
  const without = assign(others, ways, reached);
  let best: Assignment = { choices: [undefined, ...without.choices], worth: without.worth };
  ways.forEach((way, choice) => {
    const nearness = dot(way, HEADINGS[heading]);
    if (nearness < AT_A_STRETCH) return;
    const rest = assign(others, ways, reached | (1 << choice));
    const worth = rest.worth + nearness - NEAR_ENOUGH + (reached & (1 << choice) ? 0 : REACH_WORTH);
    if (worth > best.worth + TIE) best = { choices: [choice, ...rest.choices], worth };
  });
  return best;
}

export function exitsOf(graph: Graph, cell: number): Exit[] {
  const here = centreOf(graph, cell);
  const passages = passagesOf(graph, cell);
  const ways = passages.map((to) => towards(here, centreOf(graph, to)));
  // The arrows choose first, so that a diagonal is needed only where four keys are too few.
  const byArrow = assign(ARROWS, ways, 0).choices;
  const reached = byArrow.reduce<number>(
    (set, way) => (way === undefined ? set : set | (1 << way)),
    0,
  );
  const choices = [...byArrow, ...assign(DIAGONALS, ways, reached).choices];
  return passages.map((to, way) => {
    const nearness = (heading: Heading): number => dot(ways[way]!, HEADINGS[heading]);
    const headings = [...ARROWS, ...DIAGONALS].filter((_, key) => choices[key] === way);
    return {
      to,
      headings: headings.sort((one, other) => nearness(other) - nearness(one)),
      isTunnel: isTunnel(graph, cell, to),
    };
  });
}

/**
 * The passages out of a cell, and the headings that take them, for a screen reader to speak. A heading
 * takes the passage nearest to it, unless that would leave another with none.
 */
export function exitsAt(maze: ShapedMaze, cell: number): Exit[] {
  const graph = graphOf(maze);
  checkCell('cell', cell, graph);
  return exitsOf(graph, cell);
}
