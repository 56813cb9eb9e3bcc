import { indexOf, type Path, type Point } from '@grid-games/grid-core';
import { trailOf, type Game } from './game.js';
import { solveMaze } from './solve.js';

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

  // A route that fetches keys passes some places more than once.
  const timesAt = new Map<number, number[]>();
  best.points.forEach((point, time) => {
    timesAt.set(indexOf(maze, point), [...(timesAt.get(indexOf(maze, point)) ?? []), time]);
  });
  const times = (point: Point): number[] => timesAt.get(indexOf(maze, point)) ?? [];
  const stepsOnRoute = (from: Point, to: Point): number =>
    Math.min(...times(from).flatMap((left) => times(to).map((back) => Math.abs(back - left))));

  const wrongTurns: Point[][] = [];
  let left = 0;
  trail.forEach((point, time) => {
    if (times(point).length === 0) return;
    if (time - left > stepsOnRoute(trail[left]!, point))
      wrongTurns.push(trail.slice(left, time + 1));
    left = time;
  });
  if (left < trail.length - 1) wrongTurns.push(trail.slice(left));
  return { best, wrongTurns };
}
