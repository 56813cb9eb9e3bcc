import './study.css';
import { html, kitText, stepButtons, type Panel, type TemplateResult } from '../../../kit/index.js';
import { text } from '../messages/index.js';
import type { GomokuSession, GomokuTimeline } from '../model/rules.js';
import type { Coach } from '../scenes/coach.js';
import type { Previews } from '../scenes/preview.js';
import { STUDY_PANEL } from '../scenes/scene.js';
import { analysisSection } from './analysis.js';
import type { EditorEntry } from './editor-entry.js';
import { notesSection } from './moves.js';
import { reviewSection } from './review.js';

interface Parts {
  readonly session: GomokuSession;
  readonly timeline: GomokuTimeline;
  readonly coach: Coach;
  readonly previews: Previews;
  readonly editor: EditorEntry;
}

export function studyPanel({ session, timeline, coach, previews, editor }: Parts): Panel {
  function render(): TemplateResult {
    if (!coach.isAllowed) return html`<p class="hint">${text.byLink.noHelp}</p>`;
    if (editor.panel) return editor.panel();
    const { status } = timeline.state;
    const sections = [analysisSection(timeline, coach, previews), reviewSection(coach, previews)];
    // A phone has room for one section, and after a game that is the review.
    return html`<div class="stack">
      ${stepButtons(timeline)} ${status === 'playing' ? sections : sections.reverse()}
      ${editor.section()} ${notesSection(session, timeline)}
    </div>`;
  }
  return { id: STUDY_PANEL, title: kitText.study, opened: () => editor.resume(), render };
}
