/** The sentences under the board during a game, and what they offer. */
import type { Status } from '../../../kit/contract.js';
import { SETUP_PANEL } from '../../../shell/game/setup-panel.js';
import { hasTouch } from '../board/board.js';
import { text } from '../messages/index.js';
import { figuresLine, secondsOf } from '../replay/figures.js';
import { rules, type MinesSession, type MinesTable } from '../rules.js';
import { lines } from '../scene.js';
import type { PlayScene } from './scene.js';

type Message = Omit<Status, 'readouts'>;

/** Whether the status line is the wide one of a desktop, with room for every figure. */
const isRoomy = (): boolean => matchMedia('(width >= 1000px) and (height >= 500px)').matches;

const BRIEF_FIGURES = ['bbbv', 'speed', 'efficiency'] as const;
const ALL_FIGURES = [
  'bbbv',
  'speed',
  'clicks',
  'efficiency',
  'openings',
  'islands',
  'zini',
] as const;

function winMessage(session: MinesSession, { review }: PlayScene): Message {
  const unaided = session.setBestTime ? text.wonBest : text.won;
  const sentence = (session.assisted ? text.wonAssisted : unaided)(
    secondsOf(session.timeAt(session.log.cursor)),
  );
  const figures = review && figuresLine(review.figures, isRoomy() ? ALL_FIGURES : BRIEF_FIGURES);
  return { tone: 'win', message: lines(sentence, figures) };
}

function lossMessage(table: MinesTable, { coach, review }: PlayScene): Message {
  const { session } = table;
  const retry = (): void =>
    table.begin({
      setup: rules.retry?.(session.state, session.setup) ?? session.setup,
      daily: session.daily,
      assisted: true,
    });
  return {
    tone: 'loss',
    message: lines(
      coach.remark?.sentence,
      review && isRoomy() && figuresLine(review.figures, ALL_FIGURES),
    ),
    actions: [
      { label: text.takeBack, run: () => session.undo() },
      { label: text.retry, run: retry },
    ],
  };
}

function readyMessage(table: MinesTable, { dealer }: PlayScene): Message {
  const { setup } = table.session;
  if (dealer.failure !== undefined) {
    const actions = [{ label: text.changeSetup, run: () => table.showPanel(SETUP_PANEL) }];
    return { tone: 'loss', message: dealer.failure, actions };
  }
  if (dealer.busy) return { message: text.laying };
  return { message: 'layout' in setup ? text.readyUnsafe : text.ready[setup.mode] };
}

function playingMessage(session: MinesSession, scene: PlayScene): Message {
  const grade = scene.grade && text.grades[scene.grade];
  const tip = text.tips[hasTouch() ? (scene.tapFlags ? 'flag' : 'dig') : 'mouse'];
  const assisted = session.assisted && text.assisted;
  if (session.phase === 'ready') return { message: lines(grade, text.readyOpened, assisted) };
  const pause = { label: text.pause, pressed: false, run: () => scene.setPaused(true) };
  return { message: lines(grade, assisted || tip), actions: hasTouch() ? [pause] : [] };
}

export function statusOf(table: MinesTable, scene: PlayScene): Message {
  const { session } = table;
  const { status } = session.state.game;
  const { coach } = scene;
  if (scene.covered)
    return {
      message: text.clockStopped,
      actions: [{ label: text.resume, run: () => scene.setPaused(false) }],
    };
  if (status === 'ready') return readyMessage(table, scene);
  if (status === 'won') return winMessage(session, scene);
  if (status === 'lost' && coach.remarkIndex === 0) return lossMessage(table, scene);
  const { remark, nextLabel } = coach;
  if (remark === undefined) return playingMessage(session, scene);
  return {
    message: remark.sentence,
    actions: nextLabel ? [{ label: nextLabel, run: () => coach.advance() }] : [],
  };
}
