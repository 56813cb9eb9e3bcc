/** The position editor's side of the Study tab. */
import './editor.css';
import { formatPoint, sizes, type Game } from '@grid-games/gomoku';
import { levels } from '@grid-games/gomoku/engine';
import {
  button,
  choice,
  guard,
  html,
  icons,
  menuField,
  onEnd,
  optionsOf,
  signal,
  watch,
  type Choices,
  type GameContext,
  type TemplateResult,
} from '../../../kit/index.js';
import type { Board } from '../board/board.js';
import { cardText } from '../messages/card.js';
import { clockText } from '../messages/clock.js';
import { editorText } from '../messages/editor.js';
import { text } from '../messages/index.js';
import { studyText } from '../messages/study.js';
import { clockOptions, NO_CLOCK } from '../model/clocks.js';
import { emptyDraft, hasStones, type Draft } from '../model/draft.js';
import { openingDraft, openingIn, resized, setupOfDraft, TOOLS } from '../model/editing.js';
import { openingFields } from '../model/openings.js';
import { DEFAULT_LEVEL, type Setup, type Step } from '../model/rules.js';
import { playersIn } from '../model/setup-form.js';
import { EditorScene, type EditorSection } from '../scenes/editor.js';
import { stoneChip } from '../scenes/readouts.js';
import { bestLines } from './analysis.js';

interface Parts extends Pick<
  GameContext<Setup, Game, Step>,
  'session' | 'startGame' | 'share' | 'showPanel'
> {
  readonly board: Board;
}

const TWO_PLAYERS = 'friend';
const COLOURS = ['black', 'white'] as const;

const toolPictures = {
  alternate: html`<span class="chips">${COLOURS.map(stoneChip)}</span>`,
  black: stoneChip('black'),
  white: stoneChip('white'),
  remove: icons.close,
};
const toolOptions = TOOLS.map((value) => ({
  value,
  label: editorText.tools[value],
  picture: toolPictures[value],
}));
const sizeOptions = Array.from({ length: sizes.max - sizes.min + 1 }, (_, index) => {
  const size = sizes.min + index;
  return { value: String(size), label: `${size} × ${size}` };
});
const opponentOptions = [
  ...levels.map((level) => ({ value: String(level), label: cardText.levels[level] })),
  { value: TWO_PLAYERS, label: text.opponents.friend },
];
const menus = {
  rule: { name: 'editor-rule', label: text.rule, options: optionsOf(text.rules) },
  size: { name: 'editor-size', label: text.size, options: sizeOptions },
  opponent: { name: 'editor-opponent', label: text.opponent, options: opponentOptions },
  colour: { name: 'editor-colour', label: text.colour, options: optionsOf(text.colours) },
  clock: { name: 'editor-clock', label: clockText.clock, options: clockOptions },
};
const openingGroups = openingFields('editor-opening');

/** Who is to play the position. It outlasts the editor, for the next position. */
const players = signal<Choices>({});

function editingControls(scene: EditorScene): TemplateResult {
  const { draft, tool } = scene;
  const tools = { name: 'tool', label: editorText.tool, options: toolOptions, inOneRow: true };
  const turns = { name: 'to-move', label: editorText.toMove, options: optionsOf(text.sides) };
  return html`<div class="editor-controls">
    ${choice(tools, tool.value, (chosen) => (tool.value = chosen))}
    ${choice(turns, draft.toMove, (toMove) => scene.change({ toMove }))}
  </div>`;
}

/** A line's first move is played, as it would be on an analysis board. */
function analysisLines(scene: EditorScene): TemplateResult {
  const lines = bestLines(
    scene.game,
    scene.analysis,
    ({ moves: [at] }) => at && scene.place(at, 'alternate'),
  );
  return html`<section class="coach-section">${lines}</section>`;
}

function playForm(scene: EditorScene, { session, startGame, showPanel }: Parts): TemplateResult {
  const {
    level = String(session.setup.level ?? DEFAULT_LEVEL),
    colour = scene.draft.toMove,
    clock = NO_CLOCK,
  } = players.value;
  const choose = (name: string) => (value: string) =>
    (players.value = { ...players.value, [name]: value });
  const opponent = level === TWO_PLAYERS ? TWO_PLAYERS : 'computer';
  const run = async (): Promise<void> => {
    const setup = {
      ...setupOfDraft(scene.draft),
      ...playersIn({ opponent, level, colour, clock }),
    };
    if (await startGame({ setup })) showPanel(undefined);
  };
  return html`<div class="stack">
    ${menuField(menus.opponent, level, choose('level'))}
    ${opponent === TWO_PLAYERS ? undefined : menuField(menus.colour, colour, choose('colour'))}
    ${menuField(menus.clock, clock, choose('clock'))}
    ${button({ label: editorText.start, disabled: !scene.isPlayable, run }, 'button primary')}
    <p class="hint">${editorText.playHint}</p>
  </div>`;
}

function boardControls(scene: EditorScene, { share }: Parts): TemplateResult {
  const { draft, isPlayable } = scene;
  const link = (): void =>
    share({
      title: editorText.linkTitle,
      hint: editorText.linkHint,
      setup: setupOfDraft(scene.draft),
    });
  const clear = (): void => scene.change(emptyDraft(scene.draft));
  const resize = (size: string): void => scene.change(resized(scene.draft, Number(size)));
  return html`<div class="row halves">
      ${button({ icon: icons.share, label: editorText.link, disabled: !isPlayable, run: link })}
      ${button({ icon: icons.restart, label: editorText.clear, disabled: !hasStones(draft), run: clear })}
    </div>
    ${menuField(menus.rule, draft.rule, (rule) => scene.change({ rule }))}
    ${menuField(menus.size, String(draft.size), resize)}`;
}

function openingChoice(scene: EditorScene): TemplateResult {
  const chosen = openingIn(scene.draft);
  const choose = (id: string): void => scene.change(openingDraft(id));
  return html`<div class="stack">
    ${openingGroups.map((group) => choice(group, chosen, choose))}
  </div>`;
}

/** One of these is open at a time. */
function folded(
  { unfolded }: EditorScene,
  section: EditorSection,
  title: string,
  content: TemplateResult,
): TemplateResult {
  const isOpen = unfolded.value === section;
  const toggle = (event: Event): void => {
    event.preventDefault();
    unfolded.value = isOpen ? undefined : section;
  };
  return html`<details class="custom" ?open=${isOpen}>
    <summary @click=${toggle}>${title}${icons.down}</summary>
    ${content}
  </details>`;
}

/** The board itself is a picture, so a screen reader gets the position as a list. */
function stoneList({ start, size }: Game): TemplateResult {
  const lists = COLOURS.map((colour) =>
    editorText.stones(
      text.sides[colour],
      start[colour].map((at) => formatPoint(at, size)),
    ),
  );
  return html`<p class="unseen">${text.sentences(lists)}</p>`;
}

/** On a phone, what was asked for would otherwise be out of sight. */
function showAskedFor(): void {
  const section = document.querySelector<HTMLElement>('.editor [open] > summary');
  (section ?? document.querySelector('.editor'))?.scrollIntoView({ block: 'start' });
  if (document.activeElement?.closest('.status')) section?.focus({ preventScroll: true });
}

function editorPanel(scene: EditorScene, parts: Parts): TemplateResult {
  const follow = guard([scene, scene.isAnalysing, scene.unfolded.value], () =>
    queueMicrotask(showAskedFor),
  );
  return html`<section class="stack editor" aria-label=${studyText.editor}>
    ${editingControls(scene)} ${scene.isAnalysing ? analysisLines(scene) : undefined}
    ${stoneList(scene.game)} ${boardControls(scene, parts)}
    ${folded(scene, 'play', editorText.playFromHere, playForm(scene, parts))}
    ${folded(scene, 'openings', studyText.openings, openingChoice(scene))} ${follow}
  </section>`;
}

/** Builds the editor's scene, and what draws its panel. */
export function createEditor(
  parts: Parts,
  { draft, section }: { readonly draft: Draft; readonly section?: EditorSection },
  lifetime: AbortSignal,
): { readonly scene: EditorScene; readonly panel: () => TemplateResult } {
  const { session, board } = parts;
  const scene = new EditorScene(draft, board.aiming, lifetime);
  scene.unfolded.value = section;
  watch(
    () => scene.draft.size,
    (size) => board.resize(size),
    lifetime,
  );
  onEnd(lifetime, () => {
    board.resize(session.setup.size);
    board.aiming.forgetTouch();
  });
  return { scene, panel: () => editorPanel(scene, parts) };
}
