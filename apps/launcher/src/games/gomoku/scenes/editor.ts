import { formatPoint, opponentOf, stoneAt, type Game } from '@grid-games/gomoku';
import type { SearchResult } from '@grid-games/gomoku/engine';
import type { Point } from '@grid-games/grid-core';
import {
  announce,
  computed,
  Edits,
  icons,
  job,
  runKey,
  signal,
  stepByKey,
  watch,
  type Action,
  type Description,
  type Job,
  type Readout,
  type Status,
} from '../../../kit/index.js';
import type { Aiming } from '../board/aiming.js';
import { drawCandidates } from '../board/coach-marks.js';
import { ALERT, drawRings, type ViewModel } from '../board/drawing.js';
import { drawAim, drawForbidden, drawGhost } from '../board/marks.js';
import { editorText } from '../messages/editor.js';
import { report, text } from '../messages/index.js';
import { studyText } from '../messages/study.js';
import { storedDraft, type Draft } from '../model/draft.js';
import {
  applyTool,
  colourPlaced,
  gameOf,
  problemOf,
  TOOLS,
  type Problem,
  type Tool,
} from '../model/editing.js';
import { openingDetail } from '../model/openings.js';
import { settings } from '../model/settings.js';
import { createEngineClient } from '../worker/client.js';
import { stoneChip } from './readouts.js';
import type { GomokuScene } from './scene.js';

function problemSentence(problem: Problem, size: number): string {
  const names = problem.stones.map((at) => formatPoint(at, size));
  const ends = [names[0] ?? '', names.at(-1) ?? ''] as const;
  const { problems } = editorText;
  if (problem.type === 'five') return problems.five(text.sides[problem.colour], ...ends);
  return problem.type === 'overline' ? problems.overline(...ends) : problems[problem.type];
}

export type EditorSection = 'play' | 'openings';

/** A position to edit freely and to analyse, while the game waits. */
export class EditorScene implements GomokuScene {
  readonly takesKeys = true;
  readonly tool = signal<Tool>('alternate');
  /** The part of the panel that is folded out. */
  readonly unfolded = signal<EditorSection>();
  readonly steps: Edits<Draft>;
  readonly analysis: Job<SearchResult, SearchResult>;
  readonly #aiming: Aiming;
  readonly #isAnalysing = signal(false);
  readonly #game = computed(() => gameOf(this.draft));
  readonly #problem = computed(() => problemOf(this.draft));
  readonly #marks = computed(() => {
    const problem = this.#problem.value;
    if (problem) return drawRings(problem.stones, ALERT);
    return settings.values.forbiddenPoints ? drawForbidden(this.game) : undefined;
  });

  constructor(first: Draft, aiming: Aiming, lifetime: AbortSignal) {
    this.steps = new Edits(first);
    this.#aiming = aiming;
    this.analysis = job(
      createEngineClient(lifetime),
      () => this.isAnalysing && this.game,
      (calls, game, progress: (result: SearchResult) => void) => calls.analyse(game, progress),
      { onError: report },
    );
    watch(
      () => this.draft,
      (draft) => {
        aiming.forgetTouch();
        storedDraft.change({ draft });
      },
      lifetime,
    );
  }

  get draft(): Draft {
    return this.steps.value;
  }

  get game(): Game {
    return this.#game.value;
  }

  get isPlayable(): boolean {
    return this.#problem.value === undefined;
  }

  /** Analysis waits while the position cannot be played. */
  get isAnalysing(): boolean {
    return this.#isAnalysing.value && this.isPlayable;
  }

  /** What changes nothing is no step to undo. */
  change(changes: Partial<Draft>): void {
    const edited = { ...this.draft, ...changes };
    if (JSON.stringify(edited) !== JSON.stringify(this.draft)) this.steps.value = edited;
  }

  place(at: Point, tool = this.tool.value): void {
    this.change(applyTool(this.draft, tool, at));
    announce(text.point(formatPoint(at, this.draft.size), stoneAt(this.game, at)));
  }

  view(): ViewModel {
    const { game } = this;
    const { aim } = this.#aiming;
    const { result, progress = result } = this.analysis.value;
    const ghost =
      aim && !stoneAt(game, aim.at) && colourPlaced(this.draft, this.tool.value, aim.at);
    const overlay = [
      this.#marks.value,
      progress && drawCandidates(progress),
      ghost ? drawGhost(aim.at, ghost) : undefined,
      aim && drawAim(game, aim, false),
    ];
    return { game, overlay };
  }

  readouts(): Readout[] {
    const { start, toMove } = this.game;
    return (['black', 'white'] as const).map((colour) => ({
      icon: stoneChip(colour),
      label: editorText.count(text.sides[colour]),
      value: String(start[colour].length),
      active: colour === toMove,
    }));
  }

  description(): Description {
    const { rule, size } = this.draft;
    const details = [openingDetail(this.game), text.rules[rule], `${size} × ${size}`];
    return { title: studyText.editor, details: details.filter((detail) => detail !== undefined) };
  }

  status(): Status {
    const [{ game }, problem, prompt] = [this, this.#problem.value, this.prompt()];
    const run = (): unknown =>
      (this.unfolded.value = this.unfolded.value === 'play' ? undefined : 'play');
    const actions = [{ label: editorText.play, disabled: !this.isPlayable, run }];
    if (prompt !== undefined) return { message: prompt, actions };
    if (problem) return { message: problemSentence(problem, game.size), tone: 'loss', actions };
    const isUntouched = this.steps.lastStep === 0;
    const sentences = [text.toMove(game.toMove), ...(isUntouched ? [editorText.howTo] : [])];
    return { message: text.sentences(sentences), actions };
  }

  prompt(): string | undefined {
    const { aim } = this.#aiming;
    if (aim?.by !== 'touch' || !settings.values.aimFirst) return undefined;
    const name = formatPoint(aim.at, this.draft.size);
    if (colourPlaced(this.draft, this.tool.value, aim.at)) return text.tapAgain(name);
    return stoneAt(this.game, aim.at) && editorText.tapToRemove(name);
  }

  actions(): Action[] {
    const { isAnalysing: pressed, isPlayable } = this;
    const run = (): void => this.#toggleAnalysis();
    return [{ icon: icons.review, label: editorText.analyse, pressed, disabled: !isPlayable, run }];
  }

  key(event: KeyboardEvent): boolean {
    const { aim } = this.#aiming;
    const remove = (): unknown => aim && this.place(aim.at, 'remove');
    const pick = (tool: Tool) => (): void => {
      this.tool.value = tool;
      announce(editorText.tools[tool]);
    };
    return (
      stepByKey(event, this.steps) ||
      runKey(event, {
        ...Object.fromEntries(TOOLS.map((tool, index) => [index + 1, pick(tool)])),
        delete: remove,
        backspace: remove,
        t: () => this.change({ toMove: opponentOf(this.draft.toMove) }),
        e: () => this.isPlayable && this.#toggleAnalysis(),
      })
    );
  }

  #toggleAnalysis(): void {
    this.#isAnalysing.value = !this.isAnalysing;
    this.unfolded.value = undefined;
  }
}
