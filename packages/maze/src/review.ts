import { checkInteger, indexOf, pointAt, type Path, type Point } from '@grid-games/grid-core';
import { detours, legsOf } from './detours.js';
import { trailOf, type Game } from './game.js';
import { MAX_SIDE, type Maze } from './maze.js';
import { mazeDistances, solveMaze } from './solve.js';

/** A walk, set against the best route. */
export interface Review {
  /** The best route from the start, or `undefined` if there is none. */
  readonly best: Path | undefined;
  /** Each detour: from where it left the best route to where it came back, or to the player. */
  readonly wrongTurns: Point[][];
}

/** Finds where a walk left the best route. Another way that is just as short is no wrong turn. */
export function reviewWalk(game: Game): Review {
  const trail = trailOf(game);
  const { maze } = game;
  const best = solveMaze(maze);
  if (!best || (game.status === 'won' && game.steps === best.cost)) return { best, wrongTurns: [] };

  const indexes = (points: readonly Point[]): number[] => points.map((at) => indexOf(maze, at));
  const wrongTurns = legsOf(indexes(trail), indexes(maze.keys)).flatMap(({ cells }, leg, legs) => {
    const isWhole = leg < legs.length - 1 || game.status === 'won';
    const route = maze.keys.length > 0 && isWhole ? shortestWay(maze, cells) : best.points;
    return detours(cells, indexes(route)).map((detour) =>
      detour.map((index) => pointAt(maze, index)),
    );
  });
  return { best, wrongTurns };
}

function shortestWay(maze: Maze, leg: readonly number[]): readonly Point[] {
  const [start, goal] = [pointAt(maze, leg[0]!), pointAt(maze, leg.at(-1)!)];
  return solveMaze({ ...maze, start, goals: [goal], keys: [] })!.points;
}

/**
 * As {@link reviewWalk}, for a maze of pixels, where no walk keeps to the very places of the best
 * route. A wrong turn is a stretch that leaves the route's corridor, which is `corridor` places
 * wide, and gets twice that far from it.
 */
export function reviewGlide(game: Game, corridor: number): Review {
  const review = reviewWalk(game);
  checkInteger('corridor', corridor, 1, MAX_SIDE);
  if (!review.best) return review;
  const distances = mazeDistances(game.maze, review.best.points);
  const stretches: Point[][] = [];
  for (const detour of review.wrongTurns) {
    stretches.push([]);
    for (const at of detour) {
      if (distances.get(at) > corridor) stretches.at(-1)!.push(at);
      else if (stretches.at(-1)!.length > 0) stretches.push([]);
    }
  }
  const isFar = (at: Point): boolean => distances.get(at) > 2 * corridor;
  return { ...review, wrongTurns: stretches.filter((stretch) => stretch.some(isFar)) };
}
