/* oxlint-disable typescript/no-non-null-assertion -- Typed arrays are indexed within known bounds. */
import { VcfSearch } from '../../src/engine/vcf-search.js';
import { PatternBoard } from '../../src/engine/pattern-board.js';
import {
  COMBINATIONS,
  createPatternTables,
  MAKES_FIVE,
  PATTERNS,
  type PatternTables,
} from '../../src/engine/patterns.js';
import { IN_LINE_WITH_A_STONE, offsetBetween } from '../../src/engine/policy.js';
import {
  UNTHREATENED,
  forkWinLength,
  listDefences,
  listEmpties,
  situationOf,
} from '../../src/engine/tactics.js';
import { createGame, type Rule } from '../../src/index.js';
import type { TrainingGame } from './training-game.js';

/** How much of a position's target comes from the rest of the game, and not its own search. */
const TD_LAMBDA = 0.7;
const VCF_BUDGET = 120;

/** A position for the evaluation to learn. */
export interface ValueSample {
  readonly situation: number;
  /**
   * A word for each kind of cell: its number, above 12 bits of 2 × combination + 1 if the
   * opponent's.
   */
  readonly inputs: Int32Array;
  readonly target: number;
}

/** A choice for the policy to learn. */
export interface PolicySample {
  readonly situation: number;
  /** A word a move: 11 bits for each side's combination, then 5 for each offset; the mover's first. */
  readonly moves: Int32Array;
  readonly chosen: number;
}

interface Samples {
  readonly values: ValueSample[];
  readonly policies: PolicySample[];
}

/** The positions of some games that a search would leave to the static evaluation. */
export function samplesOf(games: readonly TrainingGame[]): Samples {
  const samples: Samples = { values: [], policies: [] };
  const tablesByRule: Partial<Record<Rule, PatternTables>> = {};
  const list = new Int32Array(1024);
  const counts = new Int32Array(2 * COMBINATIONS);
  for (const game of games) {
    const tables = (tablesByRule[game.rule] ??= createPatternTables(game.rule));
    const board = new PatternBoard(
      tables,
      createGame({ size: game.size, rule: game.rule }),
      'black',
    );
    const vcf = new VcfSearch(board);
    const lastMoves = [...game.opening];
    for (const cell of lastMoves) board.makeMove(cell);
    const targets = targetsOf(game);
    for (const [turn, [played, chosen, winChance]] of game.turns.entries()) {
      const hasFour = board.count(0, MAKES_FIVE) + board.count(1, MAKES_FIVE) > 0;
      if (!hasFour && forkWinLength(board) === 0 && vcf.winLength(VCF_BUDGET) === 0) {
        const situation = situationOf(board);
        const inputs = inputsOf(board, list, counts);
        samples.values.push({ situation, inputs, target: targets[turn] ?? winChance });
        // The longest way to lose is not a move to imitate.
        const policySample =
          winChance > 0 && policySampleOf(board, situation, lastMoves, chosen, list);
        if (policySample) samples.policies.push(policySample);
      }
      board.makeMove(played);
      lastMoves.push(played);
    }
  }
  return samples;
}

/** Each turn's win chance, mixed with the later ones for as long as the best moves were played. */
function targetsOf({ turns }: TrainingGame): number[] {
  const targets: number[] = [];
  let later: number | undefined;
  for (const [played, chosen, winChance] of turns.toReversed()) {
    const isProven = winChance === 0 || winChance === 1;
    later =
      later === undefined || played !== chosen || isProven
        ? winChance
        : TD_LAMBDA * (1 - later) + (1 - TD_LAMBDA) * winChance;
    targets.push(later);
  }
  return targets.reverse();
}

function combinationAt(board: PatternBoard, side: number, cell: number): number {
  return board.tables.combinations[side * PATTERNS + board.patternAt(side, cell)]!;
}

function inputsOf(board: PatternBoard, list: Int32Array, counts: Int32Array): Int32Array {
  const inputs: number[] = [];
  for (const cell of list.subarray(0, listEmpties(board, list))) {
    if ((board.patterns[cell]! & IN_LINE_WITH_A_STONE) === 0) continue;
    for (let role = 0; role < 2; role++) {
      const input = 2 * combinationAt(board, board.mover ^ role, cell) + role;
      if (counts[input]!++ === 0) inputs.push(input);
    }
  }
  const words = new Int32Array(inputs).map((input) => (counts[input]! << 12) | input);
  for (const input of inputs) counts[input] = 0;
  return words;
}

function policySampleOf(
  board: PatternBoard,
  situation: number,
  lastMoves: readonly number[],
  chosenCell: number,
  list: Int32Array,
): PolicySample | undefined {
  const { mover } = board;
  const count =
    situation === UNTHREATENED ? listEmpties(board, list) : listDefences(board, situation, list);
  const cells = list
    .subarray(0, count)
    .filter((cell) => (board.patterns[cell]! & IN_LINE_WITH_A_STONE) !== 0);
  const chosen = cells.indexOf(chosenCell);
  if (chosen < 0 || cells.length < 2) return undefined;
  const [moversLatest = 0, opponentsLatest = 0] = lastMoves.slice(-2);
  const moves = cells.map(
    (cell) =>
      combinationAt(board, mover, cell) |
      (combinationAt(board, mover ^ 1, cell) << 11) |
      (offsetBetween(cell, moversLatest) << 22) |
      (offsetBetween(cell, opponentsLatest) << 27),
  );
  return { situation, moves, chosen };
}
