import type { Point, Random } from '@grid-games/grid-core';
import { cellOf } from '../../src/board.js';
import type { Engine } from '../../src/engine.js';
import { play } from '../../src/index.js';
import { pointsFor } from '../elo.js';
import { gameAfter, type Variant } from '../openings.js';

/** The share of moves that are exploratory, in games that are played to be learnt from. */
export const EXPLORATION = 0.08;
/** Such games need only start short of a won position, and a glance tells that. */
export const TRAINING_BALANCE = { tolerance: 0.25, searches: [200] };

/** A game this long is nearly always drawn, and has little left to teach. */
const MAX_STONES = 130;
/** A proven win is played on until it is this short, so that won positions are learnt too. */
const PLAIN_WIN = 7;
/** An exploratory move is any of this many that look best one move ahead. */
const EXPLORATION_CHOICES = 4;

/** One line of a games file. Cells are numbered as by `cellOf`. */
export interface TrainingGame extends Variant {
  readonly opening: readonly number[];
  /** For each later position: the cell played, the cell the search chose, and its win chance. */
  readonly turns: readonly (readonly [number, number, number])[];
  /** Black's points. */
  readonly result: number;
}

interface Conditions extends Variant {
  readonly nodes: number;
  /**
   * How often an exploratory move is played, which leads to the kind of position that a search
   * meets.
   */
  readonly exploration: number;
}

export function playTrainingGame(
  engines: { readonly black: Engine; readonly white: Engine },
  opening: readonly Point[],
  { size, rule, nodes, exploration }: Conditions,
  random: Random,
): TrainingGame {
  const turns: [number, number, number][] = [];
  let game = gameAfter({ size, rule }, opening);
  let winner = game.winner;
  while (game.status === 'playing' && winner === undefined && game.moves.length < MAX_STONES) {
    const engine = engines[game.toMove];
    const seed = random.below(2 ** 30);
    const { move, winChance, outcome } = engine.search(game, { nodes, seed });
    const explores = random.fraction() < exploration;
    const lines = explores
      ? engine.search(game, { depth: 1, lines: EXPLORATION_CHOICES }).lines
      : [];
    const played = lines[random.below(lines.length || 1)]?.moves[0] ?? move;
    turns.push([cellOf(played), cellOf(move), Number(winChance.toFixed(3))]);
    game = play(game, played);
    const isSettled = outcome !== undefined && (exploration === 0 || outcome.stones <= PLAIN_WIN);
    winner = isSettled ? outcome.winner : game.winner;
  }
  const result = pointsFor('black', winner);
  return { size, rule, opening: opening.map(cellOf), turns, result };
}
