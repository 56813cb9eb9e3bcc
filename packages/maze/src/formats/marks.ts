import {
  checkLimit,
  FormatError,
  indexOf,
  pointAt,
  samePoint,
  type Point,
} from '@grid-games/grid-core';
import { isAmong } from '../game.js';
import { completeEnds, type Ends, type Gap } from '../gaps.js';
import { MAX_GOALS, MAX_KEYS, SOLID, type Maze, type Walls } from '../maze.js';
import { farthestFrom, reachFrom } from '../reach.js';
import { noMaze, type TextLine } from './errors.js';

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

  /**
   * An end that is neither marked nor at a gap is the `usual` one, or else as far off as can be.
   */
  finish(kind: Maze['kind'], walls: Walls, gaps: readonly Gap[], usual?: Ends): Maze {
    const goals = this.#goals.length > 0 ? this.#goals : undefined;
    const atGaps = completeEnds({ start: this.#start, goals }, gaps);
    // A start that is only guessed must not fall on a goal, or the maze would be won at once.
    const start =
      this.#start ??
      [atGaps.start, usual?.start, ...outermostPlaces(walls)].find(
        (guess) => guess !== undefined && !isAmong(this.#goals, guess),
      );
    if (start === undefined) throw noMaze();
    const maze = { kind, ...walls, start, keys: this.#keys };
    return { ...maze, goals: goals ?? unmarkedGoals(walls, start, atGaps.goals, usual?.goals) };
  }
}

/** The first and the last place that lead anywhere, in reading order. */
function outermostPlaces(walls: Walls): [Point, Point] {
  const leadsOn = (cell: number): boolean => cell !== SOLID && cell !== 0;
  const first = walls.cells.findIndex(leadsOn);
  if (first < 0) throw noMaze();
  return [pointAt(walls, first), pointAt(walls, walls.cells.findLastIndex(leadsOn))];
}

function unmarkedGoals(
  walls: Walls,
  start: Point,
  atGap: readonly Point[] = [],
  usual?: readonly Point[],
): readonly Point[] {
  const [, last] = outermostPlaces(walls);
  // Two gaps at a corner lead into the same place.
  const isElsewhere = (goal: Point): boolean => !samePoint(goal, start);
  if (atGap.some(isElsewhere)) return atGap.filter(isElsewhere);
  const goals = (usual ? reachable(walls, start, usual) : [last]).filter(isElsewhere);
  return goals.length > 0 ? goals : [farthestFrom(walls, start)];
}

function reachable(walls: Walls, from: Point, points: readonly Point[]): Point[] {
  const reached = reachFrom(walls, from);
  return points.filter((point) => reached.includes(indexOf(walls, point)));
}
