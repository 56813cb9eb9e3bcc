import { findBlunder, keyMoments, type Mistake, type Review } from '@grid-games/gomoku/engine';
import { percentOf, START } from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { ownColour, type GomokuSession } from '../model/rules.js';
import { editOf, foulOfMover } from '../model/steps.js';
import { mistakeRemark, type Remark } from './reasons.js';

/** By the computer's level: the longest missed win that its opponent is told of, in moves. */
const LONGEST_WINS = [3, 3, 3, 5, 7];

export interface ReviewedMove {
  /** The node from which it was played. */
  readonly node: number;
  readonly mistake: Mistake;
  readonly remark: Remark;
  /** What went wrong, without the answer. */
  readonly teaser: string;
}

/** A review of one line of the log. Against the computer, it has the player's moves alone. */
export interface LineReview {
  readonly winChances: readonly number[];
  /** The node that stands for each of `winChances`. */
  readonly nodes: readonly number[];
  /** The one or two that decided the game. */
  readonly moments: readonly ReviewedMove[];
  /** Those, and the others. */
  readonly mistakes: readonly ReviewedMove[];
}

/** For each number of stones, the node from which the next was played: past any Swap2 choice. */
function nodesByStones(session: GomokuSession, line: readonly number[]): number[] {
  const nodes = [START, ...session.stateAt(START).moves.map(() => START)];
  for (const node of line) {
    const { moves, status } = session.stateAt(node);
    // After a pass or a change of stones, the game counts its moves afresh.
    if (editOf(session.log.entry(node).move)) nodes.length = 0;
    if (status === 'playing' || moves.length === nodes.length) nodes[moves.length] = node;
  }
  return nodes;
}

export function lineReview(
  session: GomokuSession,
  line: readonly number[],
  review: Review,
): LineReview {
  const { level, strength = level ?? Infinity } = session.setup;
  const [game, nodes] = [session.stateAt(line.at(-1) ?? START), nodesByStones(session, line)];
  const colour = ownColour(game, session.setup);
  const longestWin = LONGEST_WINS[Math.round(strength)] ?? game.cells.length;
  const { winChances } = review;
  // Nobody chose the moves of a named opening.
  const isChosen = ({ index }: Mistake): boolean => index >= session.stateAt(START).moves.length;
  const mistakes = review.mistakes.filter(isChosen);
  const moments = keyMoments(game, { ...review, mistakes }, { colour, longestWin }).filter(
    isChosen,
  );
  const others = mistakes.filter(
    ({ colour: mover, index, missedWin = [] }) =>
      (colour ?? mover) === mover &&
      missedWin.length < 2 * longestWin &&
      moments.every((moment) => moment.index !== index),
  );

  function reviewed(mistake: Mistake): ReviewedMove {
    const node = nodes[mistake.index] ?? START;
    const chance = (stones: number): number => {
      const black = percentOf(winChances[stones] ?? 0.5);
      return mistake.colour === 'black' ? black : 100 - black;
    };
    const chances = [chance(mistake.index), chance(mistake.index + 1)] as const;
    const [before, { played, missedWin }] = [session.stateAt(node), mistake];
    const isBlunder = !foulOfMover(before, played) && findBlunder(before, played) !== undefined;
    const fall = isBlunder ? text.missedThreat : text.turningPoint(...chances);
    const teaser = missedWin ? text.hadWin(Math.ceil(missedWin.length / 2)) : fall;
    return { node, mistake, teaser, remark: mistakeRemark(before, mistake, chances) };
  }

  const all = [...moments, ...others].sort((first, second) => first.index - second.index);
  return { winChances, nodes, moments: moments.map(reviewed), mistakes: all.map(reviewed) };
}
