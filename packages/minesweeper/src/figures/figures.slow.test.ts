import { describe, expect, it } from 'vitest';
import { boardFigures } from '../index.js';

describe('a board', () => {
  it('copes with the largest opening', () => {
    expect(boardFigures({ width: 255, height: 255, mines: [] })).toMatchObject({
      bbbv: 1,
      zini: 1,
    });
  });
});
