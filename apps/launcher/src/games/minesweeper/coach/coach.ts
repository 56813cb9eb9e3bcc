import type { Point } from '@grid-games/grid-core';
import { cellAt, positionOf, type Game, type Hint, type Verdict } from '@grid-games/minesweeper';
import { errorText } from '../../../kit/errors.js';
import type { Place } from '../messages/en.js';
import { text } from '../messages/index.js';
import type { MinesSession, MinesTable } from '../rules.js';
import { Inquiry, type Reply, type Solver } from '../solver.js';
import { hintRemarks, verdictRemarks, type Remark } from './remarks.js';

const plainly = (sentence: string): Remark[] => [{ sentence, marks: [] }];

/** The game as the player last had to judge it: after a loss, that is before the losing move. */
export function lastOpenGame(session: MinesSession): Game {
  const { state, log } = session;
  return state.game.status === 'lost'
    ? session.stateAt(log.entry(log.cursor).parent).game
    : state.game;
}

/** Hints, the verdict on a loss and the odds, for the game in a session. */
export class Coach {
  readonly #table: MinesTable;
  readonly #placeOf: (at: Point) => Place;
  readonly #hints: Inquiry<Hint>;
  readonly #verdicts: Inquiry<Verdict | undefined>;
  readonly #odds: Inquiry<Float64Array>;
  /** The game that the remarks are about. */
  #subject: Game | undefined;
  #remarkIndex = 0;
  #showsOdds = false;
  #lastOdds: Float64Array | undefined;

  constructor(table: MinesTable, solver: Solver, placeOf: (at: Point) => Place) {
    const redraw = (): void => table.redraw();
    this.#table = table;
    this.#placeOf = placeOf;
    this.#hints = new Inquiry(solver, redraw);
    this.#verdicts = new Inquiry(solver, redraw);
    this.#odds = new Inquiry(solver, redraw);
  }

  get showsOdds(): boolean {
    return this.#showsOdds;
  }

  get remarkIndex(): number {
    return this.#remarkIndex;
  }

  /** What the coach is saying, if anything. */
  get remark(): Remark | undefined {
    return this.remarks()[this.#remarkIndex];
  }

  /** Whether {@link advance} has anything to give. */
  get canAdvance(): boolean {
    return this.#table.session.state.game.status === 'playing' || this.remarks().length > 1;
  }

  /** The name of what {@link advance} does next, if there is more than one remark. */
  get nextLabel(): string | undefined {
    const { length } = this.remarks();
    const left = length - 1 - this.#remarkIndex;
    if (length < 2) return undefined;
    if (left === 0) return text.coach.done;
    if (this.#remarkIndex === 0) return text.coach.why;
    return left === 1 && this.#subject?.status === 'playing'
      ? text.coach.showCell
      : text.coach.next;
  }

  /** Keeps up with the game. A hint outlives a flag, since following a proof means placing some. */
  follow(): void {
    const { game } = this.#table.session.state;
    const subject = this.#subject;
    const stillHolds =
      game.status === 'playing' &&
      subject?.status === 'playing' &&
      subject.safeLeft === game.safeLeft;
    if (subject === game || stillHolds) return;
    this.#subject = game.status === 'lost' ? game : undefined;
    this.#remarkIndex = 0;
  }

  remarks(): readonly Remark[] {
    const subject = this.#subject;
    if (subject === undefined) return [];
    if (subject.status === 'lost') {
      const { answer } = this.#verdictOn(subject);
      return answer ? verdictRemarks(answer) : plainly(text.coach.hitMine);
    }
    const { answer, error } = this.#hintFor(subject);
    if (answer === undefined)
      return plainly(error ? errorText(error, text.errors) : text.coach.thinking);
    const isFlagged = cellAt(this.#table.session.state.game, answer.at) === 'flag';
    return hintRemarks(answer, this.#placeOf, isFlagged);
  }

  /** Asks for a hint, or goes on to the next remark. After the last, a hint ends and a verdict returns. */
  advance(): void {
    const { session } = this.#table;
    const subject = this.#subject;
    if (!this.canAdvance) return;
    if (subject === undefined) {
      this.#subject = session.state.game;
      session.markAssisted();
    } else if (this.remark?.sentence !== text.coach.thinking) {
      this.#remarkIndex = (this.#remarkIndex + 1) % this.remarks().length;
      if (this.#remarkIndex === 0 && subject.status === 'playing') this.#subject = undefined;
    }
    this.#table.redraw();
  }

  goToRemark(index: number): void {
    this.#remarkIndex = index;
    this.#table.redraw();
  }

  showOdds(shows: boolean): void {
    this.#showsOdds = shows;
    this.#lastOdds = undefined;
    if (shows) this.#table.session.markAssisted();
    this.#table.redraw();
  }

  /** The last odds stay up while the next are worked out, so that the board does not flicker. */
  odds(): Float64Array | undefined {
    if (!this.#showsOdds) return undefined;
    const { game } = this.#table.session.state;
    if (game.status === 'won') return undefined;
    const { answer, error } = this.#odds.about(game, () => {
      const position = positionOf(lastOpenGame(this.#table.session));
      return (api) => api.odds(position);
    });
    if (answer ?? error) this.#lastOdds = answer;
    return this.#lastOdds;
  }

  #hintFor(game: Game): Reply<Hint> {
    return this.#hints.about(game, () => (api) => api.hint(positionOf(game)));
  }

  #verdictOn(lost: Game): Reply<Verdict | undefined> {
    return this.#verdicts.about(lost, () => {
      const { session } = this.#table;
      const { type, at } = session.log.entry(session.log.cursor).move;
      const position = positionOf(lastOpenGame(session));
      return (api) => api.judgeMove(position, { type: type === 'chord' ? type : 'reveal', at });
    });
  }
}
