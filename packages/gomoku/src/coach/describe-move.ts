/** What a stone does, as far as a count of the stones can tell. None of this searches. */
import { checkPoint, type Point } from '@grid-games/grid-core';
import { boardOf, cellOf, EMPTY, FIVE, pointOf, square, STEPS, stoneOf } from '../board.js';
import type { Game } from '../game.js';
import { allowedPoints, checkPlaying, play } from '../play.js';
import { moversFoulAt } from '../renju.js';
import { opponentOf } from '../rule.js';
import { lineThreats, overlaps, threatOf, type LineThreat, type Threat } from './threats.js';

/** What a stone does to the threes and fours on the board. */
export interface MoveDescription {
  /** The mover's new threats, the strongest first. Two of them are a fork. */
  readonly makes: readonly Threat[];
  /** The opponent's fours and open threes that it ends. One stone never stops an open four. */
  readonly stops: readonly Threat[];
}

/** As {@link MoveDescription}, with what can be said of a quiet move. */
export interface MoveExplanation extends MoveDescription {
  /** What the opponent would have made on the same point. */
  readonly prevents: readonly Threat[];
  /** Its open twos: each pair of stones that one more would make an open three. */
  readonly builds: readonly (readonly Point[])[];
}

/** A move that loses at once, where another would not. */
export interface Blunder {
  /** The opponent's four or open three that it leaves standing. */
  readonly ignores: Threat;
  /** Where the opponent then makes five, or an open four. */
  readonly reply: Point;
  /** A move that does not lose at once. */
  readonly instead: Point;
}

const isFour = ({ kind }: LineThreat): boolean => kind !== 'open-three';

/** Whether a threat in one position is still there, or was already there, in another. */
function standsAmong(threat: LineThreat, others: readonly LineThreat[]): boolean {
  return others.some((other) =>
    isFour(threat)
      ? isFour(other) &&
        other.step === threat.step &&
        threat.keys.some((key) => other.keys.includes(key))
      : overlaps(other, threat),
  );
}

function made(game: Game, at: Point, next: Game): Threat[] {
  if (next.ending?.type === 'five') return [{ kind: 'five', points: next.ending.line }];
  const before = lineThreats(game, game.toMove);
  return lineThreats(next, game.toMove)
    .filter(({ stones }) => stones.includes(cellOf(at)))
    .filter((threat) => threat.kind === 'open-four' || !standsAmong(threat, before))
    .map(threatOf);
}

/** What a stone of the side to move makes and stops. Throws what `play` throws, for a foul too. */
export function describeMove(game: Game, at: Point): MoveDescription {
  checkPlaying(game);
  checkPoint('at', at, square(game.size));
  const next = play(game, at);
  const opponent = opponentOf(game.toMove);
  const left = lineThreats(next, opponent);
  const stops = lineThreats(game, opponent).filter((threat) => !standsAmong(threat, left));
  return { makes: made(game, at, next), stops: stops.map(threatOf) };
}

/** The pairs through a stone that lie within the middle four of six points with nothing else on them. */
function openTwos(next: Game, at: Point): Point[][] {
  const [board, cell, stone] = [boardOf(next), cellOf(at), stoneOf(opponentOf(next.toMove))];
  return STEPS.flatMap((step) => {
    for (let first = cell - (FIVE - 1) * step; first < cell; first += step) {
      const six = Array.from({ length: FIVE + 1 }, (_, index) => first + index * step);
      const own = six.slice(1, -1).filter((each) => board[each] === stone);
      const empty = six.filter((each) => board[each] === EMPTY);
      if (own.length === 2 && empty.length === FIVE - 1) return [own.map(pointOf)];
    }
    return [];
  });
}

/** As {@link describeMove}, and what the stone builds and prevents. */
export function explainMove(game: Game, at: Point): MoveExplanation {
  const description = describeMove(game, at);
  const passed: Game = { ...game, toMove: opponentOf(game.toMove), swap2: undefined };
  const prevents = moversFoulAt(passed, at) ? [] : made(passed, at, play(passed, at));
  return { ...description, prevents, builds: openTwos(play(game, at), at) };
}

/** The threat with which the side to move wins by force: a four, or an open three that no four delays. */
function winningThreat(game: Game): LineThreat | undefined {
  if (game.status !== 'playing') return undefined;
  const [first] = lineThreats(game, game.toMove);
  if (first === undefined || isFour(first)) return first;
  return lineThreats(game, opponentOf(game.toMove)).some(isFour) ? undefined : first;
}

/**
 * Whether a stone leaves the opponent a five or an open four to make, though some other stone would
 * not. Throws what `play` throws.
 */
export function findBlunder(game: Game, at: Point): Blunder | undefined {
  const threat = winningThreat(play(game, at));
  if (threat === undefined) return undefined;
  const key = threat.keys[0]!;
  const distance = ({ x, y }: Point): number => Math.hypot(x - pointOf(key).x, y - pointOf(key).y);
  const instead = allowedPoints(game)
    .sort((first, second) => distance(first) - distance(second))
    .find((other) => !winningThreat(play(game, other)));
  return instead && { ignores: threatOf(threat), reply: pointOf(key), instead };
}
