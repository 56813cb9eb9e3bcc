/** What is said under the board in a puzzle. */
import { formatPoint, type Game } from '@grid-games/gomoku';
import type { StartGame, Status } from '../../../kit/index.js';
import { report, text } from '../messages/index.js';
import { setupAfter } from '../model/puzzles-next.js';
import { numberOf } from '../model/puzzles.js';
import type { Setup, Step } from '../model/rules.js';
import { positionBefore } from '../model/steps.js';
import { afterLastMove } from './play-status.js';
import { refutationRemark } from './puzzle-defence.js';
import { reasonFor, type Remark } from './reasons.js';

type PuzzleTask = NonNullable<Setup['puzzle']>;

/** The task, and after each of the player's moves what it did and whether it kept the win. */
export function puzzleRemark(
  game: Game,
  { id, moves, answer }: PuzzleTask,
  { winKept, refutation }: Step = {},
): Remark {
  const refuted = refutation && refutationRemark(game, refutation);
  if (refuted) return refuted;
  const own = game.moves.at(-2);
  if (own === undefined || winKept === undefined) {
    const task = (answer ? text.defence.task : text.puzzleTask)(
      numberOf(id),
      text.rules[game.rule],
      game.toMove,
      moves,
    );
    return { sentence: afterLastMove(game, text.yourMove(game.toMove)) ?? task };
  }
  const reason = reasonFor(positionBefore(game, 2), own);
  const verdict = afterLastMove(game, winKept ? text.winKept : text.winLost) ?? '';
  return {
    sentence: text.sentences([reason.sentence, verdict]),
    own: [own, ...(reason.own ?? [])],
  };
}

export function solvedStatus(
  { moves, size }: Game,
  { id, moves: fewest, answer }: PuzzleTask,
  startGame: StartGame<Setup, Step>,
): Status {
  const run = (): unknown => setupAfter(id).then((setup) => startGame({ setup }), report);
  return {
    tone: 'win',
    headline: text.solved,
    message: answer
      ? text.defence.held(formatPoint(answer, size))
      : text.puzzleSolved(Math.ceil(moves.length / 2), fewest),
    next: { label: text.nextPuzzle, run },
  };
}
