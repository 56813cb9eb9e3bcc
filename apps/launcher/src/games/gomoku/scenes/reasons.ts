/** Puts what a stone does into a player's words, with the stones that the words are about. */
import { formatPoint, foulAt, opponentOf, play, type Game } from '@grid-games/gomoku';
import {
  describeMove,
  explainMove,
  findBlunder,
  findThreats,
  type Blunder,
  type Hint,
  type Mistake,
  type Threat,
} from '@grid-games/gomoku/engine';
import { samePoint, type Point } from '@grid-games/grid-core';
import type { Annotation } from '../board/coach-marks.js';
import { text } from '../messages/index.js';
import { foulOfMover, positionBefore } from '../model/steps.js';

const words = text.reasons;

/** One thing that the coach says. */
export interface Remark extends Annotation {
  readonly sentence: string;
}

const stonesOf = (threats: readonly Threat[]): Point[] => threats.flatMap(({ points }) => points);
const namesOf = (threats: readonly Threat[]): string =>
  words.threats(threats.map(({ kind }) => kind));
const isFour = ({ kind }: Threat): boolean => kind !== 'open-three';

/** What the opponent is left with, unless they have a five of their own to make. */
function consequence(game: Game, at: Point, makes: readonly Threat[]): string {
  const [opponent, [first, second]] = [opponentOf(game.toMove), makes];
  if (!first || first.kind === 'five' || findThreats(play(game, at), opponent).some(isFour))
    return '';
  if (first.kind === 'open-four') return words.onlyOneEnd(opponent);
  if (second) return words.cannotStopBoth(opponent);
  return first.kind === 'four' ? words.mustBlock(opponent) : '';
}

export function reasonFor(game: Game, at: Point): Remark {
  const { makes, stops, prevents, builds } = explainMove(game, at);
  const opponent = opponentOf(game.toMove);
  const isQuiet = makes.length + stops.length === 0;
  const clauses = [
    stops.length > 0 && words.blocks(opponent, namesOf(stops)),
    makes.length > 0 && words.makes(namesOf(makes)),
    isQuiet && prevents.length > 0 && words.prevents(opponent, namesOf(prevents)),
    isQuiet && builds.length > 0 && words.builds(builds.length),
  ].filter((clause) => clause !== false);
  const said = clauses.length > 0 ? clauses : [words.nothing];
  const others = (points: readonly Point[]): Point[] =>
    points.filter((point) => !samePoint(point, at));
  return {
    sentence: words.sentence(formatPoint(at, game.size), said, consequence(game, at, makes)),
    own: others(isQuiet ? builds.flat() : stonesOf(makes)),
    theirs: others(stonesOf(isQuiet ? prevents : stops)),
  };
}

export function blunderRemark(game: Game, at: Point, { ignores, reply }: Blunder): Remark {
  const [name, opponent] = [
    (point: Point) => formatPoint(point, game.size),
    opponentOf(game.toMove),
  ];
  const makes = words.threats([isFour(ignores) ? 'five' : 'open-four']);
  return {
    sentence: words.losesAtOnce(name(at), opponent, makes, name(reply)),
    theirs: ignores.points,
    played: at,
  };
}

/** Why a stone will not do: the loss that follows, or else what little it does. */
export function objectionTo(game: Game, at: Point): Remark {
  const blunder = findBlunder(game, at);
  return blunder ? blunderRemark(game, at, blunder) : { ...reasonFor(game, at), played: at };
}

/** Why Black leaves the last four of a winning line unblocked, where the reason is a foul. */
export function forbiddenBlock(game: Game, line: readonly Point[] = []): string[] {
  const five = line.at(-1);
  if (five === undefined || line.length < 3 || game.toMove !== 'white') return [];
  const foul = foulAt(line.slice(0, -2).reduce(play, game), five);
  return foul ? [text.forbidden(formatPoint(five, game.size), foul.kind)] : [];
}

function whatToLookFor(game: Game, at: Point, winIn: number | undefined): string {
  const { makes, stops, prevents } = explainMove(game, at);
  const opponent = opponentOf(game.toMove);
  if (stops.length > 0 && winIn !== 1) return words.findAndBlock(opponent, namesOf(stops));
  if (makes.length > 1) return words.findFork;
  if (makes.length > 0) return words.findThreat(namesOf(makes));
  return prevents.length > 0 ? words.findTheirPlan(opponent) : words.findShape;
}

function whereToLook(game: Game, at: Point, { own = [], theirs = [] }: Remark): Remark {
  const names = (points: readonly Point[]): string[] =>
    points.map((point) => formatPoint(point, game.size));
  if (own.length + theirs.length > 0)
    return { sentence: words.lookAt([...new Set(names([...theirs, ...own]))]), own, theirs };
  const distance = ({ x, y }: Point): number => Math.hypot(x - at.x, y - at.y);
  const [nearest] = [...game.start.black, ...game.start.white, ...game.moves].sort(
    (first, second) => distance(first) - distance(second),
  );
  return nearest
    ? { sentence: words.lookNear(formatPoint(nearest, game.size)), own: [nearest] }
    : { sentence: words.lookInMiddle };
}

/** What to look for, then where, then the move with its reason and its line. */
export function hintRemarks(game: Game, { move, winIn, line }: Hint): Remark[] {
  if ('type' in move)
    return move.type === 'choose' ? [{ sentence: text.hintChoices[move.choice] }] : [];
  if (game.swap2 && game.swap2.phase !== 'done')
    return [{ sentence: words.evenOpening(formatPoint(move, game.size)), better: move }];
  const reason = reasonFor(game, move);
  const win = winIn !== undefined && winIn > 1 ? [words.forcedWin(winIn)] : [];
  return [
    { sentence: text.sentences([...win, whatToLookFor(game, move, winIn)]) },
    whereToLook(game, move, reason),
    {
      ...reason,
      sentence: text.sentences([reason.sentence, ...win, ...forbiddenBlock(game, line)]),
      better: move,
      line,
    },
  ];
}

/** A review's line on a move: what was wrong with it, and why the other is better. */
export function mistakeRemark(
  game: Game,
  mistake: Mistake,
  chances: readonly [number, number],
): Remark {
  const { played, better, missedWin } = mistake;
  const name = formatPoint(played, game.size);
  const blunder = foulOfMover(game, played) ? undefined : findBlunder(game, played);
  const fault = missedWin
    ? words.missedWin(name, Math.ceil(missedWin.length / 2))
    : blunder
      ? blunderRemark(game, played, blunder).sentence
      : words.costly(name, ...chances);
  const reason = reasonFor(game, better);
  return {
    ...reason,
    sentence: text.sentences([fault, words.instead(reason.sentence)]),
    played,
    better,
  };
}

/** The coach's word on a five: where it could have been blocked, or the move that made it certain. */
export function fiveSentence(game: Game): string | undefined {
  const turns = [2, 5, 3].flatMap((back) => {
    const at = game.moves.at(-back);
    return at ? [{ before: positionBefore(game, back), at, isLosers: back === 2 }] : [];
  });
  for (const { before, at, isLosers } of turns) {
    const { makes } = describeMove(before, at);
    const blunder = isLosers ? findBlunder(before, at) : undefined;
    if (blunder) return words.leftOpen(before.toMove, formatPoint(blunder.reply, game.size));
    if (!isLosers && (makes.length > 1 || makes[0]?.kind === 'open-four'))
      return words.decided(
        before.toMove,
        formatPoint(at, game.size),
        namesOf(makes),
        makes.length > 1,
      );
  }
  return undefined;
}

/** The threats that the player who is to move has to answer, or can use. */
export function threatSentence(game: Game): string | undefined {
  const [colour] = [opponentOf(game.toMove), game.toMove].filter(
    (each) => findThreats(game, each).length > 0,
  );
  return colour && words.has(colour, namesOf(findThreats(game, colour)));
}
