import { START, type Entry, type MoveLog } from './move-log.js';
import type { Rules } from './rules.js';

/** Keeping every state of a long game on a large board would take hundreds of megabytes. */
const CHECKPOINT_SPACING = 32;
/** Each drawing asks where undo would lead, which is a move or a whole turn back. */
const RECENT_STATES = 4;

/** Works out the state at any node of a log, by replaying from the nearest state that it kept. */
export class StateCache<State, Move> {
  readonly #log: MoveLog<Move>;
  readonly #first: State;
  readonly #rules: Pick<Rules<unknown, State, Move>, 'play'>;
  // Keyed by entry and not by node, since a node's number is used again after an overwrite.
  readonly #checkpoints = new WeakMap<Entry<Move>, State>();
  readonly #recent: { readonly entry: Entry<Move>; readonly state: State }[] = [];

  constructor(log: MoveLog<Move>, first: State, rules: Pick<Rules<unknown, State, Move>, 'play'>) {
    this.#log = log;
    this.#first = first;
    this.#rules = rules;
  }

  at(node: number): State {
    const unplayed: number[] = [];
    let state = this.#first;
    for (let above = node; above !== START; above = this.#log.entry(above).parent) {
      const entry = this.#log.entry(above);
      const kept =
        this.#recent.findLast((recent) => recent.entry === entry)?.state ??
        this.#checkpoints.get(entry);
      if (kept !== undefined) {
        state = kept;
        break;
      }
      unplayed.push(above);
    }
    for (const next of unplayed.reverse()) {
      state = this.#rules.play(state, this.#log.entry(next).move);
      this.keep(next, state);
    }
    return state;
  }

  keep(node: number, state: State): void {
    const entry = this.#log.entry(node);
    if (this.#recent.push({ entry, state }) > RECENT_STATES) this.#recent.shift();
    if (node % CHECKPOINT_SPACING === 0) this.#checkpoints.set(entry, state);
  }
}
