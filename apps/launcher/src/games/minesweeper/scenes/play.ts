import type { Point } from '@grid-games/grid-core';
import {
  boardOf,
  cellAt,
  type Grade,
  type Guess,
  type MouseInput,
  type Move,
} from '@grid-games/minesweeper';
import {
  followGhost,
  hasTouch,
  icons,
  job,
  kitText,
  runKey,
  signal,
  watch,
  type Action,
  type Job,
  type ReadonlySignal,
  type Readout,
  type Status,
} from '../../../kit/index.js';
import type { Intent } from '../board/input.js';
import { marksOn, type ViewModel } from '../board/view-model.js';
import { text } from '../messages/index.js';
import type { MinesweeperSession } from '../model/rules.js';
import { settings } from '../model/settings.js';
import type { Solver } from '../worker/client.js';
import type { Review } from '../worker/review.js';
import { Coach } from './coach.js';
import { FairPlay } from './fair-play.js';
import { giveFeedback } from './feedback.js';
import { MineLaying } from './mine-laying.js';
import { playingStatus, raceMeters, readyStatus, winSentence } from './play-status.js';
import { recordingOf } from './recording.js';
import { gameReadouts, type MinesweeperScene } from './scene.js';
import { TracedMouse } from './traced-mouse.js';

/** Where the player can go from the game. */
export interface Exits {
  readonly showSetup: () => void;
  readonly highlights?: () => readonly Point[];
  readonly watch: (review: Review) => void;
}

/** The game itself. */
export class PlayScene implements MinesweeperScene {
  readonly coach: Coach;
  /** The figures and replay of a game that is over. */
  readonly review: Job<Review>;
  readonly grade: Job<Grade | undefined>;
  readonly #session: MinesweeperSession;
  readonly #exits: Exits;
  readonly #mouse: TracedMouse;
  readonly #fairPlay: FairPlay;
  /** The dig/flag switch. */
  readonly #tapFlags = signal(false);
  readonly #laying: MineLaying;
  readonly #guesses: Job<Guess[]>;
  /** In a race, how many safe cells the friend had left. */
  readonly #ghost: ReadonlySignal<number | undefined>;

  constructor(session: MinesweeperSession, solver: Solver, exits: Exits, lifetime: AbortSignal) {
    const { setup } = session;
    const noGuess = 'mode' in setup && setup.mode === 'no-guess';
    this.#session = session;
    this.#exits = exits;
    this.#ghost = followGhost(session, lifetime);
    this.coach = new Coach(session, solver, lifetime);
    this.#fairPlay = new FairPlay(session, solver, lifetime);
    this.#mouse = new TracedMouse(session, (move) => this.#make(move));
    // A random board's grade would give away whether a guess is due.
    this.grade = job(
      solver,
      () => ('layout' in setup ? !setup.fair : noGuess) && boardOf(session.state.game),
      (calls, board) => calls.gradeOf(board),
    );
    this.review = job(
      solver,
      () => session.phase === 'over' && session.state,
      (calls) => calls.reviewGame(recordingOf(session)),
    );
    this.#guesses = job(
      solver,
      () => session.state.game.status === 'won' && this.review.value.result,
      (calls, { replay, playback }) => calls.findGuesses(replay.board, playback.moves),
    );

    watch(
      () => session.isStopped,
      () => this.#mouse.letGo(),
      lifetime,
    );
    giveFeedback(session, lifetime);

    // A friend's board is as new to the player as any other.
    if ('layout' in setup && !session.race) session.markAssisted();
    this.#laying = new MineLaying(session, solver, lifetime);
  }

  get isHarmless(): boolean {
    return this.#session.state.game.status === 'ready';
  }

  view(): ViewModel {
    const { state, setup, log } = this.#session;
    const { game, begun } = state;
    const type = game.status === 'won' || game.status === 'lost' ? game.status : undefined;
    const highlights = this.#exits.highlights && marksOn(this.#exits.highlights(), 'clue');
    const start = highlights?.[0]?.at ?? (begun ? undefined : setup.start);
    const { marks = highlights, focus = start } = this.coach.remarks.current ?? {};
    return {
      face: game,
      pressed: this.#mouse.pressed(),
      marks,
      focus,
      odds: this.coach.odds,
      ending: type && { type, at: log.entries[log.cursor]?.move.at },
    };
  }

  readouts(): Readout[] {
    return gameReadouts(this.#session.state.game, this.#session.elapsed);
  }

  status(): Status {
    const [session, { remarks }] = [this.#session, this.coach];
    const { status } = session.state.game;
    if (status === 'ready')
      return readyStatus(session.setup, this.#laying.noGuessBoard, this.#exits.showSetup);
    if (status === 'won') {
      const { result, error } = this.#guesses.value;
      const message = error ? '' : winSentence(result, session.state.isFair);
      return { tone: 'win', headline: text.won, message };
    }
    const remark = remarks.current;
    if (remark === undefined)
      return {
        ...playingStatus(session, this.#tapFlags.value),
        meters: raceMeters(session, this.#ghost.value),
      };
    const actions = remarks.actions(text.coach.why);
    if (status === 'lost' && remarks.index.value === 0)
      return {
        tone: 'loss',
        headline: text.lost,
        message: remark.sentence,
        actions: actions.slice(0, 1),
      };
    return { message: remark.sentence, actions };
  }

  /** Hint stands where it does in every game. Fingers have the dig/flag switch beside it. */
  actions(): Action[] {
    const [{ coach }, review] = [this, this.review.value.result];
    if (this.#session.phase === 'over') {
      const run = (): void => review && this.#exits.watch(review);
      return [{ icon: icons.review, label: kitText.review, disabled: !review, run }];
    }
    const hint = { icon: icons.hint, label: kitText.hint, run: () => coach.advance() };
    const run = (): boolean => (this.#tapFlags.value = !this.#tapFlags.value);
    const flag = { icon: icons.flag, label: text.flagMode, pressed: this.#tapFlags.value, run };
    return [...(hasTouch() ? [flag] : []), ...(coach.canAdvance ? [hint] : [])];
  }

  mouse(input: MouseInput): void {
    if (input.type !== 'press' || this.#takesPress()) this.#mouse.input(input);
  }

  act(intent: Intent, at: Point): void {
    const type = this.#takesPress() && this.#moveFor(intent, at);
    if (type) this.#mouse.perform({ type, at });
  }

  key(event: KeyboardEvent): boolean {
    return runKey(event, {
      h: () => this.coach.advance(),
      o: () => this.coach.showOdds(!this.coach.showsOdds),
    });
  }

  /** The verdict on a loss stays up, at its first remark. */
  dismiss(): boolean {
    const { remarks } = this.coach;
    return (this.#session.phase !== 'over' || remarks.index.value > 0) && remarks.dismiss();
  }

  #takesPress(): boolean {
    return this.#laying.noGuessBoard.value.status !== 'pending' && !this.#fairPlay.isWaiting;
  }

  #moveFor(intent: Intent, at: Point): Move['type'] | undefined {
    const cell = cellAt(this.#session.state.game, at);
    if (typeof cell === 'number')
      return intent === 'hold' || intent === 'mark' ? undefined : 'chord';
    if (intent === 'chord') return undefined;
    const marks = intent === 'mark' || intent === (this.#tapFlags.value ? 'tap' : 'hold');
    if (!marks) return 'reveal';
    return settings.values.questionMarks && cell !== 'covered' ? 'question' : 'flag';
  }

  #make(move: Move): void {
    const { state, setup } = this.#session;
    if (move.type === 'reveal' && !boardOf(state.game))
      this.#laying.layRound(setup.start ?? move.at);
    else this.#fairPlay.play(move);
  }
}
