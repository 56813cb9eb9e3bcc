/** The buttons and the status that every game has, joined to those of its scene. */
import type { AnySession } from '../../core/session.js';
import type { ShowPanel } from '../../kit/contract.js';
import { text as kitText } from '../../kit/messages/index.js';
import type { Scene, Scenes, Status } from '../../kit/scenes.js';
import { SETUP_PANEL } from '../../kit/setup-form.js';
import type { Action } from '../../kit/widgets/controls.js';
import { icons } from '../../kit/widgets/icons.js';
import type { Topic } from '../dialog/subject.js';
import { text } from '../messages/index.js';

/** What the shell's buttons and keys can do. */
export interface Commands {
  readonly newGame: () => void;
  readonly restart: () => void;
  readonly showPanel: ShowPanel;
  readonly showDialog: (topic: Topic) => void;
}

export function mainRow(
  session: AnySession,
  { current: scene, history }: Scenes<Scene>,
  commands: Commands,
  panelIsOpen: boolean,
): Action[] {
  const togglePanel = (): void => commands.showPanel(panelIsOpen ? undefined : SETUP_PANEL);
  const isFresh = session.log.entries.length === 0;
  return [
    { icon: icons.plus, label: text.newGame, run: commands.newGame },
    { icon: icons.restart, label: text.restart, disabled: isFresh, run: commands.restart },
    { icon: icons.undo, label: text.undo, disabled: !history.canUndo, run: () => history.undo() },
    { icon: icons.redo, label: text.redo, disabled: !history.canRedo, run: () => history.redo() },
    ...scene.actions(),
    { icon: icons.options, label: text.options, pressed: panelIsOpen, run: togglePanel },
  ];
}

export function statusOf(session: AnySession, scenes: Scenes<Scene>, commands: Commands): Status {
  const status = scenes.current.status();
  if (!scenes.isPlaying) {
    const { actions = [] } = status;
    const label = actions.length > 0 ? text.back : kitText.backToGame;
    return { ...status, actions: [...actions, { label, run: () => scenes.backToGame() }] };
  }
  if (session.isFull && session.phase !== 'over') return { ...status, message: text.logFull };
  if (status.actions || session.phase !== 'over') return status;
  const next =
    session.daily && session.result?.won
      ? { label: text.shareResult, run: () => commands.showDialog('daily') }
      : { label: text.playAgain, run: commands.newGame };
  return { ...status, actions: [next] };
}
