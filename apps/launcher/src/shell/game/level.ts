/** What is being played, and what there is to win in it. */
import { html, type TemplateResult } from 'lit-html';
import { formatExactTime } from '../../core/clock.js';
import type { Description } from '../../kit/scenes.js';
import { icons } from '../../kit/widgets/icons.js';
import { hashOf } from '../../platform/routes.js';
import { text } from '../messages/index.js';
import { shortDate } from '../progress/calendar.js';
import { parText } from '../progress/star-row.js';
import { bestOf, ladderStanding, mostStars } from '../progress/stars.js';
import { measureOf } from '../round/result.js';
import { isNewcomer, levelPlayed, parPlayed, type Round } from '../round/round.js';

function titleOf(round: Round): Description {
  const { card, game, session } = round;
  const { title, details } = game.describe(session.setup);
  const [level, par] = [levelPlayed(round), parPlayed(round)];
  if (session.daily) {
    const first = par ? [text.parIs(parText(par))] : [];
    return { title: text.dailyOn(shortDate(session.daily)), details: [...first, title] };
  }
  if (session.race) {
    const { name, run } = session.race;
    const first = run?.won ? [text.timeToBeat(formatExactTime(run.time))] : [];
    return { title: text.raceWith(name), details: [...first, ...details] };
  }
  if (session.friend?.name) return { title: text.against(session.friend.name), details };
  if (level === undefined) return { title, details };
  const name = card.ladder?.[level]?.name ?? title;
  return { title: name, details: [text.levelNumber(level + 1), ...details] };
}

/** It names the game on screen, and opens the set-up. */
export function levelControl(round: Round, detail: string | undefined): TemplateResult {
  const other = round.view.scenes.current.description?.();
  const { title, details } = other ?? titleOf(round);
  return html`<button
    class="level"
    aria-haspopup="dialog"
    title=${text.changeLevel}
    @click=${() => round.commands.showDialog('setup')}
  >
    <strong><span>${title}</span>${icons.down}</strong>
    <small>${(detail && !other ? [detail, ...details] : details).join(' · ')}</small>
    <span class="unseen">${text.changeLevel}</span>
  </button>`;
}

export function lessonOffer(round: Round): TemplateResult | undefined {
  if (!isNewcomer(round)) return undefined;
  const address = hashOf({ game: round.card.id, kind: 'lesson' });
  return html`<a class="button" href=${address}>${icons.learn}${text.firstLesson}</a>`;
}

/** What each star takes, and which of them the level has. A finished game's are on its card. */
export function starGoals(round: Round): TemplateResult | undefined {
  const { card, game, session, scores } = round;
  const [par, category] = [parPlayed(round), game.categoryOf(session.setup)];
  if (par === undefined || category === undefined || session.phase === 'over') return undefined;
  const { daily, id } = session;
  const level = levelPlayed(round);
  const ofThis = scores.value.filter((each) => (daily ? each.daily === daily : each.id === id));
  const earned =
    level === undefined
      ? mostStars(card, ofThis)
      : (ladderStanding(card, scores.value).stars[level] ?? 0);
  const { key, word } = measureOf(game, par);
  const best = bestOf(scores.value, category, key);
  const goal = (name: string, index: number): TemplateResult =>
    html`<li ?data-earned=${index < earned}>
      ${icons.star}${name}<span class="unseen"
        >${index < earned ? text.earned : text.notEarned}</span
      >
    </li>`;
  return html`<div class="goals">
    <ul aria-label=${text.stars}>
      ${[text.goals.win, text.goals.unaided, text.parIs(parText(par))].map(goal)}
    </ul>
    ${best === undefined ? undefined : html`<p class="hint">${text.bestIs(word(best))}</p>`}
  </div>`;
}
