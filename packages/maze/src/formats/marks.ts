import { FormatError, indexOf, pointAt, samePoint, type Point } from '@grid-games/grid-core';
import { completeEnds, type Ends, type Gap } from '../gaps.js';
import { checkMaze, SOLID, type Maze, type Walls } from '../maze.js';
import { farthestFrom, reachFrom } from '../reach.js';

/** A line of a text, with its number counted from 1. */
export interface TextLine {
  readonly text: string;
  readonly line: number;
}

export function noMaze(): FormatError {
  return new FormatError('no-maze-in-text', 'The text holds no maze of tiles or lines.');
}

export function unknownCharacter(value: string, { line }: TextLine): FormatError {
  const message = `Line ${line} has ${JSON.stringify(value)}, which is no wall, floor or mark.`;
  return new FormatError('unknown-character', message, { line, value });
}

export function unevenRow({ line }: TextLine): FormatError {
  const message = `Line ${line} does not line up with the other rows of the maze.`;
  return new FormatError('uneven-row', message, { line });
}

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
    return true;
  }

  /** An end that is neither marked nor at a gap is the `usual` one, or else as far off as can be. */
  finish(kind: Maze['kind'], walls: Walls, gaps: readonly Gap[], usual?: Ends): Maze {
    const first = walls.cells.findIndex((cell) => cell !== SOLID && cell !== 0);
    if (first < 0 && !this.#start) throw noMaze();
    const last = walls.cells.findLastIndex((cell) => cell !== SOLID && cell !== 0);
    const fallback = usual ?? { start: pointAt(walls, first), goals: [pointAt(walls, last)] };
    const marked = this.#goals.length > 0 ? this.#goals : undefined;
    const ends = completeEnds({ start: this.#start, goals: marked }, gaps);

    const start = ends.start ?? fallback.start;
    const goals = ends.goals ?? unmarkedGoals(walls, start, fallback.goals, usual !== undefined);
    const maze = { kind, ...walls, start, goals, keys: this.#keys };
    checkMaze(maze);
    return maze;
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
