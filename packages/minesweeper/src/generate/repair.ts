import type { Point, Random } from '@grid-games/grid-core';
import type { Board } from '../board.js';
import type { Budget } from '../solver/budget.js';
import { countBits, KNOWN_MINE, OPEN, OUTSIDE, UNKNOWN } from '../solver/knowledge.js';
import type { Reasoning } from '../solver/reasoning.js';
import { Playthrough } from './playthrough.js';

const BLIND_DRAWS = 32;
/** Less than a move, so that whose turn it is decides only between repairs of equal cost. */
const OUT_OF_TURN = 0.5;

/** A number, and whether its unknown neighbours are to be made all safe or all mines. */
interface Repair {
  readonly number: number;
  readonly clears: boolean;
}

/**
 * Plays a board, and moves mines wherever logic runs out. A move can spoil an earlier deduction, so
 * the board is played again until one whole pass needs no repair.
 */
class Repairer {
  readonly #play: Playthrough;
  readonly #random: Random;
  readonly #budget: Budget;
  /** The sites whose content may change: all but the start and its neighbours. */
  readonly #movable: number[] = [];
  /** The mines moved away from the frontier, less those moved to it. */
  #pushedAway = 0;

  constructor(play: Playthrough, random: Random, budget: Budget) {
    this.#play = play;
    this.#random = random;
    this.#budget = budget;
    const { knowledge, start } = play;
    for (let site = 0; site < knowledge.state.length; site++) {
      const isKept = site === start || knowledge.steps.includes(site - start);
      if (knowledge.state[site] !== OUTSIDE && !isKept) this.#movable.push(site);
    }
  }

  /** Whether the board was made to need no guess within the budget. */
  run(allowed: Reasoning): boolean {
    const play = this.#play;
    while (!play.advance(allowed)) {
      let goesOn = true;
      while (goesOn) goesOn = this.#repair() && !play.advance(allowed);
      if (this.#budget.left < 0) return false;
      play.restart();
    }
    return true;
  }

  #pick<Item>(items: readonly Item[]): Item | undefined {
    return items.length === 0 ? undefined : items[this.#random.below(items.length)];
  }

  /** A random movable site of those that pass a test. A few blind draws usually spare the scan. */
  #find(passes: (site: number) => boolean): number | undefined {
    for (let draw = 0; draw < BLIND_DRAWS; draw++) {
      const site = this.#pick(this.#movable);
      if (site === undefined || passes(site)) return site;
    }
    return this.#pick(this.#movable.filter(passes));
  }

  /** Changes the board where play has halted. Returns whether the pass can go on. */
  #repair(): boolean {
    const { knowledge, hasMine } = this.#play;
    this.#budget.left -= hasMine.length;
    const choice = this.#cheapestNumber();
    if (choice === undefined) {
      // Known mines wall the rest off, so one of them has to go.
      const { state, around } = knowledge;
      const wall = this.#find((site) => state[site] === KNOWN_MINE && around[site] !== 0);
      if (wall !== undefined) this.#swap(wall, wall);
      return false;
    }
    const { number, clears } = choice;
    let holds = true;
    for (const site of knowledge.unknownAround(number)) {
      if ((hasMine[site] === 1) !== clears) continue;
      this.#pushedAway += clears ? 1 : -1;
      holds = this.#swap(site, number) && holds;
    }
    return holds && this.#budget.left >= 0;
  }

  /**
   * A number whose unknown neighbours can be made all safe, or all mines, with the fewest moves.
   * The two take turns: clearing alone would sweep the mines into a wall at the far end.
   */
  #cheapestNumber(): Repair | undefined {
    const { state, around, needs } = this.#play.knowledge;
    const prefersClearing = this.#pushedAway <= 0;
    let cheapest: Repair[] = [];
    let least = Infinity;
    for (let number = 0; number < state.length; number++) {
      if (state[number] !== OPEN || around[number] === 0) continue;
      const clearing = needs[number]! + (prefersClearing ? 0 : OUT_OF_TURN);
      const filling =
        countBits(around[number]!) - needs[number]! + (prefersClearing ? OUT_OF_TURN : 0);
      const cost = Math.min(clearing, filling);
      if (cost < least) [least, cheapest] = [cost, []];
      if (cost === least) cheapest.push({ number, clears: clearing < filling });
    }
    return this.#pick(cheapest);
  }

  /**
   * Trades a site's content with that of one away from a number, an unknown one if it can. Returns
   * whether it could, since then all that is known stays true.
   */
  #swap(site: number, number: number): boolean {
    const { knowledge, hasMine } = this.#play;
    const { state, steps } = knowledge;
    if (!this.#movable.includes(site)) return false;
    const fits = (other: number): boolean =>
      hasMine[other] !== hasMine[site] && !steps.includes(other - number);
    const partner =
      this.#find((other) => state[other] === UNKNOWN && fits(other)) ?? this.#find(fits);
    if (partner === undefined) return false;
    this.#play.toggle(site);
    this.#play.toggle(partner);
    return state[partner] === UNKNOWN;
  }
}

/** Repairs a random board until the reasoning allowed clears it, or the budget runs out. */
export function repairBoard(
  board: Board & { readonly start: Point },
  allowed: Reasoning,
  random: Random,
  budget: Budget,
): Board | undefined {
  const play = new Playthrough(board, board.start, budget);
  play.restart();
  if (!new Repairer(play, random, budget).run(allowed)) return undefined;
  const mines: Point[] = [];
  play.hasMine.forEach((hasMine, site) => {
    if (hasMine === 1) mines.push(play.knowledge.pointOf(site));
  });
  return { ...board, mines };
}
