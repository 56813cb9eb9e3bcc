import { formatPoint, type Game } from '@grid-games/gomoku';
import type { Point } from '@grid-games/grid-core';
import { computed, signal, type Action } from '../../../kit/index.js';
import type { Aiming } from '../board/aiming.js';
import { drawAnnotation } from '../board/coach-marks.js';
import { drawAim } from '../board/marks.js';
import { text } from '../messages/index.js';
import { isFree } from '../model/steps.js';
import type { Coach } from './coach.js';
import type { ReviewedMove } from './line-review.js';
import { objectionTo, reasonFor, type Remark } from './reasons.js';
import type { GomokuScene } from './scene.js';

interface Parts {
  /** The position before the mistake. */
  readonly game: Game;
  readonly coach: Coach;
  readonly aiming: Aiming;
  /** What is offered once the answer is known. */
  readonly onward: Action;
}

/** A moment that decided a game, as a task: find the better move. */
export function momentScene(
  { game, coach, aiming, onward }: Parts,
  { mistake, remark }: ReviewedMove,
  lifetime: AbortSignal,
): Omit<GomokuScene, 'readouts'> {
  const { index, played, better } = mistake;
  const tried = signal<Point>();
  const isRevealed = signal(false);
  const verdict = coach.judge(game, () => tried.value, better, lifetime);
  const isOver = (): boolean => isRevealed.value || verdict.value.result === true;

  const said = computed((): Remark => {
    const [at, { result }] = [tried.value, verdict.value];
    if (isRevealed.value) return remark;
    if (at === undefined)
      return {
        sentence: text.findBetter(index + 1, formatPoint(played, game.size), game.toMove),
        played,
      };
    if (result === undefined) return { sentence: text.checking, better: at };
    const reason = result ? { ...reasonFor(game, at), better: at } : objectionTo(game, at);
    if (!result) return { ...reason, sentence: text.notFound(reason.sentence) };
    // The engine may like a move of which a count of the stones has nothing to say.
    const isPlain = reason.own?.length === 0 && reason.theirs?.length === 0;
    return {
      ...reason,
      sentence: text.found(isPlain ? text.asGood(formatPoint(at, game.size)) : reason.sentence),
    };
  });

  const reveal = { label: text.showMistake, run: () => (isRevealed.value = true) };

  aiming.forgetTouch();
  return {
    takesKeys: true,
    view: () => ({
      game,
      overlay: [
        drawAnnotation(game, said.value),
        aiming.aim && drawAim(game, aiming.aim, !isOver()),
      ],
    }),
    status: () => ({ message: said.value.sentence, actions: [isOver() ? onward : reveal] }),
    actions: () => [],
    place(at) {
      if (!isOver() && isFree(game, at)) tried.value = at;
    },
  };
}
