/** The first release stored no endings, and stored a draw as a loss. Both are made good from its logs. */
import { untracked } from '@preact/signals-core';
import type { Rules } from '../../core/rules.js';
import { Session } from '../../core/session.js';
import type { Ending, Score } from '../../core/snapshot.js';
import { findCopies } from './archive.js';
import type { Save } from './formats.js';
import { addScores } from './scores.js';

type AnyRules = Rules<unknown, unknown, unknown>;

function replayedEnding(rules: AnyRules, save: Save): Ending | undefined {
  try {
    // A new session reads its ending and then sets it, which would redraw the caller without end.
    return untracked(() => new Session(rules, save).ending);
  } catch {
    // A damaged game is reported when it is opened.
    return undefined;
  }
}

/** Marks each loss of the first release as drawn or not, for good, where its log is kept. */
export async function withDraws(
  game: string,
  rules: AnyRules,
  scores: readonly Score[],
): Promise<Score[]> {
  const mended = new Map<Score, Score>();
  for (const score of scores) {
    if (!rules.hasDraws || score.won || score.drawn !== undefined) continue;
    const [save] = await findCopies(game, score.id);
    if (save) mended.set(score, { ...score, drawn: !!replayedEnding(rules, save)?.result?.drawn });
  }
  if (mended.size > 0) await addScores(game, [...mended.values()]);
  return scores.map((score) => mended.get(score) ?? score);
}

/** Gives a way to tell how any save's game first ended. */
export function endingFinder(
  rules: AnyRules,
  scores: readonly Score[],
): (save: Save) => Ending | undefined {
  const unassisted = new Map(
    scores.filter(({ assisted }) => !assisted).map((score) => [score.id, score]),
  );
  const endingOf = (save: Save): Ending | undefined => {
    const { phase, result, entries, cursor, assisted } = save;
    // Only a log with variations can hold a result that its save does not show.
    if (rules.variations) return replayedEnding(rules, save);
    return phase === 'over' ? { result, assisted, time: entries[cursor]?.time ?? 0 } : undefined;
  };
  return (save) => {
    const [ending, score] = [save.ending ?? endingOf(save), unassisted.get(save.id)];
    // The first release took looking back for help, but the score is older than that.
    const isOfThisCopy = score && (ending === undefined || ending.time === score.time);
    return isOfThisCopy ? { result: score, time: score.time, assisted: false } : ending;
  };
}
