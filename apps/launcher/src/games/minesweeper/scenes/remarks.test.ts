import {
  createGame,
  hint,
  judgeMove,
  parsePosition,
  play,
  positionOf,
} from '@grid-games/minesweeper';
import { expect, it } from 'vitest';
import { hintRemarks, verdictRemarks } from './remarks.js';

const placeOf = ({ x, y }) => ({ row: y + 1, column: x + 1 });
const sentences = (remarks) => remarks.map(({ sentence }) => sentence);
const hintOn = (text) => sentences(hintRemarks(hint(parsePosition(text)), placeOf, false));

it('says where to look, then why, then the cell', () => {
  expect(hintOn('3x2x1\nHHH\n111')).toEqual([
    expect.stringMatching(/^Look at the 2 ringed numbers/),
    expect.stringMatching(/^A needs 1 more mine among the dotted cells/),
    expect.stringMatching(/^The ticked cell is safe: row 1, column [13]/),
  ]);
});

it('offers the best guess with its odds when no cell is safe', () => {
  expect(hintOn('2x2x1\nHH\n11')).toEqual([expect.stringMatching(/^No cell is safe.* 50% risk/)]);
});

it.each([
  ['2x2x1\nHH\n11', 0, /^A forced guess at 50% risk/],
  ['4x1x1\nH1HH', 0, /^A needless guess at 50% risk/],
  ['3x1x1\n1HH', 1, /^The ringed number proved that mine/],
])('gives a verdict on a loss in %j', (text, x, sentence) => {
  const verdict = judgeMove(parsePosition(text), { type: 'reveal', at: { x, y: 0 } });
  expect(verdictRemarks(verdict)[0].sentence).toMatch(sentence);
});

it('marks whatever a sentence names, and keeps the cell for the end', () => {
  const reasonings = new Set();
  for (let seed = 0; seed < 25; seed++) {
    const fresh = createGame({ width: 6, height: 6, mines: 9, seed, firstCell: 'opening' });
    let game = play(fresh, { type: 'reveal', at: { x: 2, y: 2 } });
    while (game.status === 'playing') {
      const advice = hint(positionOf(game));
      if (advice.type === 'guess') break;
      const remarks = hintRemarks(advice, placeOf, false);
      for (const { sentence, marks } of remarks) {
        const tags = marks.flatMap(({ tag }) => tag ?? []);
        expect(new Set(sentence.match(/\b[ABX]\b/g))).toEqual(new Set(tags));
      }
      expect(remarks[0].marks.every(({ kind }) => kind === 'clue')).toBe(true);
      expect(remarks.at(-1).marks).toContainEqual({ at: advice.at, kind: 'safe' });
      reasonings.add(advice.reasoning);
      game = play(game, { type: 'reveal', at: advice.at });
    }
  }
  expect(reasonings.size).toBe(4);
});
