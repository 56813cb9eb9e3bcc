import './moves.css';
import { formatPoint, opponentOf } from '@grid-games/gomoku';
import {
  button,
  guard,
  html,
  icon,
  live,
  nothing,
  notify,
  roveFocus,
  rovingIndex,
  START,
  stepButtons,
  toggle,
  valueOf,
  type TemplateResult,
} from '../../../kit/index.js';
import { clockText } from '../messages/clock.js';
import { text } from '../messages/index.js';
import { commentAt } from '../model/record.js';
import {
  isHelpAllowed,
  type GomokuSession,
  type GomokuTimeline,
  type Setup,
  type Step,
} from '../model/rules.js';
import { editOf, stoneOf, variationName } from '../model/steps.js';
import { variationStart, withoutBranch } from '../model/variations.js';
import type { ThreatGuide } from '../scenes/threat-guide.js';

const noteIcon = icon('M5 5h14v10h-8l-4 4v-4H5Z');
const forkIcon = icon('M7 4v16M7 13c6 0 10-2 10-8');

function stepName(step: Step, { size, puzzle }: Setup): string {
  const { move } = step;
  if (move === undefined) return text.steps.note;
  if (!('type' in move)) return formatPoint(move, size);
  if (move.type === 'foul') return formatPoint(move.at, size);
  if (move.type === 'resign' && move.onTime) return clockText.step;
  if (move.type === 'resign' && puzzle?.answer) return text.defence.step;
  return move.type === 'choose' ? text.takes[move.choice] : text.steps[move.type];
}

function mark(picture: TemplateResult, label: string): TemplateResult {
  return html`<span role="img" aria-label=${label} title=${label}>${picture}</span>`;
}

/** Under a result card the list scrolls with the card, which must stay in view. */
function showCurrentMove(): void {
  const item = document.querySelector('.game:not([data-result]) .move-list [aria-current]');
  item?.scrollIntoView({ block: 'nearest' });
}

function moveList(session: GomokuSession, timeline: GomokuTimeline): TemplateResult | undefined {
  const { log } = session;
  const { line } = timeline;
  if (line.length === 0) return undefined;
  const tabStop = timeline.node === START ? line[0] : timeline.node;
  const first = session.stateAt(START);
  let [stones, toMove] = [first.moves.length, first.toMove];
  const items = line.map((node) => {
    const { move: step, parent, note } = log.entry(node);
    const [number, colour] = [stoneOf(step) && ++stones, toMove];
    if (number) toMove = opponentOf(toMove);
    else if (editOf(step)) ({ toMove } = session.stateAt(node));
    return html`<li>
      <button
        aria-current=${node === timeline.node ? 'step' : nothing}
        tabindex=${rovingIndex(node === tabStop)}
        @click=${() => timeline.goTo(node)}
      >
        ${number && html`<span class="chip" data-colour=${colour}>${number}</span>`}
        ${stepName(step, session.setup)}
        <span class="move-marks"
          >${note && mark(noteIcon, text.hasComment)}${log.childrenOf(parent).length > 1 ? mark(forkIcon, text.hasVariations) : nothing}</span
        >
      </button>
    </li>`;
  });
  const follow = guard([timeline.node], () => queueMicrotask(showCurrentMove));
  return html`<ol class="move-list" @keydown=${roveFocus}>
    ${items}${follow}
  </ol>`;
}

function variations(
  { log, setup }: GomokuSession,
  timeline: GomokuTimeline,
): TemplateResult | undefined {
  const children = log.childrenOf(timeline.node);
  if (children.length < 2) return undefined;
  const branch = (node: number, index: number): TemplateResult =>
    button({
      label: `${variationName(index)} · ${stepName(log.entry(node).move, setup)}`,
      run: () => timeline.goTo(node),
    });
  return html`<h2>${text.variations}</h2>
    <div class="row">${children.map(branch)}</div>`;
}

/** What can be done with the variation on the board. */
function variationTools(
  session: GomokuSession,
  timeline: GomokuTimeline,
): TemplateResult | undefined {
  const [{ log }, { node }] = [session, timeline];
  const start = variationStart(log, node);
  if (start === undefined) return undefined;
  const promote = (): void => {
    session.editLog({ ...log.data(), main: timeline.line.at(-1) });
    timeline.goTo(node);
  };
  const remove = (): void => {
    const before = log.data();
    session.editLog(withoutBranch(before, start));
    timeline.goTo(log.entry(start).parent);
    const action = { label: text.restoreVariation, run: () => session.editLog(before) };
    // The old log would also take back whatever is done next.
    const dismiss = notify(text.variationDeleted, { actions: [action] });
    session.on('changed', dismiss);
  };
  return html`<div class="row">
    ${button({ label: text.promote, run: promote })}
    ${button({ label: text.deleteVariation, run: remove })}
  </div>`;
}

function comment(session: GomokuSession, node: number): TemplateResult {
  return html`<div class="field">
    <label for="comment">${text.comment}</label>
    <textarea
      id="comment"
      rows="2"
      .value=${live(commentAt(session, node))}
      @input=${(event: Event) => session.annotate(node, valueOf(event))}
    ></textarea>
  </div>`;
}

export function playPanel(
  session: GomokuSession,
  timeline: GomokuTimeline,
  guide: ThreatGuide,
): TemplateResult {
  const note = commentAt(session, timeline.node);
  return html`${isHelpAllowed(session) ? toggle(text.threatGuide, guide.isOn, (isOn) => guide.switchTo(isOn)) : nothing}
  ${timeline.lastStep > 0 ? stepButtons(timeline) : undefined}
  ${note && html`<p class="prose">${note}</p>`} ${moveList(session, timeline)}
  ${variations(session, timeline)}`;
}

/** The variations and the comment of the move on the board. */
export function notesSection(session: GomokuSession, timeline: GomokuTimeline): TemplateResult {
  return html`<section class="coach-section">
    ${variations(session, timeline)} ${comment(session, timeline.node)}
    ${variationTools(session, timeline)}
  </section>`;
}
