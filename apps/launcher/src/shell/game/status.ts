/** The coach's word under the board, which grows into a card when the game is over. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { formatExactTime } from '../../core/clock.js';
import { text as kitText } from '../../kit/messages/index.js';
import { withWayBack, type Status } from '../../kit/scenes.js';
import { figureList } from '../../kit/widgets/sections.js';
import { text } from '../messages/index.js';
import { starRow } from '../progress/star-row.js';
import { starsOf } from '../progress/stars.js';
import { compare, nextSteps, outcomeText, raceSentence } from '../round/result.js';
import { parPlayed, type Round } from '../round/round.js';
import type { Frame, ResultForm } from './frame.js';

/** A race on a board that is already open begins under the cover. */
function pausedStatus({ session, view }: Round): Status {
  const [message, label] =
    session.elapsed === 0 ? [text.clockWaits, text.startClock] : [text.clockStopped, text.resume];
  return { message, actions: [{ label, run: () => view.scenes.setPaused(false) }] };
}

function sceneStatus(round: Round): Status {
  const [{ session }, { scenes }] = [round, round.view];
  const status = scenes.isPaused ? pausedStatus(round) : scenes.current.status();
  if (!scenes.isPlaying) return withWayBack(status, () => scenes.backToGame());
  const { name = kitText.friend, run } = session.race ?? {};
  if (run?.won && session.log.depth === 0 && !session.running)
    return {
      ...status,
      aside: text.raceBegins(name, formatExactTime(run.time)),
      meters: undefined,
    };
  return session.isFull && session.phase !== 'over' ? { ...status, message: text.logFull } : status;
}

/** The game's own words would congratulate the wrong person. */
function sharedStatus({ game, session, commands }: Round): Status {
  const actions = [{ label: text.playThisBoard, run: commands.restart }];
  const message = text.sharedResult(outcomeText(game, session.result));
  return { headline: text.sharedGame, message, actions };
}

function verdictOf(round: Round): TemplateResult {
  const [{ score }, { figures, isBest }] = [round.session, compare(round)];
  const hasStars = score?.won && parPlayed(round);
  const note = isBest ? text.newBest : score?.won && score.assisted ? text.withHelp : undefined;
  return html`<div class="verdict">
      ${note && html`<small ?data-best=${isBest}>${note}</small>`}
      ${hasStars ? starRow(starsOf(round.card, score)) : undefined}
    </div>
    ${figures.length > 0 ? figureList(figures) : nothing}`;
}

/** `form` is the one that a result would take now. */
export function statusOf(
  round: Round,
  form: ResultForm,
): Pick<Frame, 'status' | 'result' | 'verdict'> {
  const status = sceneStatus(round);
  if (status.headline === undefined) return { status, result: undefined };
  if (round.session.isSharedResult)
    return { status: sharedStatus(round), result: form === 'card' ? form : 'line' };
  const actions = nextSteps(round, status).slice(0, { coming: 0, line: 1, card: Infinity }[form]);
  const verdict = form === 'card' ? verdictOf(round) : undefined;
  const aside = form === 'card' ? (raceSentence(round.session) ?? status.aside) : undefined;
  return { status: { ...status, actions, aside }, result: form, verdict };
}
