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
import type { Status } from '../../../kit/index.js';
import type { Aim } from '../board/aiming.js';
import { text } from '../messages/index.js';
import { ownColour, type Setup, type Step } from '../model/rules.js';
import { foulOfMover } from '../model/steps.js';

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

export function afterLastMove({ moves, toMove, size }: Game, next: string): string | undefined {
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
