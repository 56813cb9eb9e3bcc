import { html, type TemplateResult } from 'lit-html';
import { formatTime } from '../../core/clock.js';
import { addressOf, hashOf } from '../../platform/routes.js';
import { scoresOf } from '../../platform/storage/scores.js';
import { dailyStanding } from '../daily.js';
import { text } from '../messages/index.js';
import { copyField } from './copy-field.js';
import type { Subject } from './subject.js';

export function dailyPage({ card, session }: Subject, close: () => void): () => TemplateResult {
  const { day, solved, streak } = dailyStanding(scoresOf(card.id));
  const route = { game: card.id, kind: 'daily' };
  const outcome = solved && text.dailySolvedIn(formatTime(solved.time), solved.assisted);
  const summary = [text.dailyOf(card.title, day), outcome, text.streakOf(streak), addressOf(route)];
  return () =>
    html`<div class="field">
        <h2>${text.dailyChallenge}</h2>
        <p>${outcome ?? text.dailyHint}</p>
        <p class="hint">${text.streakOf(streak)}</p>
      </div>
      ${solved && copyField(text.shareResult, summary.join('\n'), summary.length + 1)}
      ${
        session.daily === day
          ? undefined
          : html`<a class="button ${solved ? '' : 'primary'}" href=${hashOf(route)} @click=${close}
              >${solved ? text.reviewDaily : text.playDaily}</a
            >`
      }`;
}
