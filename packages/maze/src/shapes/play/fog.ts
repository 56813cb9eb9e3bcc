import { anotherMaze } from '../../errors.js';
import { rangeOf, type SightOptions, type Visibility } from '../../fog.js';
import { between } from '../../vectors.js';
import { cellHolding, centreOf, isTunnel, type Graph } from '../graph.js';
import { checkCell, graphOf, type ShapedMaze } from '../maze.js';
import { cellsAlong, graphOfGame, type ShapedGame } from './game.js';
import { look } from './sight.js';

/** What a player sees and remembers. It follows a game at the cost of the new steps alone. */
export interface ShapedFog {
  /** Catches up with a game, even an earlier one, and lists the cells whose visibility changed. */
  update(game: ShapedGame): number[];
  visibilityOf(cell: number): Visibility;
}

/** Adds the bridge over each tunnel that is seen through, which would otherwise be a hole in its passage. */
function withBridges(graph: Graph, seen: Map<number, number>): Map<number, number> {
  for (const [cell, through] of seen) {
    if (!isTunnel(graph, cell, through)) continue;
    seen.set(cellHolding(graph, between(centreOf(graph, cell), centreOf(graph, through))), through);
  }
  return seen;
}

/** Fog over the whole of a maze, until its first update. A cell is in sight if any part of it is. */
export function createShapedFog(maze: ShapedMaze, options: SightOptions = {}): ShapedFog {
  const graph = graphOf(maze);
  const range = rangeOf(options);
  /** Each cell that has been seen, in order, with the step of the walk at which it first was. */
  const firstSeen: { cell: number; step: number }[] = [];
  const isKnown = new Uint8Array(graph.open.length);
  let inSight = new Map<number, number>();
  const trail = [maze.start];
  let walk = '';

  const levelOf = (cell: number): Visibility =>
    inSight.has(cell) ? 'in-sight' : isKnown[cell] ? 'remembered' : 'hidden';

  /** How many steps of another walk are those that this fog has followed. */
  function sharedSteps(other: string): number {
    if (other.startsWith(walk)) return walk.length;
    let steps = 0;
    while (other[steps] === walk[steps]) steps++;
    return steps;
  }

  function update(game: ShapedGame): number[] {
    if (graphOfGame(game).open.length !== isKnown.length || game.maze.start !== maze.start) {
      throw anotherMaze();
    }
    const before = new Map([...inSight.keys()].map((cell) => [cell, levelOf(cell)]));
    const setKnown = (cell: number, known: number): void => {
      if (!before.has(cell)) before.set(cell, levelOf(cell));
      isKnown[cell] = known;
    };
    const shared = sharedSteps(game.walk);
    while (firstSeen.length > 0 && firstSeen.at(-1)!.step > shared)
      setKnown(firstSeen.pop()!.cell, 0);
    trail.length = shared + 1;
    let seen = inSight;
    cellsAlong(graph, trail[shared]!, game.walk.slice(shared)).forEach((at, taken) => {
      trail[shared + taken] = at;
      seen = withBridges(graph, look(graph, at, range));
      for (const cell of seen.keys()) {
        if (!isKnown[cell]) firstSeen.push({ cell, step: shared + taken });
        setKnown(cell, 1);
      }
    });
    [inSight, walk] = [seen, game.walk];
    return [...before].flatMap(([cell, was]) => (levelOf(cell) === was ? [] : cell));
  }

  function visibilityOf(cell: number): Visibility {
    checkCell('cell', cell, graph);
    return levelOf(cell);
  }

  return { update, visibilityOf };
}
