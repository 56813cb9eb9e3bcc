/** Proves each puzzle again: its win against every defence, and that no win by threats is shorter. */
import assert from 'node:assert/strict';
import { createCoach, listPuzzles } from '../../src/engine.js';
import { checkEveryDefence, checkLine, suggestionsOf } from '../../src/testing/win-checker.js';

const { findForcedWin } = createCoach();
const puzzles = listPuzzles();
let defences = 0;
for (const { id, game, by, moves } of puzzles) {
  const line = findForcedWin(game, { by, maxMoves: moves });
  assert(line?.[0] !== undefined, `Puzzle ${id} has no win.`);
  checkLine(game, line);
  defences += checkEveryDefence(game, line[0], moves, suggestionsOf(findForcedWin));
  const shorter = findForcedWin(game, { by: 'threats', maxMoves: moves - 1 });
  assert(shorter === undefined, `Puzzle ${id} has a shorter win.`);
}
console.log(`${puzzles.length} puzzles hold against all ${defences} defences.`);
