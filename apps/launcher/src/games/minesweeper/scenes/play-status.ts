/** The sentences under the board during a game, and what they offer. */
import type { Board, GameFigures, Grade } from '@grid-games/minesweeper';
import {
  hasTouch,
  kitText,
  matchesMedia,
  SETUP_PANEL,
  type Job,
  type ShowPanel,
  type StartGame,
  type Status,
} from '../../../kit/index.js';
import { errorText, text } from '../messages/index.js';
import type { MinesweeperSession, Setup, Step } from '../model/rules.js';
import { figuresLine, secondsOf } from './figures.js';
import { lines } from './scene.js';

/** Whether the status line is the wide one of a desktop, with room for every figure. */
const isRoomy = (): boolean => matchesMedia('(width >= 1000px) and (height >= 500px)');

export function winStatus(session: MinesweeperSession, figures: GameFigures | undefined): Status {
  const unaided = session.isBest ? text.wonBest : text.won;
  const seconds = secondsOf(session.timeAt(session.log.cursor));
  const sentence = (session.assisted ? text.wonAssisted : unaided)(seconds);
  return { tone: 'win', message: lines(sentence, figures && figuresLine(figures, isRoomy())) };
}

export function lossStatus(
  session: MinesweeperSession,
  verdict: string | undefined,
  figures: GameFigures | undefined,
  startGame: StartGame<Setup, Step>,
): Status {
  const retry = (): unknown =>
    startGame({ setup: session.retrySetup, daily: session.daily, assisted: true });
  return {
    tone: 'loss',
    message: lines(verdict, figures && isRoomy() && figuresLine(figures, true)),
    actions: [
      { label: text.takeBack, run: () => session.undo() },
      { label: text.retry, run: retry },
    ],
  };
}

export function readyStatus(setup: Setup, laying: Job<Board>, showPanel: ShowPanel): Status {
  const { status, error } = laying.value;
  if (status === 'failed') {
    const actions = [{ label: text.changeSetup, run: () => showPanel(SETUP_PANEL) }];
    return { tone: 'loss', message: errorText(error), actions };
  }
  if (status === 'pending') return { message: text.laying };
  return { message: 'layout' in setup ? text.readyUnsafe : text.ready[setup.mode] };
}

export function playingStatus(
  session: MinesweeperSession,
  grade: Grade | undefined,
  tapFlags: boolean,
): Status {
  const graded = grade && text.grades[grade];
  const tip = text.tips[hasTouch() ? (tapFlags ? 'flag' : 'dig') : 'mouse'];
  const assisted = session.assisted && text.assisted;
  if (session.phase === 'ready') return { message: lines(graded, text.readyOpened, assisted) };
  const pause = { label: kitText.pause, pressed: false, run: () => session.setPaused(true) };
  return { message: lines(graded, assisted || tip), actions: hasTouch() ? [pause] : [] };
}
