import { checkObject, samePoint, step, type Direction, type Point } from '@grid-games/grid-core';
import { canWalk, type Maze } from './maze.js';

/** What a game starts from. */
export interface Setup {
  readonly maze: Maze;
}

/** A walk through a maze, as an immutable value. */
export interface Game {
  readonly maze: Maze;
  /** Where the player stands. */
  readonly at: Point;
  readonly steps: number;
  readonly status: 'ready' | 'playing' | 'won';
}

/** A game with the player at the maze's start. */
export function createGame(setup: Setup): Game {
  checkObject('setup', setup);
  const { maze } = setup;
  checkObject('maze', maze);
  return { maze, at: maze.start, steps: 0, status: 'ready' };
}

/** Takes one step. Walking into a wall, or on after the win, returns the same game. */
export function play(game: Game, direction: Direction): Game {
  if (!canWalk(game.maze, game.at, direction) || game.status === 'won') return game;
  const at = step(game.at, direction);
  const won = game.maze.goals.some((goal) => samePoint(goal, at));
  return { ...game, at, steps: game.steps + 1, status: won ? 'won' : 'playing' };
}
