import type { Phase, Result, Rules } from '../kit/contract.js';
import { randomSeed } from './random-seed.js';
import { MAX_MOVES, type Score } from '../platform/storage/formats.js';
import { Clock } from './clock.js';
import { MoveLog, START, type LogData } from './move-log.js';
import { StateCache } from './state-cache.js';

/** One event of raw input, in a form that is the game's own. */
export type TraceEvent = readonly number[];

/** All of a session, as JSON. */
export interface Snapshot<Setup, Move> extends LogData<Move> {
  readonly id: string;
  /** The day whose challenge this is. */
  readonly daily?: string;
  /** When the last move was made, by the calendar. */
  readonly playedAt: number;
  readonly setup: Setup;
  readonly elapsed: number;
  readonly trace: readonly TraceEvent[];
  readonly paused: boolean;
  readonly assisted: boolean;
  readonly bestTime: boolean;
}

/** What a session starts from: a set-up, and as much of a snapshot as there is. */
export type Opening<Setup, Move> = { readonly setup: Setup } & Partial<Snapshot<Setup, Move>>;

/** The part of a log that leaves it unchanged. */
export type ReadonlyLog<Move> = Pick<
  MoveLog<Move>,
  'entries' | 'line' | 'depth' | 'cursor' | 'played' | 'entry' | 'childrenOf'
>;

/** One game being played: its set-up, its log, its clock and the state at the cursor. No DOM. */
export class Session<Setup, State, Move> {
  readonly id: string;
  readonly daily: string | undefined;
  readonly setup: Setup;
  readonly #rules: Rules<Setup, State, Move>;
  readonly #count: (score: Score) => boolean;
  readonly #log: MoveLog<Move>;
  readonly #states: StateCache<State, Move>;
  readonly #clock: Clock;
  readonly #trace: TraceEvent[];
  readonly #listeners: (() => void)[] = [];
  #state: State;
  #playedAt: number;
  #present = false;
  #paused: boolean;
  #assisted: boolean;
  #bestTime: boolean;

  /**
   * Throws if the set-up or any move breaks the rules. `count` takes the score each time the game
   * ends, and says whether its time is a record.
   */
  constructor(
    rules: Rules<Setup, State, Move>,
    game: Opening<Setup, Move>,
    count: (score: Score) => boolean,
  ) {
    this.id = game.id ?? randomSeed();
    this.daily = game.daily;
    this.#playedAt = game.playedAt ?? Date.now();
    this.setup = game.setup;
    this.#rules = rules;
    this.#count = count;
    this.#log = new MoveLog(game);
    this.#states = new StateCache(this.#log, rules.start(game.setup), (state, move) =>
      rules.play(state, move),
    );
    for (const node of this.#log.entries.keys()) this.#states.at(node);
    this.#state = this.#states.at(this.#log.cursor);
    this.#clock = new Clock(game.elapsed ?? this.timeAt(this.#log.cursor));
    this.#trace = [...(game.trace ?? [])];
    this.#paused = game.paused ?? false;
    this.#assisted = game.assisted ?? false;
    this.#bestTime = game.bestTime ?? false;
  }

  get state(): State {
    return this.#state;
  }

  get phase(): Phase {
    return this.#rules.phase(this.#state);
  }

  get result(): Result | undefined {
    return this.phase === 'over' ? this.#rules.result?.(this.#state, this.setup) : undefined;
  }

  get log(): ReadonlyLog<Move> {
    return this.#log;
  }

  get trace(): readonly TraceEvent[] {
    return this.#trace;
  }

  get elapsed(): number {
    return this.#clock.elapsed;
  }

  get running(): boolean {
    return this.#clock.running;
  }

  get paused(): boolean {
    return this.#paused;
  }

  /** Whether the player had help, such as an undo or a hint. Such a game sets no record. */
  get assisted(): boolean {
    return this.#assisted;
  }

  get setBestTime(): boolean {
    return this.#bestTime && !this.#assisted;
  }

  /** Whether the log has no room for a move at the cursor, so that every move is ignored. */
  get isFull(): boolean {
    const kept = this.#rules.variations ? this.#log.entries.length : this.#log.depth;
    return kept >= MAX_MOVES;
  }

  get canUndo(): boolean {
    return this.#undoTarget() !== undefined;
  }

  get canRedo(): boolean {
    return this.#log.depth < this.#log.line.length;
  }

  stateAt(node: number): State {
    return node === this.#log.cursor ? this.#state : this.#states.at(node);
  }

  timeAt(node: number): number {
    return node === START ? 0 : this.#log.entry(node).time;
  }

  /** Calls back after every change, for as long as the session lives. */
  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Makes a move, and says whether it changed anything. Throws what the rules throw. */
  play(move: Move): boolean {
    const time = this.elapsed;
    const next = this.#rules.play(this.#state, move);
    if (next === this.#state || this.isFull) return false;
    if (this.#rules.variations) this.#log.branch(move, time);
    else this.#log.overwrite(move, time);
    this.#states.keep(this.#log.cursor, next);
    this.#state = next;
    this.#paused = false;
    this.#playedAt = Date.now();
    this.#score(time);
    this.#changed(time);
    return true;
  }

  undo(): void {
    const target = this.#undoTarget();
    if (target !== undefined) this.goTo(target);
  }

  redo(): void {
    const ahead = this.#log.line.slice(this.#log.depth);
    const target = ahead.find((node) => this.#awaitsPlayer(node)) ?? ahead.at(-1);
    if (target !== undefined) this.goTo(target);
  }

  goTo(node: number): void {
    this.#state = this.stateAt(node);
    this.#log.goTo(node);
    this.#assisted = true;
    this.#changed(this.#rules.variations ? this.timeAt(node) : this.elapsed);
  }

  annotate(node: number, note: string): void {
    this.#log.annotate(node, note);
    this.#changed();
  }

  /** Notes raw input. It is saved with the next change, and draws nothing. */
  addTrace(event: TraceEvent): void {
    this.#trace.push(event);
  }

  /** Help that is asked for after the end takes nothing from the result. */
  markAssisted(): void {
    if (this.#assisted || this.phase === 'over') return;
    this.#assisted = true;
    this.#changed();
  }

  setPaused(paused: boolean): void {
    if (paused === this.#paused) return;
    this.#paused = paused;
    this.#changed();
  }

  /** Whether the game is on screen. The clock does not run while it is away. */
  setPresent(present: boolean): void {
    if (present === this.#present) return;
    this.#present = present;
    if (this.phase === 'playing' && !this.#paused) this.#changed();
  }

  snapshot(): Snapshot<Setup, Move> {
    return {
      id: this.id,
      daily: this.daily,
      playedAt: this.#playedAt,
      setup: this.setup,
      ...this.#log.data(),
      elapsed: this.elapsed,
      trace: [...this.#trace],
      paused: this.#paused,
      assisted: this.#assisted,
      bestTime: this.#bestTime,
    };
  }

  #awaitsPlayer(node: number): boolean {
    return this.#rules.awaitsPlayer?.(this.stateAt(node), this.setup) ?? true;
  }

  #undoTarget(): number | undefined {
    for (let node = this.#log.cursor; node !== START;) {
      node = this.#log.entry(node).parent;
      if (this.#awaitsPlayer(node)) return node;
    }
    return undefined;
  }

  #score(time: number): void {
    const { result, id, daily, assisted } = this;
    if (result === undefined) return;
    this.#bestTime = this.#count({ ...result, id, daily, assisted, time, at: this.#playedAt });
  }

  #changed(elapsed = this.elapsed): void {
    this.#clock.set(elapsed, this.#present && !this.#paused && this.phase === 'playing');
    for (const listener of this.#listeners) listener();
  }
}
