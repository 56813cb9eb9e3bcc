import {
  bestMove,
  createGame,
  deduce,
  play,
  positionOf,
  type Board,
  type Position,
} from '@grid-games/minesweeper';
import assert from 'node:assert/strict';

/** What a module must export to be measured beside this package's solver. */
export interface Solver {
  /** Plays a board from its start, seeing only what a player would. True if it wins. */
  wins(board: Board): boolean | Promise<boolean>;
  /** Sets a position up, untimed. The function that it returns gives each cell's chance of a mine. */
  prepare(position: Position): () => ArrayLike<number>;
}

/** Plays a board through the public calls alone. `onGuess` sees each position with no safe cell. */
export function wins(board: Board, onGuess?: (position: Position) => void): boolean {
  assert.ok(board.start);
  let game = play(createGame({ board }), { type: 'reveal', at: board.start });
  while (game.status === 'playing') {
    const position = positionOf(game);
    const { safe } = deduce(position);
    if (safe.length === 0) onGuess?.(position);
    for (const at of safe.length > 0 ? safe : [bestMove(position).at]) {
      game = play(game, { type: 'reveal', at });
    }
  }
  return game.status === 'won';
}
