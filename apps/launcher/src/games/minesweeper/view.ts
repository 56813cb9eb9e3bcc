import './minesweeper.css';
import type { View } from '../../kit/contract.js';
import { Board } from './board/board.js';
import { listenToMouse, listenToTouch, takeKey } from './board/input.js';
import { text } from './messages/index.js';
import { coachPanel } from './panels/coach.js';
import { reviewPanel } from './panels/review.js';
import { settingsPanel } from './panels/settings.js';
import type { MinesTable } from './rules.js';
import { Scenes } from './scenes.js';

export function mount(table: MinesTable): View {
  const { session, stage, signal } = table;
  stage.classList.add('mines-stage');
  const board = new Board(stage, { face: session.state.game }, signal);
  const scenes = new Scenes(table, (at) => board.placeOf(at), draw);
  const preferences = settingsPanel(() => {
    board.viewport.layOut();
    table.redraw();
  });

  function draw(): void {
    scenes.follow();
    board.draw(scenes.current.picture());
  }

  listenToMouse(table, board, () => scenes.current);
  listenToTouch(table, board, () => scenes.current);
  stage.addEventListener(
    'keyup',
    ({ key }) => {
      if (key === 'Tab') board.showCursor(true);
    },
    { signal },
  );

  return {
    draw,
    status() {
      const status = scenes.current.status();
      if (scenes.current === scenes.play) return status;
      return { ...status, actions: [{ label: text.backToGame, run: () => scenes.backToGame() }] };
    },
    actions: () => scenes.current.actions(),
    panels: () => [coachPanel(scenes), reviewPanel(scenes), preferences],
    key: (event) => takeKey(event, board, scenes.current, session),
    open: (source) => scenes.open(source),
  };
}
