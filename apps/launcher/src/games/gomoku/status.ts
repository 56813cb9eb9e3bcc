/** The sentence under the board. */
import {
  formatPoint,
  foulAt,
  opponentOf,
  stoneAt,
  type Game,
  type Swap2,
} from '@grid-games/gomoku';
import type { Status } from '../../kit/contract.js';
import type { Aim } from './board/aiming.js';
import type { Coach } from './coach/coach.js';
import type { Hint } from './coach/hint.js';
import type { Exhibit } from './coach/preview.js';
import type { Computer } from './computer.js';
import { text } from './messages/index.js';
import { puzzleAfter } from './puzzles.js';
import { isComputersTurn, type GomokuSession, type GomokuTable, type Setup } from './rules.js';
import { colourOfSeat } from './seats.js';

type Message = Omit<Status, 'readouts'>;
type Offer = NonNullable<Status['actions']>[number];

/** Whatever may have something to say. */
interface Scene {
  readonly table: GomokuTable;
  readonly computer: Computer;
  readonly coach: Coach;
  readonly aim: Aim | undefined;
  readonly wakeComputer: () => void;
}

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

function swap2Turn(game: Game, { phase, actor }: Swap2, { computer }: Setup): string {
  if (phase === 'done') return text.playerToMove(actor, game.toMove);
  const [before, total] = phase === 'place-three' ? [0, 3] : [3, 2];
  const count = game.moves.length - before + 1;
  if (computer) return text.placeYourOpening(game.toMove, count, total);
  return text.placeOpening(actor, game.toMove, count, total);
}

function turnMessage({ state: game, setup, log }: GomokuSession): string {
  const { swap2, toMove, rule } = game;
  if (swap2 && (swap2.phase !== 'done' || !setup.computer)) return swap2Turn(game, swap2, setup);
  const turn = setup.computer ? text.yourMove(toMove) : text.toMove(toMove);
  const latest = log.depth > 0 ? log.entry(log.cursor).move.move : undefined;
  if (latest && 'choice' in latest) return text.coloursSettled(opponentOf(toMove), turn);
  return afterLastMove(game, turn) ?? text.withRule(turn, text.ruleHints[rule]);
}

function afterLastMove({ moves, toMove, size }: Game, next: string): string | undefined {
  const last = moves.at(-1);
  return last && text.lastMove(opponentOf(toMove), formatPoint(last, size), next);
}

function puzzleMessage(
  { table, computer }: Scene,
  { id, moves }: NonNullable<Setup['puzzle']>,
): Message {
  const { session } = table;
  const game = session.state;
  if (game.status !== 'playing') {
    if (!session.result?.won)
      return { ...endingMessage(game, session.setup), actions: [takeBack(session)] };
    const next = { label: text.nextPuzzle, run: () => table.begin({ setup: puzzleAfter(id) }) };
    const message = text.puzzleSolved(Math.ceil(game.moves.length / 2));
    // The host offers a daily challenge's result to copy.
    return { tone: 'win', message, actions: session.daily ? undefined : [next] };
  }
  const { isLost } = computer;
  const next =
    isLost === undefined ? text.yourMove(game.toMove) : isLost ? text.winKept : text.winLost;
  const message =
    afterLastMove(game, next) ?? text.puzzleTask(id, text.rules[game.rule], game.toMove, moves);
  return isLost === false ? { tone: 'loss', message, actions: [takeBack(session)] } : { message };
}

function takeBack(session: GomokuSession): Offer {
  return { label: text.takeBack, run: () => session.undo() };
}

function hintMessage(game: Game, { isPending, advice }: Hint): string | undefined {
  if (isPending) return text.hintPending;
  if (advice === undefined) return undefined;
  const { move, winIn } = advice;
  if ('type' in move) return move.type === 'choose' ? text.hintChoices[move.choice] : undefined;
  const name = formatPoint(move, game.size);
  return winIn === undefined ? text.hintMove(name) : text.hintWin(name, winIn);
}

function choiceMessage({ table: { session }, coach }: Scene, { choices, actor }: Swap2): Message {
  const actions = choices.map((choice) => ({
    label: text.swap2Choices[choice],
    run: () => session.play({ move: { type: 'choose', choice } }),
  }));
  const prompt = session.setup.computer ? text.youChoose : text.chooses(actor);
  return { message: hintMessage(session.state, coach.hint) ?? prompt, actions };
}

function previewMessage({ table: { session }, coach }: Scene, { node, message }: Exhibit): Message {
  const back = { label: text.backToGame, run: () => coach.backToGame() };
  const tryAgain = { label: text.tryAgain, run: () => coach.tryAgainFrom(node) };
  const canTry = node !== session.log.cursor && session.stateAt(node).status === 'playing';
  return { message, actions: canTry ? [tryAgain, back] : [back] };
}

export function statusMessage(scene: Scene): Message {
  const { table, computer, coach, aim } = scene;
  const { state: game, setup } = table.session;
  if (coach.preview.exhibit) return previewMessage(scene, coach.preview.exhibit);
  if (game.status !== 'playing') {
    return setup.puzzle ? puzzleMessage(scene, setup.puzzle) : endingMessage(game, setup);
  }
  if (computer.thinking) return { message: text.thinking };
  if (isComputersTurn(game, setup)) {
    const actions = [{ label: text.letComputerMove, run: scene.wakeComputer }];
    return { message: text.computersTurn, actions };
  }
  if (game.swap2?.choices.length) return choiceMessage(scene, game.swap2);
  const message = (aim && aimMessage(game, aim)) ?? hintMessage(game, coach.hint);
  if (message !== undefined) return { message };
  return setup.puzzle
    ? puzzleMessage(scene, setup.puzzle)
    : { message: turnMessage(table.session) };
}
