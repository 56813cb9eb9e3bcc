import type { Game } from '@grid-games/gomoku';
import {
  button,
  html,
  KeptScene,
  onEnd,
  signal,
  type GameContext,
  type Scenes,
  type TemplateResult,
} from '../../../kit/index.js';
import type { Board } from '../board/board.js';
import { report, text } from '../messages/index.js';
import { studyText } from '../messages/study.js';
import { draftOf, emptyDraft, hasStones, storedDraft, type Draft } from '../model/draft.js';
import { openingSetup } from '../model/openings.js';
import { rules, type GomokuTimeline, type Setup, type Step } from '../model/rules.js';
import type { EditorSection } from '../scenes/editor.js';
import type { GomokuScene } from '../scenes/scene.js';

interface Parts extends Pick<
  GameContext<Setup, Game, Step>,
  'session' | 'lifetime' | 'startGame' | 'share' | 'showPanel'
> {
  readonly timeline: GomokuTimeline;
  readonly board: Board;
  readonly scenes: Scenes<GomokuScene>;
}

/** The way into the position editor, which loads when it is first opened. */
export class EditorEntry {
  readonly #parts: Parts;
  readonly #panel = signal<() => TemplateResult>();
  readonly #kept: KeptScene;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#kept = new KeptScene('gomoku:editor', parts.session, parts.lifetime);
  }

  /** What takes the place of the Study tab's content while the editor has the board. */
  get panel(): (() => TemplateResult) | undefined {
    return this.#panel.value;
  }

  /** Comes back to the editor, if the page was left in it. */
  resume(): void {
    const { draft } = storedDraft.values;
    if (draft && this.#kept.wasLeftOpen && !this.panel) this.#open(draft);
  }

  section(): TemplateResult {
    const { session, timeline, scenes } = this.#parts;
    const { draft: last } = storedDraft.values;
    const isHelp = session.phase === 'playing' && !session.ending;
    const copy = (): void => {
      if (isHelp) session.markAssisted();
      this.#open(draftOf(scenes.isPlaying ? timeline.state : scenes.current.view().game));
    };
    const openings = (): void =>
      this.#open(draftOf(rules.start(openingSetup(undefined))), 'openings');
    const hints = [studyText.editorHint, ...(isHelp ? [studyText.copyIsHelp] : [])];
    return html`<section class="coach-section">
      <h2>${studyText.editor}</h2>
      <div class="row halves">
        ${button({ label: studyText.editBoard, run: copy })}
        ${button({ label: studyText.emptyBoard, run: () => this.#open(emptyDraft(session.setup)) })}
        ${button({ label: studyText.openings, run: openings })}
        ${last && hasStones(last) ? button({ label: studyText.lastPosition, run: () => this.#open(last) }) : undefined}
      </div>
      <p class="hint">${text.sentences(hints)}</p>
    </section>`;
  }

  #open(draft: Draft, section?: EditorSection): void {
    this.#load(draft, section).catch(report);
  }

  async #load(draft: Draft, section: EditorSection | undefined): Promise<void> {
    const { createEditor } = await import('./editor.js');
    // A second press may have come while it loaded.
    if (this.panel) return;
    const shown = this.#parts.scenes.show((life) => {
      const { scene, panel } = createEditor(this.#parts, { draft, section }, life);
      this.#panel.value = panel;
      onEnd(life, () => (this.#panel.value = undefined));
      return scene;
    });
    this.#kept.keep(shown);
  }
}
