import { samePoint, step, type Point } from '@grid-games/grid-core';
import type { Game } from '@grid-games/maze';
import { batch, computed, job, signal, watch, type ReadonlySignal } from '../../../kit/index.js';
import { report } from '../messages/index.js';
import { stepsOf } from '../model/walk.js';
import type { MazeWorker } from '../worker/client.js';

/** How many units a hint covers. */
export const HINT_LENGTH = 6;

export type Guidance = 'nothing' | 'hint' | 'route';

/** The way out from where the player stands. */
export interface Guide<Place> {
  readonly shows: Guidance;
  /** What is shown of the way, from its far end to the player; `undefined` while it is not known. */
  readonly way: readonly Place[] | undefined;
  show(what: Guidance): void;
}

/** A way out, as it was solved for one game. The places run from the exit to the player. */
interface Solution {
  readonly game: Game;
  readonly places: readonly Point[];
}

interface Way {
  /** There are none if there is no way out. */
  readonly places: readonly Point[];
  readonly isShortest: boolean;
}

/** Brings a solution up to a later game. Where the player has left it, it leads back the same way. */
function follow(solution: Solution, { walk }: Game): Way | undefined {
  if (!walk.startsWith(solution.game.walk)) return undefined;
  const places = [...solution.places];
  let isShortest = true;
  for (const direction of stepsOf(walk.slice(solution.game.walk.length))) {
    const [next, here] = [places.at(-2), places.at(-1)];
    if (!here) break;
    const at = step(here, direction);
    if (next && samePoint(next, at)) places.pop();
    else {
      places.push(at);
      isShortest = false;
    }
  }
  return { places, isShortest };
}

/** Has the worker solve the maze, and again only when the player leaves the way. */
export class SquareGuide implements Guide<Point> {
  readonly #game: () => Game;
  readonly #shows = signal<Guidance>('nothing');
  readonly #solvedFor = signal<Game>();
  readonly #way: ReadonlySignal<Way | undefined>;

  /** `stride` is how many steps make a unit. */
  constructor(game: () => Game, stride: number, worker: MazeWorker, lifetime: AbortSignal) {
    const solution = job(
      worker,
      () => this.#solvedFor.value,
      async (calls, from): Promise<Solution> => {
        const route = await calls.solveMaze(from.maze, { from: from.at, keys: from.keysLeft });
        return { game: from, places: route?.points.toReversed() ?? [] };
      },
      { onError: report },
    );
    this.#game = game;
    this.#way = computed(() => {
      const { result, previous } = solution.value;
      const known = this.shows === 'route' ? (result ?? previous) : result;
      const way = known && follow(known, game());
      if (!way || this.shows === 'route') return way;
      const end = Math.max(0, known.places.length - 1 - HINT_LENGTH * stride);
      return { ...way, places: way.places.slice(end) };
    });
    // A hint is over once it has been walked, or left.
    watch(
      () => {
        const way = this.#way.value;
        return solution.value.status === 'done' && (!way?.isShortest || way.places.length === 1);
      },
      (isSpent) => isSpent && this.show(this.shows === 'route' ? 'route' : 'nothing'),
      lifetime,
    );
  }

  get shows(): Guidance {
    return this.#shows.value;
  }

  get way(): readonly Point[] | undefined {
    return this.#way.value?.places;
  }

  show(what: Guidance): void {
    batch(() => {
      this.#shows.value = what;
      this.#solvedFor.value = what === 'nothing' ? undefined : this.#game();
    });
  }
}
