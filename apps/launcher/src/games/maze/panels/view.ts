import './panels.css';
import {
  computed,
  html,
  type OpenFile,
  type TemplateResult,
  type View,
} from '../../../kit/index.js';
import { Board, type BoardKind } from '../board/board.js';
import type { Spot } from '../messages/en.js';
import type { WalkSession } from '../scenes/scene.js';
import type { MazeScenes } from '../scenes/scenes.js';
import { bookPanel } from './book.js';
import { whereTimeWent } from './figures.js';
import { filesPanel } from './files.js';
import { Saver, type Copies } from './saver.js';
import { studyPanel, type Study } from './study.js';

interface Context<Place> {
  readonly session: WalkSession<Place>;
  readonly stage: HTMLElement;
  readonly lifetime: AbortSignal;
  readonly openFile: OpenFile;
}

/** What one kind of maze puts in the tabs. */
export interface Tabs {
  readonly figures: () => TemplateResult | undefined;
  /** The column and row of a place, given its index. */
  readonly spotOf?: (place: number) => Spot;
  readonly study: () => Study;
  readonly copies: Copies;
  readonly fileTools?: () => TemplateResult | undefined;
}

/** The board and the tabs, which stand in the same places for every kind of maze. */
export function mazeView<Place>(
  { session, stage, lifetime, openFile }: Context<Place>,
  scenes: MazeScenes<Place>,
  kind: BoardKind<Place>,
  tabs: Tabs,
): View {
  const { camera } = new Board(stage, kind, () => scenes.current, lifetime);
  const [saver, figures] = [new Saver(session, tabs.copies, lifetime), computed(tabs.figures)];
  const describe = (): unknown => scenes.isPlaying && scenes.play.describe();
  camera.viewport.board.addEventListener('focus', describe, { signal: lifetime });
  return {
    scenes,
    viewport: camera.viewport,
    playPanel() {
      const [{ hint }, spent] = [scenes.current, scenes.play.timeSpent.value];
      if (hint) return html`<p class="hint">${hint}</p>`;
      return spent && html`${whereTimeWent(spent, tabs.spotOf)} ${figures.value}`;
    },
    panels: [
      studyPanel(scenes, tabs.study, () => figures.value),
      filesPanel(scenes, saver, openFile, tabs.fileTools),
      bookPanel(lifetime),
    ],
    key: (event) => camera.key(event),
    open: (source) => scenes.open(source),
  };
}
