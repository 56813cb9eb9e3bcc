import type { Point } from '@grid-games/grid-core';
import { boardOf, cellAt, type Grade, type MouseInput, type Move } from '@grid-games/minesweeper';
import type { Action, Status } from '../../../kit/contract.js';
import { hasTouch } from '../board/board.js';
import type { Picture } from '../board/picture.js';
import { Coach } from '../coach/coach.js';
import { mineIcons } from '../icons.js';
import type { Place } from '../messages/en.js';
import { text } from '../messages/index.js';
import type { Review } from '../replay/review.js';
import type { MinesTable, Step } from '../rules.js';
import { gameReadouts, type Intent, type Scene } from '../scene.js';
import { settings } from '../settings.js';
import { Inquiry, type Solver } from '../solver.js';
import { Dealer } from './dealer.js';
import { giveFeedback } from './feedback.js';
import { Hand } from './hand.js';
import { recordingOf } from './recording.js';
import { statusOf } from './status.js';

interface PlayOptions {
  readonly table: MinesTable;
  readonly solver: Solver;
  readonly placeOf: (at: Point) => Place;
  /** Draws the board alone, which is all that a held button changes. */
  readonly drawBoard: () => void;
  readonly showReview: () => void;
  readonly watch: (review: Review) => void;
}

/** The game itself. */
export class PlayScene implements Scene {
  readonly coach: Coach;
  readonly dealer: Dealer;
  readonly #options: PlayOptions;
  readonly #table: MinesTable;
  readonly #hand: Hand;
  readonly #grades: Inquiry<Grade | undefined>;
  readonly #reviews: Inquiry<Review | undefined>;
  #tapFlags = false;

  constructor(options: PlayOptions) {
    const { table, solver, placeOf } = options;
    const { session, signal } = table;
    const redraw = (): void => table.redraw();
    this.#options = options;
    this.#table = table;
    this.coach = new Coach(table, solver, placeOf);
    this.dealer = new Dealer(table, solver, (step) => this.#play(step));
    this.#hand = new Hand(session, (move) => this.#make(move));
    this.#grades = new Inquiry(solver, redraw);
    this.#reviews = new Inquiry(solver, redraw);
    if ('layout' in session.setup) session.markAssisted();
    else if (session.setup.start && !boardOf(session.state.game))
      this.dealer.deal(session.setup.start);
    // The host stops the clock of a hidden page. Pausing only on the return lets a reload play on.
    const followVisibility = (): void => (document.hidden ? redraw() : this.setPaused(true));
    document.addEventListener('visibilitychange', followVisibility, { signal });
  }

  /** The dig/flag switch. */
  get tapFlags(): boolean {
    return this.#tapFlags;
  }

  get covered(): boolean {
    const { paused, phase } = this.#table.session;
    return phase === 'playing' && (paused || document.hidden);
  }

  /** The grade, where telling it gives nothing away: a random board's would say if a guess is due. */
  get grade(): Grade | undefined {
    const { setup, state } = this.#table.session;
    const board = boardOf(state.game);
    const isTold = 'layout' in setup || setup.mode === 'no-guess';
    if (board === undefined || !isTold) return undefined;
    return this.#grades.about(board, () => (api) => api.gradeOf(board)).answer;
  }

  /** The figures and replay of a game that is over, once they are worked out. */
  get review(): Review | undefined {
    const { session } = this.#table;
    if (session.phase !== 'over') return undefined;
    return this.#reviews.about(session.state, () => {
      const recording = recordingOf(session);
      return async (api) => recording && api.reviewGame(recording);
    }).answer;
  }

  setPaused(paused: boolean): void {
    const { session } = this.#table;
    this.#hand.letGo();
    session.setPaused(paused && session.phase === 'playing');
  }

  picture(): Picture {
    const { state, setup } = this.#table.session;
    const { game, begun } = state;
    this.coach.follow();
    const { marks, focus = begun ? undefined : setup.start } = this.coach.remark ?? {};
    return {
      face: game,
      pressed: this.#hand.pressed(),
      marks,
      focus,
      odds: this.coach.odds(),
      ending: game.status === 'won' || game.status === 'lost' ? game.status : undefined,
      covered: this.covered,
    };
  }

  status(): Status {
    const { state, elapsed } = this.#table.session;
    return { readouts: gameReadouts(state.game, elapsed), ...statusOf(this.#table, this) };
  }

  actions(): readonly Action[] {
    const { phase, state } = this.#table.session;
    const { coach, review } = this;
    const advise = {
      icon: mineIcons.hint,
      disabled: !coach.canAdvance || this.covered,
      run: () => coach.advance(),
    };
    if (phase !== 'over') return [this.#switchAction(), { ...advise, label: text.coach.hint }];
    const watch = (): void => review && this.#options.watch(review);
    return [
      { icon: mineIcons.review, label: text.review.title, run: this.#options.showReview },
      state.game.status === 'lost'
        ? { ...advise, label: text.coach.why }
        : { icon: mineIcons.play, label: text.review.replay, disabled: !review, run: watch },
    ];
  }

  mouse(input: MouseInput): void {
    if (this.covered) {
      if (input.type === 'press') this.setPaused(false);
    } else if (!this.dealer.busy || input.type !== 'press') {
      const { state } = this.#table.session;
      const wasPressing = this.#hand.isPressing;
      this.#hand.input(input);
      const { isPressing } = this.#hand;
      // A move has had everything drawn already.
      if (state === this.#table.session.state && (wasPressing || isPressing))
        this.#options.drawBoard();
    }
  }

  act(intent: Intent, at: Point): void {
    if (this.covered) this.setPaused(false);
    else if (!this.dealer.busy) {
      const type = this.#moveFor(intent, at);
      if (type) this.#hand.perform({ type, at });
    }
  }

  key(key: string): boolean {
    if (key === 'p') this.setPaused(!this.covered);
    else if (key === 'h' && !this.covered) this.coach.advance();
    else if (key === 'o') this.coach.showOdds(!this.coach.showsOdds);
    else return false;
    return true;
  }

  leave(): void {
    this.setPaused(true);
  }

  /** Fingers need the dig/flag switch, and then Pause moves to the status line. */
  #switchAction(): Action {
    if (!hasTouch()) {
      const disabled = this.#table.session.phase !== 'playing';
      const run = (): void => this.setPaused(!this.covered);
      return { icon: mineIcons.pause, label: text.pause, pressed: this.covered, disabled, run };
    }
    const run = (): void => {
      this.#tapFlags = !this.#tapFlags;
      this.#table.redraw();
    };
    return { icon: mineIcons.flag, label: text.flagMode, pressed: this.#tapFlags, run };
  }

  #moveFor(intent: Intent, at: Point): Move['type'] | undefined {
    const cell = cellAt(this.#table.session.state.game, at);
    if (typeof cell === 'number')
      return intent === 'hold' || intent === 'mark' ? undefined : 'chord';
    if (intent === 'chord') return undefined;
    const marks = intent === 'mark' || intent === (this.#tapFlags ? 'tap' : 'hold');
    if (!marks) return 'reveal';
    return settings.values.questionMarks && cell !== 'covered' ? 'question' : 'flag';
  }

  #make(move: Move): void {
    const { state, setup } = this.#table.session;
    if (move.type === 'reveal' && !boardOf(state.game)) this.dealer.deal(setup.start ?? move.at);
    else this.#play(move);
  }

  #play(step: Step): void {
    const { session, signal } = this.#table;
    const before = session.state.game;
    const byItself = step.type === 'lay' && session.state.opensItself;
    if (session.play(step) && !byItself) giveFeedback(before, session.state.game, step.at, signal);
  }
}
