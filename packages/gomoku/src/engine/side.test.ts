import { createRandom } from '@grid-games/grid-core';
import { expect, it } from 'vitest';
import { BLACK, boardOf, EMPTY, emptyCells, WHITE } from '../board.js';
import { createGame } from '../index.js';
import { createRatings, MAKES_FIVE, MAKES_FOUR, MAKES_TWO_WAYS } from './ratings.js';
import { ShapeTable } from './shapes.js';
import { Side } from './side.js';

it('keeps, stone by stone, what a fresh look at the board finds', () => {
  const rules = {
    colour: 'black',
    restricted: false,
    shapes: new ShapeTable(false),
    ratings: createRatings(false),
  };
  const board = boardOf(createGame({ size: 9, rule: 'standard' }));
  const side = new Side(board, emptyCells(board), rules);
  const summary = (of) => ({
    prospects: of.prospects,
    counts: [MAKES_FOUR, MAKES_TWO_WAYS, MAKES_FIVE].map((threat) => of.count(threat)),
    values: emptyCells(board).map((cell) => of.valueAt(cell)),
  });
  const check = () =>
    expect(summary(side)).toEqual(summary(new Side(board, emptyCells(board), rules)));

  const cells = createRandom('side').shuffle(emptyCells(board));
  for (const [index, cell] of cells.entries()) {
    board[cell] = index % 3 === 0 ? WHITE : BLACK;
    side.update(cell, board[cell], 1);
    check();
  }
  for (const cell of cells.toReversed()) {
    side.update(cell, board[cell], -1);
    board[cell] = EMPTY;
    check();
  }
});
