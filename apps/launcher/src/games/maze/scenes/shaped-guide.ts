import type { ShapedGame } from '@grid-games/maze/shapes';
import { batch, computed, signal, watch } from '../../../kit/index.js';
import { routeFinder } from '../model/shaped-route.js';
import { HINT_LENGTH, type Guidance, type Guide } from './guide.js';

/** A shaped maze is small enough to be solved on the page. */
export class ShapedGuide implements Guide<number> {
  readonly #game: () => ShapedGame;
  readonly #routeOf = routeFinder();
  readonly #shows = signal<Guidance>('nothing');
  /** The cells of the hint, from where it was asked for. */
  readonly #hint = signal<readonly number[]>([]);
  readonly #way = computed(() => {
    if (this.shows === 'nothing') return undefined;
    const [game, hint] = [this.#game(), this.#hint.value];
    const way = this.shows === 'route' ? this.#routeOf(game) : hint.slice(hint.indexOf(game.at));
    return way.toReversed();
  });

  constructor(game: () => ShapedGame, lifetime: AbortSignal) {
    this.#game = game;
    // A hint is over once it has been walked, or left.
    watch(
      () => this.shows === 'hint' && !this.#hint.value.slice(0, -1).includes(game().at),
      (isSpent) => isSpent && this.show('nothing'),
      lifetime,
    );
  }

  get shows(): Guidance {
    return this.#shows.value;
  }

  get way(): readonly number[] | undefined {
    return this.#way.value;
  }

  show(what: Guidance): void {
    batch(() => {
      this.#shows.value = what;
      if (what === 'hint') this.#hint.value = this.#routeOf(this.#game()).slice(0, HINT_LENGTH + 1);
    });
  }
}
