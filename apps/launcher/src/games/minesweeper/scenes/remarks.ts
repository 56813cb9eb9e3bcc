/** Puts the solver's hints and verdicts into sentences, each with what it points at. */
import type { Point } from '@grid-games/grid-core';
import type {
  BestMove,
  CountStep,
  Explanation,
  GroupStep,
  Hint,
  Step,
  Verdict,
} from '@grid-games/minesweeper';
import { percentOf } from '../../../kit/index.js';
import { marksOn, type Mark } from '../board/view-model.js';
import type { Place } from '../messages/en.js';
import { text } from '../messages/index.js';

const words = text.coach;

/** One thing that the coach says. */
export interface Remark {
  readonly sentence: string;
  readonly marks: readonly Mark[];
  readonly focus?: Point;
}

function groupSentence({ safe, otherwise }: GroupStep): string {
  if (otherwise === undefined) return safe.length > 0 ? words.groupSafe : words.groupMine;
  return (safe.length > 0 ? words.brokenIfMine : words.brokenIfSafe)(otherwise.broken.needs < 0);
}

function countSentence({ safe, minesLeft, otherwise: { min, max } }: CountStep): string {
  const isSafe = safe.length > 0;
  if (minesLeft < min) return words.countNeeds(isSafe, min, minesLeft);
  return minesLeft > max
    ? words.countHolds(isSafe, max, minesLeft)
    : words.countMisses(isSafe, minesLeft);
}

/** A step's sentence, and the marks that it names. */
function argue(step: Step): [string, Mark[]] {
  const subject = [...step.safe, ...step.mines];
  switch (step.reasoning) {
    case 'single': {
      const [{ shows, needs }] = step.clues;
      return [needs === 0 ? words.met(shows) : words.full(shows, needs), []];
    }
    case 'pair': {
      const [first, second] = step.clues;
      const withMines = step.safe.length > 0 ? words.pairBoth : words.pairFull;
      return [
        step.mines.length === 0 ? words.pairMet(first.needs) : withMines(first.needs, second.needs),
        [
          ...marksOn(step.shared, 'shared'),
          { at: first.at, kind: 'clue', tag: 'A' },
          { at: second.at, kind: 'clue', tag: 'B' },
        ],
      ];
    }
    case 'group': {
      const broken = step.otherwise ? [step.otherwise.broken.at] : [];
      return [
        groupSentence(step),
        [...marksOn(broken, 'clue', 'A'), ...marksOn(subject, 'guess', 'X')],
      ];
    }
    case 'count':
      return [countSentence(step), marksOn(subject, 'guess', 'X')];
  }
}

/** A remark for each step. What a step proves stays marked for those that rely on it. */
function proofRemarks({ steps, at }: Explanation): Remark[] {
  const proven: Mark[] = [];
  return steps.map((step, index) => {
    const [sentence, named] = argue(step);
    const clues = step.clues.map((clue) => clue.at);
    proven.push(...marksOn(step.mines, 'mine'));
    // The last step leaves its safe cell for the player to find.
    if (index < steps.length - 1) proven.push(...marksOn(step.safe, 'safe'));
    return {
      sentence,
      marks: [...proven, ...marksOn(clues, 'clue'), ...named],
      focus: clues[0] ?? at,
    };
  });
}

export function bestMoveRemark({ at, probability, exact }: BestMove, place: Place): Remark {
  if (probability === 0)
    return { sentence: words.safeCell(place), marks: [{ at, kind: 'safe' }], focus: at };
  const sentence = (exact ? words.bestGuess : words.roughGuess)(place, percentOf(probability));
  return { sentence, marks: [{ at, kind: 'guess' }], focus: at };
}

/** Where to look, then why, then the cell. */
export function hintRemarks(
  hint: Hint,
  placeOf: (at: Point) => Place,
  isFlagged: boolean,
): Remark[] {
  if (hint.type === 'guess') return [bestMoveRemark(hint, placeOf(hint.at))];
  const { at, numbers, reasoning } = hint;
  const [first] = numbers;
  const clues = marksOn(numbers, 'clue');
  const where =
    first && reasoning !== 'count'
      ? words.lookAt(numbers.length, placeOf(first))
      : words.lookAtCount;
  const cell = (isFlagged ? words.wrongFlag : words.safeCell)(placeOf(at));
  return [
    { sentence: where, marks: clues, focus: first },
    ...proofRemarks(hint),
    { sentence: cell, marks: [...clues, { at, kind: 'safe' }], focus: at },
  ];
}

/** The verdict on a losing move, then its proof if it has one. */
export function verdictRemarks(verdict: Verdict): Remark[] {
  const risk = percentOf(verdict.probability);
  switch (verdict.type) {
    case 'forced-guess': {
      const { at, probability } = verdict.safest;
      if (!verdict.exact) return [{ sentence: words.roughLoss(risk), marks: [] }];
      if (percentOf(probability) >= risk) return [{ sentence: words.forcedGuess(risk), marks: [] }];
      return [
        {
          sentence: words.riskierGuess(risk, percentOf(probability)),
          marks: [{ at, kind: 'guess' }],
          focus: at,
        },
      ];
    }
    case 'needless-guess': {
      const { missed } = verdict;
      const tick: Mark = { at: missed.at, kind: 'safe' };
      const marks = [...marksOn(missed.numbers, 'clue'), tick];
      const proof = proofRemarks(missed).map((remark) => ({
        ...remark,
        marks: [tick, ...remark.marks],
      }));
      return [{ sentence: words.needlessGuess(risk), marks, focus: missed.at }, ...proof];
    }
    case 'provable-mine': {
      const { numbers, reasoning } = verdict.proof;
      const sentence = words.provableMine(reasoning === 'count' ? 0 : numbers.length);
      return [{ sentence, marks: marksOn(numbers, 'clue') }, ...proofRemarks(verdict.proof)];
    }
    default:
      return [{ sentence: words.hitMine, marks: [] }];
  }
}
