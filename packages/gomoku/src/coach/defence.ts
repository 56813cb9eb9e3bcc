import type { Point } from '@grid-games/grid-core';
import type { Game } from '../game.js';
import { checkPlaying, checkStoneDue, play } from '../play.js';
import { opponentOf } from '../rule.js';
import { prove, type ProofResult } from './proof.js';
import type { Steps } from './steps.js';
import type { CoachContext } from './context.js';

const PROOF_NODES = 300_000;
const SEARCH_NODES = 60_000;

/** The best answer to an attack. */
export interface Defence {
  readonly move: Point;
  /** Whether the attacker is proven to win after it. If not, no win by threats was found. */
  readonly isLost: boolean;
}

/** Stops a win by threats where that can be done, and otherwise holds out as long as it can. */
export function* defend({ engine, tablesOf }: CoachContext, game: Game): Steps<Defence> {
  checkPlaying(game);
  checkStoneDue(game);
  const attacker = opponentOf(game.toMove);
  const proveVct = (position: Game): Steps<ProofResult> =>
    prove(tablesOf(game.rule), position, {
      attacker,
      by: 'threats',
      maxMoves: Infinity,
      nodes: PROOF_NODES,
    });
  const result = yield* proveVct(game);
  if (result.type === 'win') return { move: result.defence ?? result.line[0]!, isLost: true };
  const { move } = yield* engine.think(game, { nodes: SEARCH_NODES });
  for (const candidate of result.defence ? [move, result.defence] : [move]) {
    const next = play(game, candidate);
    const isLost =
      next.status === 'playing' ? (yield* proveVct(next)).type === 'win' : next.winner === attacker;
    if (!isLost) return { move: candidate, isLost };
  }
  return { move, isLost: true };
}
