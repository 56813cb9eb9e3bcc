/** The sentence under the board. */
import {
  formatPoint,
  foulAt,
  opponentOf,
  stoneAt,
  type Game,
  type Swap2,
} from '@grid-games/gomoku';
import type { Status } from '../../host/contract.js';
import type { Aim } from './board/aiming.js';
import type { Computer } from './computer.js';
import { text } from './messages/index.js';
import { isComputersTurn, type GomokuSession, type Setup } from './rules.js';
import { colourOfSeat } from './seats.js';

type Message = Omit<Status, 'readouts'>;

function endingMessage(game: Game, { computer }: Setup): Message {
  const { ending, winner } = game;
  if (winner === undefined)
    return { message: ending?.type === 'full-board' ? text.fullBoard : text.agreedDraw };
  const tone = computer && colourOfSeat(game, computer) === winner ? 'loss' : 'win';
  if (ending?.type === 'foul')
    return { tone, message: text.winsByFoul(formatPoint(ending.at, game.size), ending.kind) };
  if (ending?.type === 'resignation')
    return { tone, message: text.resigned(opponentOf(winner), winner) };
  if (computer === undefined) return { tone, message: text.winsByFive(winner) };
  return { tone, message: tone === 'win' ? text.youWin : text.computerWins };
}

function aimMessage(game: Game, { at, by }: Aim): string | undefined {
  const name = formatPoint(at, game.size);
  const foul = game.toMove === 'black' ? foulAt(game, at) : undefined;
  if (foul) return text.forbidden(name, foul.kind);
  return by === 'touch' && stoneAt(game, at) === undefined ? text.tapAgain(name) : undefined;
}

function swap2Turn(game: Game, { phase, actor }: Swap2): string {
  if (phase === 'done') return text.playerToMove(actor, game.toMove);
  const [before, total] = phase === 'place-three' ? [0, 3] : [3, 2];
  return text.placeOpening(actor, game.toMove, game.moves.length - before + 1, total);
}

function turnMessage(game: Game, setup: Setup): string {
  if (game.swap2) return swap2Turn(game, game.swap2);
  const turn = setup.computer ? text.yourMove(game.toMove) : text.toMove(game.toMove);
  const last = game.moves.at(-1);
  if (last === undefined) return `${turn} ${text.ruleHints[game.rule]}`;
  return text.lastMove(opponentOf(game.toMove), formatPoint(last, game.size), turn);
}

export function statusMessage(
  session: GomokuSession,
  computer: Computer,
  aim: Aim | undefined,
  wakeComputer: () => void,
): Message {
  const { state: game, setup } = session;
  if (game.status !== 'playing') return endingMessage(game, setup);
  if (computer.thinking) return { message: text.thinking };
  if (isComputersTurn(game, setup)) {
    return {
      message: text.computersTurn,
      actions: [{ label: text.letComputerMove, run: wakeComputer }],
    };
  }
  if (game.swap2?.choices.length) {
    const actions = game.swap2.choices.map((choice) => ({
      label: text.swap2Choices[choice],
      run: () => session.play({ move: { type: 'choose', choice } }),
    }));
    return { message: text.chooses(game.swap2.actor), actions };
  }
  return { message: (aim && aimMessage(game, aim)) ?? turnMessage(game, setup) };
}
