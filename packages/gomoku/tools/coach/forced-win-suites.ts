import assert from 'node:assert/strict';
import { createGame, parsePoint, type Colour, type Rule } from '@grid-games/gomoku';
import { createCoach, findForcedWin } from '@grid-games/gomoku/engine';
import { eachLine, type Suite } from '../../../../tools/conformance/suite.js';
import {
  checkEveryDefence,
  checkLine,
  suggestionsOf,
  winsByFours,
} from '../../src/testing/win-checker.js';

const SIZE = 15;

interface Row {
  readonly id: string;
  readonly rule: Rule;
  readonly kind: 'vcf' | 'vct';
  readonly attacker: Colour;
  readonly black: string[];
  readonly white: string[];
}

function checkRow({ rule, kind, attacker, ...stones }: Row): void {
  const black = stones.black.map((name) => parsePoint(name, SIZE));
  const white = stones.white.map((name) => parsePoint(name, SIZE));
  const game = createGame({ size: SIZE, rule, black, white, toMove: attacker });
  const line = findForcedWin(game, { by: kind === 'vcf' ? 'fours' : 'threats' });
  assert(line?.[0] !== undefined, 'No win was found.');
  checkLine(game, line);
  if (kind === 'vcf') assert(winsByFours(game, line), 'The line is not forced.');
  else checkEveryDefence(game, line[0], SIZE * SIZE, suggestionsOf(createCoach().findForcedWin));
}

const cases = eachLine(checkRow, ({ id }) => id);

export const forcedWinSuites: Suite[] = [
  { name: 'gomoku wins by fours', data: 'gomoku/vcf.jsonl', cases },
  { name: 'gomoku wins by fours or threats', data: 'gomoku/forced-wins.jsonl', cases },
];
