import type { Point, Random } from '@grid-games/grid-core';
import type { Board } from '../board.js';
import type { Budget } from '../solver/budget.js';
import { KNOWN_MINE, OPEN, OUTSIDE, UNKNOWN } from '../solver/knowledge.js';
import type { Reasoning } from '../solver/reasoning.js';
import { Playthrough } from './playthrough.js';

/** Plays a board, and moves a mine wherever logic runs out, until one whole pass needs no move. */
class Mender {
  readonly #play: Playthrough;
  readonly #random: Random;
  readonly #budget: Budget;
  /** The sites whose content may change: all but the start and its neighbours. */
  readonly #movable: number[] = [];

  constructor(play: Playthrough, random: Random, budget: Budget) {
    this.#play = play;
    this.#random = random;
    this.#budget = budget;
    const { knowledge, start } = play;
    play.restart();
    knowledge.state.forEach((state, site) => {
      const isKept = site === start || knowledge.steps.includes(site - start);
      if (state !== OUTSIDE && !isKept) this.#movable.push(site);
    });
  }

  mend(allowed: Reasoning): boolean {
    const play = this.#play;
    while (this.#budget.left >= 0) {
      play.restart();
      if (play.advance(allowed)) return true;
      while (this.#budget.left >= 0 && this.#moveMine() && !play.advance(allowed));
    }
    return false;
  }

  #pick(sites: readonly number[]): number | undefined {
    return sites.length === 0 ? undefined : sites[this.#random.below(sites.length)];
  }

  /** Returns whether what is known still holds, so that the pass can go on. */
  #moveMine(): boolean {
    const play = this.#play;
    const { knowledge, hasMine } = play;
    const { state, around, steps } = knowledge;
    this.#budget.left -= state.length;
    const unknown = this.#movable.filter((site) => state[site] === UNKNOWN);
    const frontier = unknown.filter((site) => steps.some((step) => state[site + step] === OPEN));
    const site =
      this.#pick(frontier) ??
      this.#pick(this.#movable.filter((wall) => state[wall] === KNOWN_MINE && around[wall] !== 0));
    if (site === undefined) {
      this.#budget.left = -1;
      return false;
    }
    const differs = (other: number): boolean => hasMine[other] !== hasMine[site];
    const isRoomy = frontier.length > 0 && unknown.length - frontier.length > 4;
    const partner =
      this.#pick((isRoomy ? unknown : this.#movable).filter(differs)) ??
      this.#pick(this.#movable.filter(differs));
    if (partner === undefined) {
      this.#budget.left = -1;
      return false;
    }
    play.toggle(site);
    play.toggle(partner);
    return state[site] === UNKNOWN && state[partner] === UNKNOWN;
  }
}

/** Mends a random board until the reasoning allowed clears it from the start. */
export function mendBoard(
  board: Board & { readonly start: Point },
  allowed: Reasoning,
  random: Random,
  budget: Budget,
): Board | 'over-budget' {
  const play = new Playthrough(board, board.start, budget);
  if (!new Mender(play, random, budget).mend(allowed)) return 'over-budget';
  const mines: Point[] = [];
  play.hasMine.forEach((hasMine, site) => {
    if (hasMine === 1) mines.push(play.knowledge.pointOf(site));
  });
  return { ...board, mines };
}
