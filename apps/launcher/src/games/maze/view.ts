import './maze.css';
import type { Status, View } from '../../kit/contract.js';
import type { Board } from './board/board.js';
import { listenToFingers, listenToMouse } from './board/pointer.js';
import { Opener } from './files/opener.js';
import { Saver } from './files/saver.js';
import { text } from './messages/index.js';
import { filesPanel } from './panels/files.js';
import { settingsPanel } from './panels/settings.js';
import { watchPanel } from './panels/watch.js';
import type { MazeTable } from './rules.js';
import { Scenes } from './scenes.js';

const ZOOM_STEP = 1.4;

function takeCameraKey({ key }: KeyboardEvent, board: Board): boolean {
  if (key === '+' || key === '=') board.zoom(ZOOM_STEP);
  else if (key === '-') board.zoom(1 / ZOOM_STEP);
  else if (key.toLowerCase() === 'm') board.toggleWhole();
  else return false;
  return true;
}

export function mount(table: MazeTable): View {
  const { stage, signal } = table;
  stage.classList.add('maze-stage');
  const scenes = new Scenes(table);
  const opener = new Opener(table);
  const files = filesPanel(scenes, opener, new Saver(scenes));
  const preferences = settingsPanel(() => table.redraw());
  listenToMouse(stage, scenes, signal);
  listenToFingers(stage, scenes, signal);

  function describe({ target }: FocusEvent): void {
    if (target === scenes.board.element && scenes.current === scenes.play) scenes.play.describe();
  }
  stage.addEventListener('focusin', describe, { signal });

  function status(): Status {
    const status = scenes.current.status();
    if (opener.busy) {
      const actions = [{ label: text.cancel, run: () => opener.cancel() }];
      return { readouts: status.readouts, message: text.reading, actions };
    }
    if (scenes.current === scenes.play) return status;
    const back = { label: text.back, run: () => scenes.backToGame() };
    return { ...status, actions: [...(status.actions ?? []), back] };
  }

  function key(event: KeyboardEvent): boolean {
    if (event.key !== 'Escape' || scenes.current === scenes.play)
      return scenes.current.key(event) || takeCameraKey(event, scenes.board);
    scenes.backToGame();
    return true;
  }

  return {
    draw: () => scenes.draw(),
    status,
    actions: () => scenes.current.actions(),
    panels: () => [watchPanel(scenes), files, preferences],
    key,
    open: (source) => opener.open(source),
  };
}
