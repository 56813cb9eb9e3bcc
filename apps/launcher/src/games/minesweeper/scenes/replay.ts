import {
  frameAfter,
  frameAt,
  type ClickAdvice,
  type Frame,
  type Guess,
} from '@grid-games/minesweeper';
import {
  computed,
  job,
  percentOf,
  playAction,
  Playback,
  runKey,
  signal,
  stepByKey,
  type Action,
  type Job,
  type ReadonlySignal,
  type Readout,
  type Status,
  type Steps,
} from '../../../kit/index.js';
import { marksOn, type ViewModel } from '../board/view-model.js';
import { report, text } from '../messages/index.js';
import { createSolver } from '../worker/client.js';
import type { Review } from '../worker/review.js';
import { adviceMarks, adviceRemarks, type AdviceRemark } from './click-advice.js';
import { gameReadouts, lines, type MinesweeperScene } from './scene.js';

export const SPEEDS = ['0.5', '1', '2', '4'] as const;

/** Moves that share a time are set this many milliseconds apart, so that each has a stop. */
const INSTANT = 0.001;

export function guessSentence(
  { type, move, probability }: Guess,
  { isFair, playback }: Review,
): string {
  const isFatal = playback.end.game.status === 'lost' && move === playback.moves.length - 1;
  if (isFair && type === 'forced-guess' && !isFatal) return text.review.freeGuess(move + 1);
  return text.review.guess[type](move + 1, percentOf(probability));
}

/** Plays a finished game back. It has a worker of its own, since judging a long game takes a while. */
export class ReplayScene implements MinesweeperScene {
  readonly takesKeys = true;
  readonly review: Review;
  readonly speed = signal<(typeof SPEEDS)[number]>('1');
  readonly playback: Playback;
  readonly guesses: Job<Guess[]>;
  readonly advice: Job<ClickAdvice[]>;
  readonly adviceRemarks = computed(() =>
    adviceRemarks(this.advice.value.result ?? [], this.review.board),
  );
  readonly showsAdvice = signal(true);
  readonly frame: ReadonlySignal<Frame>;

  constructor(review: Review, lifetime: AbortSignal) {
    const { playback: game, replay } = review;
    let last = 0;
    const stops = game.moves.map(({ timeMs }) => (last = Math.max(timeMs, last + INSTANT)));
    const speed = (): number => 1000 * Number(this.speed.value);
    this.review = review;
    this.playback = new Playback(
      { length: Math.max(last, game.end.timeMs), stops, speed },
      lifetime,
    );
    this.frame = computed(() => {
      const { position, step } = this.playback;
      return position === (stops[step - 1] ?? 0) ? frameAfter(game, step) : frameAt(game, position);
    });
    const solver = createSolver(lifetime);
    this.guesses = job(
      solver,
      () => game.moves,
      (calls, moves) => calls.findGuesses(replay.board, moves),
      { onError: report },
    );
    this.advice = job(
      solver,
      () => game.moves,
      (calls, moves) => calls.findClickAdvice(replay.board, moves),
      { onError: report },
    );
    this.playback.play();
  }

  get steps(): Steps {
    return this.playback;
  }

  /** The advice that the board and the timeline mark. */
  get markedAdvice(): readonly ClickAdvice[] {
    return (this.showsAdvice.value && this.advice.value.result) || [];
  }

  /** The advice for the move at which the replay is paused. */
  get currentAdvice(): readonly AdviceRemark[] {
    const { isPlaying, step } = this.playback;
    if (isPlaying || !this.showsAdvice.value) return [];
    return this.adviceRemarks.value.filter((remark) => remark.step === step);
  }

  view(): ViewModel {
    const { game, pressed, pointer, movesMade } = this.frame.value;
    const guesses = (this.guesses.value.result ?? [])
      .filter(({ move }) => move < movesMade)
      .flatMap(({ type, cells }) =>
        type === 'forced-guess' ? marksOn(cells, 'forced', '?') : marksOn(cells, 'needless', '!'),
      );
    const pointing = this.currentAdvice.flatMap(({ marks }) => marks);
    const marks = [...adviceMarks(this.markedAdvice, movesMade), ...guesses, ...pointing];
    // The mouse often rests on the very number that the advice points at.
    if (pointing[0]) return { face: game, pressed, marks, focus: pointing[0].at, whole: false };
    return { face: game, pressed, pointer, marks, whole: true };
  }

  readouts(): Readout[] {
    return gameReadouts(this.frame.value.game, this.frame.value.timeMs);
  }

  status(): Status {
    const { isPlaying, step, lastStep } = this.playback;
    // A status that changed with every move would keep a screen reader talking.
    if (isPlaying) return { message: text.review.playing };
    const guess = this.guesses.value.result?.find(({ move }) => move === step - 1);
    const advice = this.currentAdvice.map(({ sentence }) => sentence);
    const remarks = lines(guess && guessSentence(guess, this.review), ...advice);
    return { message: remarks || text.review.atMove(step, lastStep) };
  }

  actions(): Action[] {
    return [playAction(this.playback)];
  }

  key(event: KeyboardEvent): boolean {
    const { run } = playAction(this.playback);
    return stepByKey(event, this.playback) || runKey(event, { ' ': run, p: run });
  }
}
