import { detours, legsOf } from '../../detours.js';
import { search, wayBack } from '../graph.js';
import { solveShapedMaze } from '../solve.js';
import { graphOfGame, shapedTrailOf, type ShapedGame } from './game.js';

/** A walk, set against the best route. */
export interface ShapedReview {
  /** The cells of the best route from the start. */
  readonly best: number[];
  /** Each detour: from where it left the best route to where it came back, or to the player. */
  readonly wrongTurns: number[][];
}

/** Finds where a walk left the best route. Another way that is just as short is no wrong turn. */
export function reviewShapedWalk(game: ShapedGame): ShapedReview {
  const graph = graphOfGame(game);
  const { maze } = game;
  const [trail, best] = [shapedTrailOf(game), solveShapedMaze(maze)];
  if (game.status === 'won' && trail.length === best.length) return { best, wrongTurns: [] };

  const wrongTurns = legsOf(trail, maze.keys).flatMap(({ cells, endsOnKey }) => {
    const route =
      endsOnKey || game.status === 'won'
        ? wayBack(search(graph, [cells.at(-1)!]), cells[0]!)
        : solveShapedMaze(maze, { from: cells[0]!, keys: game.keysLeft });
    return detours(cells, route);
  });
  return { best, wrongTurns };
}
