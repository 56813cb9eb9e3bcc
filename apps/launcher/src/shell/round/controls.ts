/** The main row's four buttons, and the rest, which wait under More. */
import { LINK_GAME } from '../../core/friend.js';
import type { AnySession } from '../../core/session.js';
import { text as kitText } from '../../kit/messages/index.js';
import type { Action } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import { isEmbedded } from '../../platform/embedding.js';
import { matchesMedia } from '../../platform/media.js';
import { text } from '../messages/index.js';
import { LEARN_PANEL } from '../progress/learn-panel.js';
import type { Commands } from './commands.js';
import { isNewcomer, type Round } from './round.js';

/** A short window leaves out the panel, and with it the offer of the first lesson. */
const NO_ROOM_FOR_OFFER = '(height < 640px)';

const TOPIC_ICONS = {
  share: icons.share,
  history: icons.chart,
  help: icons.help,
  settings: icons.settings,
  more: icons.more,
};

export function topicAction(topic: keyof typeof TOPIC_ICONS, { showDialog }: Commands): Action {
  return { icon: TOPIC_ICONS[topic], label: text.topics[topic], run: () => showDialog(topic) };
}

function undoAction({ view: { scenes } }: Round): Action {
  const run = (): void => scenes.history.undo();
  return { icon: icons.undo, label: text.undo, disabled: !scenes.history.canUndo, run };
}

function lastGameAction({ replaced, commands }: Round): Action | undefined {
  return (
    replaced && { icon: icons.undo, label: text.lastGame, run: () => commands.reopen(replaced) }
  );
}

function pauseAction({ view: { scenes } }: Round): Action {
  return scenes.isPaused
    ? { icon: icons.play, label: text.resume, run: () => scenes.setPaused(false) }
    : {
        icon: icons.pause,
        label: kitText.pause,
        disabled: !scenes.canPause,
        run: () => scenes.setPaused(true),
      };
}

/** Whatever a scene does, such as a hint, is to be seen, so it ends a pause. */
function resuming({ view: { scenes } }: Round, actions: readonly Action[]): Action[] {
  return actions.map((action) => ({
    ...action,
    run() {
      scenes.setPaused(false);
      action.run();
    },
  }));
}

/** In a game that can be lost on time, Pause cannot wait under More, and the scene's buttons do. */
function sceneActions(round: Round): Action[] {
  const { scenes } = round.view;
  const isUrgent = round.session.isTimed && scenes.canPause;
  return isUrgent ? [pauseAction(round)] : resuming(round, scenes.current.actions());
}

/** Until there is a move to undo, its place goes to the game that was replaced, or else to How to play. */
export function mainRow(round: Round): Action[] {
  const { view, commands } = round;
  const { canUndo, canRedo } = view.scenes.history;
  const own = sceneActions(round);
  const switches = own.filter(({ pressed }) => pressed !== undefined);
  const learn = {
    icon: icons.learn,
    label: text.learn,
    run: () => commands.showPanel(LEARN_PANEL),
  };
  const spare = [
    canUndo || canRedo ? undoAction(round) : lastGameAction(round),
    isNewcomer(round) && matchesMedia(NO_ROOM_FOR_OFFER) ? learn : undefined,
    topicAction('help', commands),
    topicAction('history', commands),
  ].filter((action) => action !== undefined);
  return [
    { icon: icons.plus, label: text.newGame, run: commands.newGame },
    // A switch keeps its place, whether or not there is a button beside it.
    ...switches,
    ...spare.slice(0, 2 - own.length),
    ...own.filter((action) => !switches.includes(action)),
    topicAction('more', commands),
  ];
}

export function canRestart({ id, log }: AnySession): boolean {
  return log.entries.length > 0 && !id.startsWith(LINK_GAME);
}

/** Only what can be done now, and is not in the main row. */
export function moreActions(round: Round): Action[] {
  const { session, view, commands } = round;
  const { current, history } = view.scenes;
  const isFresh = !canRestart(session);
  const inRow = new Set(mainRow(round).map(({ label }) => label));
  return [
    undoAction(round),
    { icon: icons.redo, label: text.redo, disabled: !history.canRedo, run: () => history.redo() },
    { icon: icons.restart, label: text.restart, disabled: isFresh, run: commands.restart },
    pauseAction(round),
    ...resuming(round, [...current.actions(), ...(current.moreActions?.() ?? [])]),
    lastGameAction(round),
    ...(['share', 'history', 'help'] as const).map((topic) => topicAction(topic, commands)),
    isEmbedded() ? topicAction('settings', commands) : undefined,
  ]
    .filter((action) => action !== undefined)
    .filter(({ disabled, label }) => !disabled && !inRow.has(label));
}
