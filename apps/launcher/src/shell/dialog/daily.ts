import { html, type TemplateResult } from 'lit-html';
import { formatTime } from '../../core/clock.js';
import { addressOf, hashOf } from '../../platform/routes.js';
import { dailyScores } from '../../platform/storage/scores.js';
import { dailyStanding, dayOf } from '../daily.js';
import { text } from '../messages/index.js';
import { copyField } from './copy-field.js';
import type { Subject } from './subject.js';

/** About the challenge on the screen, which may be of an earlier day, or else about today's. */
export async function dailyPage(
  { card, game, session }: Subject,
  close: () => void,
): Promise<() => TemplateResult> {
  const [scores, today] = [await dailyScores(card.id), dayOf(new Date())];
  const isSolved = session.daily !== undefined && dailyStanding(scores, session.daily).solved;
  const day = (isSolved && session.daily) || today;
  const { solved, streak } = dailyStanding(scores, day);
  const isTodayDone = dailyStanding(scores, today).solved !== undefined;
  const route = { game: card.id, kind: 'daily' };
  const count = solved?.count === undefined ? undefined : game.countText?.(solved.count);
  const outcome = solved && text.dailySolvedIn(count ?? formatTime(solved.time), solved.assisted);
  const summary = [text.dailyOf(card.title, day), outcome, text.streakOf(streak), addressOf(route)];
  return () =>
    html`<div class="field">
        <h2>${text.dailyChallenge}</h2>
        <p>${outcome ?? text.dailyHint}</p>
        <p class="hint">${text.streakOf(streak)}</p>
      </div>
      ${solved && copyField(text.shareResult, summary.join('\n'), summary.length + 1)}
      ${
        session.daily === today && (!isTodayDone || session.result?.won)
          ? undefined
          : html`<a
              class="button ${isTodayDone ? '' : 'primary'}"
              href=${hashOf(route)}
              @click=${close}
              >${isTodayDone ? text.reviewDaily : text.playDaily}</a
            >`
      }`;
}
