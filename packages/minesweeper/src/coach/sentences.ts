import {
  checkArray,
  checkChoice,
  checkFunction,
  checkObject,
  type Point,
} from '@grid-games/grid-core';
import type { BestMove } from '../guess/best-move.js';
import type { Explanation } from './explanation.js';
import type { Hint } from './hint.js';
import { cellsAre, describeStep, type NameCell } from './step-sentences.js';
import type { Verdict } from './verdict.js';

const VERDICTS = ['first-move', 'safe', 'forced-guess', 'needless-guess', 'provable-mine'];

const GUESS_REASONS: Readonly<Record<BestMove['reason'], string>> = {
  safe: 'It is proven safe.',
  unavoidable: 'No later move can settle this guess, so it is best made now.',
  endgame: 'Of all moves, it wins most often.',
  lookahead: 'It has the best chance of surviving this move and the next.',
  safest: 'No cell is less likely to be a mine.',
};

/** How to word things. */
export interface SentenceOptions {
  /** Names a cell. By default `{ x: 3, y: 0 }` is `r1c4`, by the numbers of `formatDiagram`. */
  readonly nameCell?: (at: Point) => string;
}

function namerOf(options: SentenceOptions): NameCell {
  checkObject('options', options);
  const { nameCell = ({ x, y }: Point): string => `r${y + 1}c${x + 1}` } = options;
  checkFunction('nameCell', nameCell);
  // The name is called with the point alone, though `map` offers more.
  return (at) => nameCell(at);
}

/** Never 0% or 100% for what is not certain. */
function percent(chance: number, exact: boolean): string {
  const whole = Math.round(100 * chance);
  if (whole === 0 && chance > 0) return 'under 1%';
  if (whole === 100 && chance < 1) return 'over 99%';
  return `${exact ? '' : 'about '}${whole}%`;
}

/** Why a cell is certain, in English: a short paragraph for each step, and one for `given.singles`. */
export function describeExplanation(
  explanation: Explanation,
  options: SentenceOptions = {},
): string[] {
  const name = namerOf(options);
  checkObject('explanation', explanation);
  checkArray('steps', explanation.steps);
  const singles = explanation.given?.singles ?? [];
  const mines = singles.flatMap((step) => step.mines);
  const marking =
    singles.length > 1
      ? [
          `Some numbers have only as many covered cells as mines, so ${cellsAre(mines, 'mine', name)}.`,
        ]
      : singles.map((step) => describeStep(step, name));
  return [...marking, ...explanation.steps.map((step) => describeStep(step, name))];
}

/** A hint in English, as short paragraphs: the steps of its proof or its odds, and last the move. */
export function describeHint(hint: Hint, options: SentenceOptions = {}): string[] {
  const name = namerOf(options);
  checkObject('hint', hint);
  checkChoice('type', hint.type, ['safe', 'guess']);
  if (hint.type === 'safe')
    return [...describeExplanation(hint, options), `Open ${name(hint.at)}.`];
  const { at, probability, reason, winChance, exact } = hint;
  const wins =
    winChance === undefined ? '' : ` The chance of a win is ${percent(winChance, exact)}.`;
  return [
    exact ? 'No cell is certain to be safe.' : 'No safe cell was found.',
    `Try ${name(at)}, where the chance of a mine is ${percent(probability, exact)}. ${GUESS_REASONS[reason]}${wins}`,
  ];
}

/** A verdict in English, as short paragraphs: what the move was, and then any proof. */
export function describeVerdict(verdict: Verdict, options: SentenceOptions = {}): string[] {
  const name = namerOf(options);
  checkObject('verdict', verdict);
  checkChoice('type', verdict.type, VERDICTS);
  const { probability, exact } = verdict;
  const guess = `That was a guess, where the chance of a mine was ${percent(probability, exact)}.`;
  switch (verdict.type) {
    case 'first-move':
      return ['That was the first move, so there was nothing to go by.'];
    case 'safe':
      return ['That move was proven safe.'];
    case 'forced-guess': {
      const { at, probability: least } = verdict.safest;
      const none = exact ? 'No cell was certain to be safe' : 'No safe cell was found';
      const safer = `, but the chance at ${name(at)} was ${percent(least, exact)}`;
      const isSafest = percent(least, exact) === percent(probability, exact);
      return [`${guess} ${none}${isSafest ? '' : safer}.`];
    }
    case 'needless-guess':
      return [
        `${guess} There was no need, since ${name(verdict.missed.at)} was safe.`,
        ...describeExplanation(verdict.missed, options),
      ];
    case 'provable-mine':
      return [
        `The mine at ${name(verdict.proof.at)} could have been proven.`,
        ...describeExplanation(verdict.proof, options),
      ];
  }
}
