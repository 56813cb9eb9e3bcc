/** Puts the advice on a game's clicks into words and marks. */
import { indexOf, neighbours, type Point, type Size } from '@grid-games/grid-core';
import type { ClickAdvice } from '@grid-games/minesweeper';
import { placeOf } from '../board/orientation.js';
import { marksOn, type Mark } from '../board/view-model.js';
import { text } from '../messages/index.js';
import type { Remark } from './proof-remarks.js';

const words = text.advice;

/** One piece of advice, with what it points at while its sentence shows. */
export interface AdviceRemark extends Remark {
  /** The moves made when it shows: a chord before its clicks, a flag once it stands. */
  readonly step: number;
}

export function adviceRemarks(all: readonly ClickAdvice[], board: Size): AdviceRemark[] {
  /** By cell, the earliest move whose advice asks for a flag there. */
  const firstAdvised = new Map<number, number>();
  const advisedAt = (at: Point): number => firstAdvised.get(indexOf(board, at)) ?? Infinity;
  for (const { type, move, flags } of all)
    for (const at of type === 'missed-chord' ? flags : [])
      firstAdvised.set(indexOf(board, at), Math.min(move, advisedAt(at)));

  return all.map((advice) => {
    const { move, flags, saved } = advice;
    const wasAdvised = (at: Point): boolean => advisedAt(at) < move;
    if (advice.type === 'wasted-flags') {
      const cells = advice.flags.map(({ at }) => at);
      const reason = advice.reason === 'unused' && cells.some(wasAdvised) ? 'late' : advice.reason;
      const sentence = words.wasted[reason](move + 1, flags.length, saved);
      return { step: move + 1, sentence, marks: marksOn(cells, 'clue') };
    }
    const cells = advice.clicks.map(({ at }) => at);
    const chord = words.missedChord(
      move + 1,
      placeOf(board, advice.at),
      flags.length,
      cells.length,
    );
    // The chord counts on these flags, though the player may never have placed them.
    const assumed = neighbours(board, advice.at, { diagonal: true }).filter(wasAdvised);
    return {
      step: move,
      sentence: assumed.length > 0 ? words.withEarlierFlags(chord) : chord,
      marks: [
        { at: advice.at, kind: 'clue' },
        ...marksOn([...advice.flags, ...assumed], 'mine'),
        ...marksOn(cells, 'safe'),
      ],
    };
  });
}

export function adviceSummary(advice: readonly ClickAdvice[]): string[] {
  if (advice.length === 0) return [words.none];
  const savedBy = (some: readonly ClickAdvice[]): number =>
    some.reduce((sum, { saved }) => sum + saved, 0);
  const chords = advice.filter(({ type }) => type === 'missed-chord');
  const flags = advice.flatMap((each) => (each.type === 'wasted-flags' ? each.flags : []));
  return [
    chords.length > 0 && words.chords(chords.length, savedBy(chords)),
    flags.length > 0 && words.flags(flags.length),
    savedBy(advice) > savedBy(chords) && words.total(savedBy(advice)),
  ].filter((sentence) => sentence !== false);
}

/** The clicks and flags in question, among the moves made so far. */
export function adviceMarks(advice: readonly ClickAdvice[], movesMade: number): Mark[] {
  return advice.flatMap((each) => {
    const isChord = each.type === 'missed-chord';
    const made = (isChord ? each.clicks : each.flags).filter(({ move }) => move < movesMade);
    return made.map(({ at }): Mark => ({ at, kind: isChord ? 'spare-click' : 'wasted-flag' }));
  });
}
