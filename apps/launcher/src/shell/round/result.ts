/** What a finished game came to: its figures against the best and par, and what to do next. */
import { formatExactTime } from '../../core/clock.js';
import { CHALLENGE, LINK_GAME } from '../../core/friend.js';
import type { Result } from '../../core/rules.js';
import type { AnySession } from '../../core/session.js';
import type { GameDefinition } from '../../kit/contract.js';
import type { Par } from '../../kit/ladder.js';
import { text as kitText } from '../../kit/messages/index.js';
import type { Status } from '../../kit/scenes.js';
import type { Action } from '../../kit/widgets/controls.js';
import { text } from '../messages/index.js';
import { dailyStanding, dayOf } from '../progress/daily.js';
import { parText } from '../progress/star-row.js';
import { bestOf, MOST_STARS, starsOf } from '../progress/stars.js';
import { isGuest, levelPlayed, parPlayed, type Round } from './round.js';

type Figure = readonly [name: string, figure: string];

export interface Comparison {
  readonly figures: readonly Figure[];
  /** It beat an earlier win. */
  readonly isBest: boolean;
}

/** The figure that a game is judged by, and its wording. */
export function measureOf(
  game: GameDefinition,
  par: Par | undefined,
): { readonly key: 'time' | 'moves' | 'count'; readonly word: (value: number) => string } {
  if (game.countText) return { key: 'count', word: game.countText };
  if (par?.of === 'moves') return { key: 'moves', word: text.moveCount };
  return { key: 'time', word: formatExactTime };
}

export function compare(round: Round): Comparison {
  const { game, session, scores } = round;
  const [{ score }, par] = [session, parPlayed(round)];
  const time: Figure = [kitText.time, formatExactTime(session.timeAt(session.log.cursor))];
  // In a game by link, the clock tells only how long the page was open.
  if (score === undefined)
    return { figures: session.id.startsWith(LINK_GAME) ? [] : [time], isBest: false };
  if (session.race?.run) {
    const { name = kitText.friend, run } = session.race;
    return {
      figures: [time, [name, run.won ? formatExactTime(run.time) : text.outcomes.lost]],
      isBest: false,
    };
  }
  const { key, word } = measureOf(game, par);
  // Friends' boards are too unlike each other to have a best.
  const others =
    score.category === CHALLENGE ? [] : scores.value.filter(({ id }) => id !== score.id);
  const [own, best] = [score[key], bestOf(others, score.category, key)];
  const isBest = score.won && !score.assisted && (own ?? Infinity) < (best ?? -Infinity);
  const figures: (Figure | undefined)[] = [
    time,
    key === 'time' || own === undefined ? undefined : [text.figures[key], String(own)],
    best === undefined
      ? undefined
      : [text.figures[isBest ? 'oldBest' : 'best'], key === 'time' ? word(best) : String(best)],
    par && [text.figures.par, par.of === 'time' ? parText(par) : String(par.value)],
  ];
  return { figures: figures.filter((figure) => figure !== undefined), isBest };
}

export function outcomeText(game: GameDefinition, result: Result | undefined): string {
  if (result === undefined) return text.outcomes.finished;
  const { won, drawn, winner, onTime } = result;
  if (drawn) return text.outcomes.drawn;
  const named = winner && game.winnerText?.(winner);
  const outcome = named || text.outcomes[won ? 'won' : 'lost'];
  return onTime ? text.onTime(outcome, won || !!named) : outcome;
}

/** How a finished race went. */
export function raceSentence({ race, score }: AnySession): string | undefined {
  if (!race?.run || !score) return undefined;
  const { name = kitText.friend, run } = race;
  const lead = Math.abs(run.time - score.time) / 1000;
  const outcome =
    score.won === run.won ? (score.won ? Math.sign(run.time - score.time) : 0) : score.won ? 1 : -1;
  const words = score.won && run.won ? text.raceTimes : text.raceResults;
  const sentence = words[outcome > 0 ? 'won' : outcome < 0 ? 'lost' : 'level'](
    name,
    lead.toFixed(lead < 1 ? 2 : 1),
  );
  return run.assisted && run.won ? text.friendHadHelp(sentence) : sentence;
}

/** The first is the main one. */
export function nextSteps(round: Round, { next, actions = [] }: Status): Action[] {
  const { card, session, commands } = round;
  const share = { label: text.topics.share, run: () => commands.showDialog('share') };
  const again = { label: text.playAgain, run: session.daily ? commands.restart : commands.newGame };
  if (session.id.startsWith(LINK_GAME)) return [next ?? again, ...actions];
  if (isGuest(session)) {
    const retry = { label: text.playAgain, run: commands.restart };
    const answer = { ...share, label: text.sendBack };
    return session.result?.won ? [answer, retry] : [retry, answer];
  }
  if (!session.result?.won) return [next ?? again, ...actions];
  if (session.daily) {
    const calendar = { label: text.otherDays, run: () => commands.showPanel('calendar') };
    return [{ ...share, label: text.shareResult }, calendar];
  }
  const above = card.ladder?.[(levelPlayed(round) ?? Infinity) + 1];
  const climb = above && { label: text.nextLevel, run: () => commands.startPreset(above) };
  return [next ?? climb ?? again, ...actions, share];
}

/** A few lines that give nothing of the board away. */
export function resultLines(round: Round): string[] | undefined {
  const { card, game, session, scores } = round;
  const { score, daily, setup } = session;
  if (!score?.won || session.isSharedResult) return undefined;
  const par = parPlayed(round);
  const { key, word } = measureOf(game, par);
  const stars = '★'.repeat(starsOf(card, score)).padEnd(MOST_STARS, '☆');
  const { streak } = dailyStanding(scores.value, daily ?? dayOf(new Date()));
  const figures = [
    word(score[key] ?? 0),
    par && text.parIs(parText(par)),
    score.assisted && text.withHelp,
  ];
  return [
    daily ? text.dailyOf(card.title, daily) : `${card.title} · ${game.describe(setup).title}`,
    `${par ? `${stars} ` : ''}${figures.filter(Boolean).join(' · ')}`,
    ...(daily && streak > 1 ? [text.streakOf(streak)] : []),
  ];
}
