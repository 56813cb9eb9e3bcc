import { describe, expect, it } from 'vitest';
import { forbiddenPoints, foulAt } from './index.js';
import { marked, names, position } from './testing/positions.js';

/** The foul on the point marked `*`. */
function foulIn(drawing, rule = 'renju') {
  return foulAt(position(rule, drawing), marked(drawing, '*')[0]);
}

const DOUBLE_THREE = `
  . . . . . . .
  . . . . . . .
  . . . . X . .
  . . . . X . .
  . . X X * . .`;

describe('foulAt', () => {
  it('gives the stones of an overline', () => {
    const foul = foulIn('X X X * X X');
    expect(foul.kind).toBe('overline');
    expect(foul.lines.map((line) => names(line))).toEqual(['a15 b15 c15 d15 e15 f15']);
  });

  it('gives the stones of both threes', () => {
    const foul = foulIn(DOUBLE_THREE);
    expect(foul).toMatchObject({ kind: 'double-three', at: { x: 4, y: 4 } });
    expect(foul.lines.map((line) => names(line))).toEqual(['c11 d11 e11', 'e13 e12 e11']);
  });

  it.each(['X . X * X . X', 'X X . * X . X X', 'X X X . * . X X X'])(
    'finds two fours in the one line %s',
    (line) => {
      const foul = foulIn(line);
      expect(foul.kind).toBe('double-four');
      expect(foul.lines.map((stones) => stones.length)).toEqual([4, 4]);
    },
  );

  it('counts a straight four once', () => {
    expect(foulIn('. X X * X .')).toBeUndefined();
  });

  it('allows a four with a three', () => {
    expect(foulIn(DOUBLE_THREE.replace('. . X X *', 'O X X X *'))).toBeUndefined();
  });

  it('lets a five win over an overline', () => {
    const drawing = `
      X X X * X X
      . . . X . .
      . . . X . .
      . . . X . .
      . . . X . .`;
    expect(foulIn(drawing)).toBeUndefined();
  });

  it('does not count a three that has no room for a straight four', () => {
    expect(foulIn(DOUBLE_THREE.replace('. . X X * . .', 'O . X X * . O'))).toBeUndefined();
  });

  it('does not count a three whose four would run into an overline', () => {
    expect(foulIn(DOUBLE_THREE.replace('. . X X * . .', 'O . X X * . . X'))).toBeUndefined();
  });

  it('does not count a three that only a foul or a five would make straight', () => {
    const crossed = (column) => {
      const rows = ['. . . . .', '. . . . .', '. . . X .', '. . . X .', 'O . X * X'];
      const right = [...column].map((mark, y) => `${rows[y] ?? '. . . . .'} ${mark}`);
      return right.join('\n');
    };
    expect(foulIn(crossed('.....')).kind).toBe('double-three');
    expect(foulIn(crossed('XXXX.X'))).toBeUndefined();
    expect(foulIn(crossed('XXXX.'))).toBeUndefined();
  });

  it.each(['freestyle', 'standard'])('forbids nothing under the %s rule', (rule) => {
    expect(foulIn('X X X * X X', rule)).toBeUndefined();
    expect(forbiddenPoints(position(rule, DOUBLE_THREE))).toEqual([]);
  });

  it('says nothing of a taken point', () => {
    expect(foulAt(position('renju', 'X X X O X X'), { x: 3, y: 0 })).toBeUndefined();
  });
});

describe('forbiddenPoints', () => {
  it("gives Black's points on White's turn too", () => {
    expect(names(forbiddenPoints(position('renju', DOUBLE_THREE, 'white')))).toBe('e11');
  });
});
