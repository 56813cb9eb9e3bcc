/** Times contenders on the same queries. Times are milliseconds of CPU, which other load bends least. */
import type { Point } from '@grid-games/grid-core';
import type { WallMap } from '../moving-ai.js';
import type { Contender, Solver } from './contenders.js';
import type { Query } from './maps.js';

export interface Course {
  readonly map: WallMap;
  readonly diagonal: boolean;
  readonly queries: readonly Query[];
  readonly setUpEachRound?: boolean;
}

export interface Result {
  readonly name: string;
  readonly setUp: number;
  readonly perQuery: number;
  /** The length of each path, or 0 where none was found. */
  readonly lengths: readonly number[];
}

function timed<Value>(work: () => Value): [Value, number] {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return [value, (user + system) / 1000];
}

function lengthOf(points: readonly Point[]): number {
  return points.reduce((sum, to, index) => {
    const from = points[index - 1] ?? to;
    return sum + Math.hypot(to.x - from.x, to.y - from.y);
  }, 0);
}

/** One contender on one course, with its best times so far. */
class Runner {
  #setUp = Infinity;
  #perQuery = Infinity;
  #lengths: number[] = [];
  readonly #contender: Contender;
  #solver: Solver | undefined;

  constructor(contender: Contender) {
    this.#contender = contender;
  }

  lap({ map, diagonal, queries, setUpEachRound }: Course): void {
    if (!this.#solver || setUpEachRound) {
      const [solver, time] = timed(() => this.#contender.prepare(map, diagonal));
      this.#solver = solver;
      this.#setUp = Math.min(this.#setUp, time);
    }
    const solver = this.#solver;
    let total = 0;
    this.#lengths = queries.map((query) => {
      solver.reset?.();
      const [listPath, time] = timed(() => solver.find(query));
      total += time;
      return lengthOf(listPath());
    });
    this.#perQuery = Math.min(this.#perQuery, total / queries.length);
  }

  get result(): Result {
    return {
      name: this.#contender.name,
      setUp: this.#setUp,
      perQuery: this.#perQuery,
      lengths: this.#lengths,
    };
  }
}

/** The contenders take turns for some rounds, and each keeps its best times. */
export function race(contenders: readonly Contender[], course: Course, rounds: number): Result[] {
  const runners = contenders.map((contender) => new Runner(contender));
  for (let round = 0; round < rounds; round++) for (const runner of runners) runner.lap(course);
  return runners.map((runner) => runner.result);
}
