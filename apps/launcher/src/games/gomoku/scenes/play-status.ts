/** The sentences under the board. */
import {
  formatPoint,
  opponentOf,
  stoneAt,
  type Game,
  type Move,
  type RecordResult,
  type Swap2,
} from '@grid-games/gomoku';
import type { StartGame, Status } from '../../../kit/index.js';
import type { Aim } from '../board/aiming.js';
import { clockText } from '../messages/clock.js';
import { report, text } from '../messages/index.js';
import { setupAfter } from '../model/puzzles-next.js';
import { isLostOnTime, ownColour, type Setup, type Step } from '../model/rules.js';
import { foulOfMover, positionBefore } from '../model/steps.js';
import { refutationRemark } from './puzzle-defence.js';
import { fiveSentence, reasonFor, type Remark } from './reasons.js';

type PuzzleTask = NonNullable<Setup['puzzle']>;

export function endingStatus(game: Game, setup: Setup): Status {
  const { ending, winner } = game;
  if (winner === undefined) {
    const message = ending?.type === 'full-board' ? text.fullBoard : text.agreedDraw;
    return { headline: text.steps.draw, message };
  }
  const own = ownColour(game, setup);
  const tone = own === opponentOf(winner) ? 'loss' : 'win';
  const headline = own ? (own === winner ? text.youWin : text.youLose) : text.wins(winner);
  if (ending?.type === 'foul')
    return {
      tone,
      headline,
      message: text.winsByFoul(formatPoint(ending.at, game.size), ending.kind),
    };
  if (isLostOnTime(game))
    return {
      tone,
      headline,
      message: clockText.ranOut(text.sides[opponentOf(winner)], text.sides[winner]),
    };
  if (ending?.type === 'resignation')
    return { tone, headline, message: text.resigned(opponentOf(winner), winner) };
  return { tone, headline, message: fiveSentence(game) ?? text.winsByFive(winner) };
}

/** For a record whose result is not on its board. */
export function statedStatus({ winner, reason }: RecordResult): Status {
  if (winner === undefined) return { message: text.agreedDraw };
  return {
    tone: 'win',
    message:
      reason === 'time' || reason === 'forfeit'
        ? text.winsOn[reason](winner)
        : text.statedWin(winner),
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

export function choiceStatus(
  { choices, actor }: Swap2,
  { computer, friend }: Setup,
  hint: string | undefined,
  play: (move: Move) => void,
): Status {
  const actions = choices.map((choice) => ({
    label: text.swap2Choices[choice],
    run: () => play({ type: 'choose', choice }),
  }));
  return {
    message:
      hint ??
      ((computer ?? friend) ? text.youChoose(choices.includes('place-two')) : text.chooses(actor)),
    actions,
  };
}

export function aimMessage(game: Game, { at, by }: Aim): string | undefined {
  const name = formatPoint(at, game.size);
  const foul = foulOfMover(game, at);
  if (foul) return text.forbidden(name, foul.kind);
  return by === 'touch' && stoneAt(game, at) === undefined ? text.tapAgain(name) : undefined;
}

function afterLastMove({ moves, toMove, size }: Game, next: string): string | undefined {
  const last = moves.at(-1);
  return last && text.lastMove(opponentOf(toMove), formatPoint(last, size), next);
}

function swap2Turn(game: Game, { phase, actor }: Swap2, { computer, friend }: Setup): string {
  if (phase === 'done') return text.playerToMove(actor, game.toMove);
  const [before, total] = phase === 'place-three' ? [0, 3] : [3, 2];
  const count = game.moves.length - before + 1;
  if (computer ?? friend) return text.placeYourOpening(game.toMove, count, total);
  return text.placeOpening(actor, game.toMove, count, total);
}

export function turnMessage(game: Game, setup: Setup, latest: Step | undefined): string {
  const { swap2, toMove, rule } = game;
  const own = ownColour(game, setup);
  if (swap2 && (swap2.phase !== 'done' || own === undefined)) return swap2Turn(game, swap2, setup);
  const turn = own === toMove ? text.yourMove(toMove) : text.toMove(toMove);
  if (latest?.move && 'choice' in latest.move) return text.coloursSettled(opponentOf(toMove), turn);
  return afterLastMove(game, turn) ?? text.sentences([turn, text.ruleHints[rule]]);
}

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
      id,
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
