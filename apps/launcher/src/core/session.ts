import { batch, computed, signal, type Signal } from '@preact/signals-core';
import { Clock } from './clock.js';
import { dependOn } from './depend-on.js';
import { Emitter } from './emitter.js';
import { CHALLENGE, LINK_GAME, type Friend, type Race, type Wait } from './friend.js';
import { onEnd } from './lifetime.js';
import { MoveLog, START, type LogData } from './move-log.js';
import { randomSeed } from './random-seed.js';
import { MAX_MOVES, type Phase, type Result, type Rules, type Seat } from './rules.js';
import {
  dailyId,
  type Ending,
  type InitialSession,
  type Score,
  type Snapshot,
  type TraceEvent,
} from './snapshot.js';
import { StateCache } from './state-cache.js';

interface SessionEvents<State, Move> {
  moved: { readonly move: Move; readonly before: State; readonly after: State };
  /** The game was taken to another of its positions, as by an undo. */
  navigated: undefined;
  /** The log was edited, so that its nodes may have other numbers. `navigated` follows. */
  edited: undefined;
  /** Follows the move that ended the game. There is a score if the game counts. */
  finished: Score | undefined;
  /** Anything that a snapshot holds has changed. */
  changed: undefined;
}

/** In a larger tree of variations, each line is held to the rules only when it is looked at. */
const MOST_CHECKED = 5000;

/** Storage finds a day's tries, and the games by link, by how their ids begin. */
function newId(daily: string | undefined, isByLink = false): string {
  if (daily) return `${dailyId(daily)}-${randomSeed()}`;
  return (isByLink ? LINK_GAME : '') + randomSeed();
}

/** A session of any game, for code that looks at no set-up, state or move. */
export type AnySession = Session<unknown, unknown, unknown>;

/** The part of a log that leaves it unchanged. */
export type ReadonlyLog<Move> = Omit<
  MoveLog<Move>,
  'goTo' | 'branch' | 'overwrite' | 'annotate' | 'settleMain'
>;

/**
 * One game being played: its set-up, its log, its clock and the state at the cursor. Whatever reads
 * a property in a computed signal or a drawing follows it, except for the time and the trace.
 */
export class Session<Setup, State, Move> extends Emitter<SessionEvents<State, Move>> {
  readonly id: string;
  readonly daily: string | undefined;
  readonly race: Race | undefined;
  readonly setup: Setup;
  readonly #friend: Signal<Friend | undefined>;
  readonly #rules: Rules<Setup, State, Move>;
  /** Holds whatever a later release added, for the snapshot to hand on. */
  readonly #initial: InitialSession<Setup, Move>;
  #log: MoveLog<Move>;
  /** The log changes in place, since it can be long. This counts its changes. */
  readonly #logVersion = signal(0);
  #states: StateCache<State, Move>;
  readonly #state = computed(() => this.#states.at(this.log.cursor));
  readonly #clock: Clock;
  readonly #trace: TraceEvent[];
  readonly #present = signal(false);
  readonly #suspensions = signal(0);
  readonly #paused: Signal<boolean>;
  readonly #assisted: Signal<boolean>;
  readonly #shared: Signal<boolean | undefined>;
  readonly #ending: Signal<Ending | undefined>;
  #playedAt: number;

  /** Throws if the set-up or any move breaks the rules. */
  constructor(rules: Rules<Setup, State, Move>, initial: InitialSession<Setup, Move>) {
    super();
    this.id = initial.id ?? newId(initial.daily, rules.isByLink?.(initial.setup));
    this.race = initial.race;
    this.#friend = signal(initial.friend);
    this.daily = initial.daily;
    this.setup = initial.setup;
    this.#rules = rules;
    this.#log = new MoveLog(initial);
    this.#states = new StateCache(this.#log, rules.start(initial.setup), rules);
    this.#initial = initial;
    let end: number | undefined;
    const isLibrary = rules.variations && this.#log.entries.length > MOST_CHECKED;
    for (const node of isLibrary ? this.#log.line : this.#log.entries.keys())
      if (rules.phase(this.#states.at(node)) === 'over') end ??= node;
    this.#clock = new Clock(initial.elapsed ?? this.timeAt(this.#log.cursor));
    this.#trace = [...(initial.trace ?? [])];
    this.#paused = signal(initial.paused ?? false);
    this.#assisted = signal(initial.assisted ?? false);
    this.#shared = signal(initial.shared);
    this.#playedAt = initial.playedAt ?? Date.now();
    this.#ending = signal(initial.ending);
    // Links, and saves of the first release, show their ending only in their log.
    if (end !== undefined) this.#end(end);
  }

  get state(): State {
    return this.#state.value;
  }

  get phase(): Phase {
    return this.#rules.phase(this.state);
  }

  get result(): Result | undefined {
    return this.phase === 'over' ? this.#resultIn(this.state) : undefined;
  }

  get ending(): Ending | undefined {
    return this.#ending.value;
  }

  get friend(): Friend | undefined {
    return this.#friend.value;
  }

  /** There is none for a game that is not by link, or that is over and has been sent. */
  get waitsFor(): Wait | undefined {
    if (!this.id.startsWith(LINK_GAME)) return undefined;
    if (this.ending === undefined && this.seatToMove === 'person') return 'move';
    if (this.friend?.known !== this.log.mainLine.length) return 'send';
    return this.ending ? undefined : 'friend';
  }

  get seatToMove(): Seat {
    return this.#seatIn(this.state);
  }

  get log(): ReadonlyLog<Move> {
    return dependOn(this.#logVersion, this.#log);
  }

  /** The set-up that plays this board from the start. */
  get retrySetup(): Setup {
    return this.#rules.retry?.(this.stateAt(this.log.tip), this.setup) ?? this.setup;
  }

  get trace(): readonly TraceEvent[] {
    return this.#trace;
  }

  get elapsed(): number {
    return this.#clock.elapsed;
  }

  /** Whether the clock runs. */
  get running(): boolean {
    return this.#present.value && !this.isStopped && this.phase === 'playing' && !this.isWatched;
  }

  /** Whether it can still be lost on time. What is played after its first ending is study, and cannot. */
  get isTimed(): boolean {
    return this.#rules.isTimed?.(this.setup) === true && this.ending === undefined;
  }

  /** Whether a side could now run out of time, but for a pause. */
  get canRunOut(): boolean {
    return this.isTimed && this.phase === 'playing';
  }

  get paused(): boolean {
    return this.#paused.value;
  }

  /** Whether it is paused or suspended. */
  get isStopped(): boolean {
    return this.paused || this.#suspensions.value > 0;
  }

  /** Whether it is someone else's finished game, which the player has only stepped through. */
  get isWatched(): boolean {
    return this.#shared.value === true && this.ending !== undefined;
  }

  get isSharedResult(): boolean {
    return this.isWatched && this.phase === 'over';
  }

  /** Whether the player got here with help, such as an undo or a hint. Such a game sets no record. */
  get assisted(): boolean {
    const { ending, phase, log } = this;
    const isAtEnding = phase === 'over' && this.timeAt(log.cursor) === ending?.time;
    return isAtEnding ? ending.assisted : this.#assisted.value;
  }

  /** How the game stands in the statistics, if it is over and counts. */
  get score(): Score | undefined {
    const score = this.#score(this.timeAt(this.log.cursor));
    return score && { ...score, assisted: this.assisted };
  }

  /** Whether the log has no room for a move at the cursor, so that every move is ignored. */
  get isFull(): boolean {
    return (this.#rules.variations ? this.log.entries.length : this.log.depth) >= MAX_MOVES;
  }

  get canUndo(): boolean {
    return this.#undoTarget() !== undefined;
  }

  get canRedo(): boolean {
    return this.log.cursor !== this.log.tip;
  }

  get #windsBack(): boolean {
    if (this.isWatched) return true;
    return this.#rules.variations === true && !this.#rules.keepsTime?.(this.setup);
  }

  stateAt(node: number): State {
    return node === this.log.cursor ? this.state : this.#states.at(node);
  }

  timeAt(node: number): number {
    return node === START ? 0 : this.#log.entry(node).time;
  }

  /**
   * Makes a move, and says whether it changed anything. Throws what the rules throw. A move from
   * another node than the cursor takes the game there first, and leaves its main line as it is.
   */
  play(move: Move, from = this.#log.cursor): boolean {
    const before = this.stateAt(from);
    const after = this.#rules.play(before, move);
    if (after === before || this.isFull) return false;
    batch(() => {
      if (from !== this.#log.cursor) {
        if (this.#rules.variations) this.#log.settleMain(this.#log.cursor);
        this.goTo(from);
      }
      if (this.#rules.variations) this.#log.branch(move, this.elapsed);
      else this.#log.overwrite(move, this.elapsed);
      // A move that the log already had keeps its time, or the difference would fall to the next player.
      const time = this.timeAt(this.#log.cursor);
      this.#states.keep(this.#log.cursor, after);
      this.#logVersion.value++;
      this.#paused.value = false;
      this.#shared.value = undefined;
      this.#playedAt = Date.now();
      if (this.ending) this.#assisted.value = true;
      if (this.phase === 'over') this.#end(this.#log.cursor);
      this.#changed(this.#windsBack || this.phase === 'over' ? time : this.elapsed);
      this.emit('moved', { move, before, after });
      if (this.phase === 'over') this.emit('finished', this.#score(time));
    });
    return true;
  }

  undo(): void {
    const target = this.#undoTarget();
    if (target !== undefined) this.goTo(target);
  }

  redo(): void {
    const ahead = this.#log.line.slice(this.#log.depth);
    const target = ahead.find((node) => this.#awaitsPerson(node)) ?? ahead.at(-1);
    if (target !== undefined) this.goTo(target);
  }

  /** Takes the game up again at a node, which counts as help. To only look, use a `Timeline`. */
  goTo(node: number): void {
    batch(() => {
      this.#log.goTo(node);
      this.#logVersion.value++;
      this.#assisted.value = true;
      this.#changed(this.#windsBack ? this.timeAt(node) : this.elapsed);
      this.emit('navigated', undefined);
    });
  }

  annotate(node: number, note: string): void {
    // States are kept by entry, and this makes a new one.
    const state = this.stateAt(node);
    this.#log.annotate(node, note);
    if (node !== START) this.#states.keep(node, state);
    this.#logVersion.value++;
    this.#changed();
  }

  /** Puts an edited copy of the log in its place, such as one without a variation. */
  editLog(edited: LogData<Move>): void {
    batch(() => {
      this.#log = new MoveLog(edited);
      this.#states = new StateCache(this.#log, this.#states.at(START), this.#rules);
      this.#playedAt = Date.now();
      this.emit('edited', undefined);
      this.goTo(this.#log.cursor);
    });
  }

  /** Takes the latest move out of the log, as if it had never been made. */
  retract(): void {
    const { entries, ...rest } = this.#log.data();
    const { parent } = this.#log.entry(entries.length - 1);
    const wasAssisted = this.#assisted.value;
    batch(() => {
      this.editLog({ ...rest, entries: entries.slice(0, -1), cursor: parent, tip: parent });
      this.#assisted.value = wasAssisted;
    });
  }

  noteFriend(changes: Friend): void {
    this.#friend.value = { ...this.friend, ...changes };
    this.#changed();
  }

  /** Takes in the help, time and ending that this game has had elsewhere, where they are stored already. */
  absorb({
    assisted,
    elapsed,
    ending,
  }: Pick<Snapshot<Setup, Move>, 'assisted' | 'elapsed' | 'ending'>): void {
    batch(() => {
      this.#assisted.value ||= assisted;
      this.#ending.value ??= ending;
      if (this.phase !== 'over') this.#clock.set(Math.max(elapsed, this.elapsed), this.running);
    });
  }

  /** Notes raw input. It is saved with the next change, and draws nothing. */
  addTrace(event: TraceEvent): void {
    this.#trace.push(event);
  }

  /** Help that is asked for after the end takes nothing from the result. */
  markAssisted(): void {
    if (this.phase !== 'over') this.#set(this.#assisted, true);
  }

  setPaused(paused: boolean): void {
    this.#set(this.#paused, paused);
  }

  /** Stops the game until a lifetime ends. Unlike a pause, this is not saved and needs no resuming. */
  suspend(lifetime: AbortSignal): void {
    const count = (by: number): void => {
      const wasRunning = this.running;
      this.#suspensions.value += by;
      if (this.running !== wasRunning) this.#changed();
    };
    batch(() => count(1));
    onEnd(lifetime, () => batch(() => count(-1)));
  }

  /** Pauses a game that could otherwise be lost on time while its player is looking elsewhere. */
  pauseIfTimed(): void {
    if (this.canRunOut) this.setPaused(true);
  }

  /** Whether the game is on screen. The clock does not run while it is away. */
  setPresent(present: boolean): void {
    if (this.phase === 'playing' && !this.isStopped) this.#set(this.#present, present);
    else this.#present.value = present;
  }

  snapshot(): Snapshot<Setup, Move> {
    return {
      ...this.#initial,
      id: this.id,
      daily: this.daily,
      playedAt: this.#playedAt,
      setup: this.setup,
      ...this.#log.data(),
      elapsed: this.elapsed,
      trace: [...this.#trace],
      paused: this.paused,
      assisted: this.#assisted.value,
      bestTime: this.#initial.bestTime ?? false,
      ending: this.ending,
      friend: this.friend,
      shared: this.#shared.value,
    };
  }

  #resultIn(state: State): Result | undefined {
    const result = this.#rules.result(state, this.setup);
    return result && this.race?.isHost === false ? { ...result, category: CHALLENGE } : result;
  }

  #seatIn(state: State): Seat {
    return this.#rules.seatToMove?.(state, this.setup) ?? 'person';
  }

  #awaitsPerson(node: number): boolean {
    return !this.#rules.seatToMove || this.#seatIn(this.stateAt(node)) === 'person';
  }

  #undoTarget(): number | undefined {
    for (let node = this.log.cursor; node !== START;) {
      node = this.#log.entry(node).parent;
      if (this.#awaitsPerson(node)) return node;
    }
    return undefined;
  }

  #end(node: number): void {
    const result = this.#resultIn(this.#states.at(node));
    this.#ending.value ??= { result, time: this.timeAt(node), assisted: this.#assisted.value };
    if (this.#rules.variations) this.#log.settleMain(node);
  }

  #score(time: number): Score | undefined {
    const { result, id, daily } = this;
    const [category, assisted] = [result?.category, this.#assisted.value];
    if (result === undefined || category === undefined) return undefined;
    return { ...result, category, id, daily, assisted, time, at: this.#playedAt };
  }

  #set(flag: Signal<boolean>, value: boolean): void {
    if (flag.peek() === value) return;
    batch(() => {
      flag.value = value;
      this.#changed();
    });
  }

  #changed(elapsed = this.elapsed): void {
    this.#clock.set(elapsed, this.running);
    this.emit('changed', undefined);
  }
}
