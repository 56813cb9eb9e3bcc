import { samePoint, step, type Point } from '@grid-games/grid-core';
import type { Game } from '@grid-games/maze';
import { stepsOf } from '../rules.js';
import type { Answer, Solver } from '../work/solver.js';

/** How many units a hint covers. */
const HINT_LENGTH = 6;

/**
 * The way out from where the player stands. It is solved again only when the player leaves it, and
 * until that answer is in, it leads back the way that the player came.
 */
export class Guide {
  readonly #solver: Pick<Solver, 'ask'>;
  readonly #hintSteps: number;
  #shows: 'nothing' | 'hint' | 'route' = 'nothing';
  /** The places run from the exit to the player, and are none if there is no way out. */
  #known: { readonly places: Point[]; game: Game; isShortest: boolean } | undefined;
  #asked: { readonly game: Game; readonly answer: Answer<readonly Point[]> } | undefined;
  /** The index of the hint's last place. */
  #hintEnd: number | undefined;

  /** `stride` is how many steps make a unit. */
  constructor(solver: Pick<Solver, 'ask'>, stride: number) {
    this.#solver = solver;
    this.#hintSteps = HINT_LENGTH * stride;
  }

  get shows(): 'nothing' | 'hint' | 'route' {
    return this.#shows;
  }

  show(what: 'nothing' | 'hint' | 'route'): void {
    this.#shows = what;
    this.#hintEnd = undefined;
  }

  /** What is shown of the way, from its far end to the player; `undefined` while it is not known. */
  wayFor(game: Game): readonly Point[] | undefined {
    if (this.#shows === 'nothing') return undefined;
    this.#catchUp(game);
    if (this.#hintEnd !== undefined && this.#isHintOver(this.#hintEnd)) {
      this.show('nothing');
      return undefined;
    }
    if (!this.#known?.isShortest && !this.#asked) {
      const answer = this.#solver.ask('route', game.maze, game.at, game.keysLeft);
      this.#asked = { game, answer };
      this.#catchUp(game);
    }
    const known = this.#known;
    if (this.#shows === 'route' || known?.places.length === 0) return known?.places;
    if (!known?.isShortest) return undefined;
    this.#hintEnd ??= Math.max(0, known.places.length - 1 - this.#hintSteps);
    return known.places.slice(this.#hintEnd);
  }

  /** A hint is over once it has been walked, or left. */
  #isHintOver(end: number): boolean {
    return !this.#known?.isShortest || this.#known.places.length <= end + 1;
  }

  #catchUp(game: Game): void {
    if (this.#asked?.answer.value) {
      const places = this.#asked.answer.value.toReversed();
      this.#known = { places, game: this.#asked.game, isShortest: true };
      this.#asked = undefined;
    }
    if (this.#known && !game.walk.startsWith(this.#known.game.walk)) this.#known = undefined;
    const known = this.#known;
    if (!known) return;
    const { places } = known;
    for (const direction of stepsOf(game.walk.slice(known.game.walk.length))) {
      const [next, here] = [places.at(-2), places.at(-1)];
      if (!here) break;
      const at = step(here, direction);
      if (next && samePoint(next, at)) places.pop();
      else {
        places.push(at);
        known.isShortest = false;
      }
    }
    known.game = game;
  }
}
