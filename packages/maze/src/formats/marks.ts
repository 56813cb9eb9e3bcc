import {
  checkLimit,
  FormatError,
  indexOf,
  pointAt,
  samePoint,
  type Point,
} from '@grid-games/grid-core';
import { completeEnds, type Ends, type Gap } from '../gaps.js';
import { MAX_GOALS, MAX_KEYS, SOLID, type Maze, type Walls } from '../maze.js';
import { farthestFrom, reachFrom } from '../reach.js';
import { noMaze, type TextLine } from './refusals.js';

/** Gathers the letters in a drawing, and makes a maze of them and its walls. */
export class Marks {
  #start: Point | undefined;
  readonly #goals: Point[] = [];
  readonly #keys: Point[] = [];

  /** Notes a character if it is a mark, and says whether it was. */
  add(character: string, at: Point, { line }: TextLine): boolean {
    const letter = character.toUpperCase();
    if (letter === 'S' && this.#start && !samePoint(this.#start, at)) {
      const details = { line, points: [this.#start, at] };
      throw new FormatError('several-starts', `Line ${line} has a second start.`, details);
    }
    if (letter === 'S') this.#start = at;
    else if (letter === 'G' || letter === 'E') this.#goals.push(at);
    else if (letter === 'K') this.#keys.push(at);
    else return false;
    checkLimit('goals', this.#goals.length, MAX_GOALS, line);
    checkLimit('keys', this.#keys.length, MAX_KEYS, line);
    return true;
  }

  /** An end that is neither marked nor at a gap is the `usual` one, or else as far off as can be. */
  finish(kind: Maze['kind'], walls: Walls, gaps: readonly Gap[], usual?: Ends): Maze {
    const first = walls.cells.findIndex((cell) => cell !== SOLID && cell !== 0);
    if (first < 0 && !(this.#start && this.#goals.length > 0)) throw noMaze();
    const last = walls.cells.findLastIndex((cell) => cell !== SOLID && cell !== 0);
    const marked = this.#goals.length > 0 ? this.#goals : undefined;
    const ends = completeEnds({ start: this.#start, goals: marked }, gaps);

    const start = ends.start ?? usual?.start ?? pointAt(walls, first);
    const goals =
      ends.goals ??
      unmarkedGoals(walls, start, usual?.goals ?? [pointAt(walls, last)], usual !== undefined);
    return { kind, ...walls, start, goals, keys: this.#keys };
  }
}

function unmarkedGoals(
  walls: Walls,
  start: Point,
  usual: readonly Point[],
  mustBeReached: boolean,
): readonly Point[] {
  const seen = new Uint8Array(walls.cells.length);
  if (mustBeReached) reachFrom(walls, indexOf(walls, start), seen);
  const goals = usual.filter(
    (goal) => !samePoint(goal, start) && (!mustBeReached || seen[indexOf(walls, goal)]),
  );
  return goals.length > 0 ? goals : [farthestFrom(walls, start)];
}
