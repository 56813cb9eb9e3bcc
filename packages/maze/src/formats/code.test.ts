import assert from 'node:assert/strict';
import { expect, it } from 'vitest';
import {
  algorithms,
  decodeMaze,
  encodeMaze,
  formatMaze,
  generateMaze,
  parseMaze,
} from '../index.js';

const maze = generateMaze({ width: 6, height: 5, seed: 'code', keys: 2 });

it('gives back mazes of cells and of tiles', () => {
  for (let seed = 0; seed < 100; seed++) {
    const size = { width: 1 + (seed % 13), height: 4 + (seed % 7) };
    const cells = generateMaze({
      ...size,
      seed,
      algorithm: algorithms[seed % 10],
      braid: 0.3,
      keys: 2,
    });
    for (const original of [cells, parseMaze(formatMaze(cells, { style: 'tiles' }))]) {
      assert.deepEqual(decodeMaze(encodeMaze(original)), original);
    }
  }
});

it('takes under two bits a cell, in characters that are safe in a link', () => {
  const code = encodeMaze(generateMaze({ width: 60, height: 60, seed: 1 }));
  expect(code).toMatch(/^[\w-]+$/);
  expect(6 * code.length).toBeLessThan(2 * 60 * 60);
});

it('writes the same code in every release', () => {
  expect(encodeMaze(maze)).toMatchInlineSnapshot(`"1TVovkC96_WzdDlaAttKuYw"`);
  expect(encodeMaze(parseMaze('#S#\n#.K\n#G#'))).toMatchInlineSnapshot(`"14PuQZzbQbuRy"`);
});

it('notices a changed character, a lost end and another version', () => {
  const code = encodeMaze(maze);
  const damaged = expect.objectContaining({ code: 'damaged-code' });
  for (let at = 1; at < code.length - 1; at++) {
    const changed = code.slice(0, at) + (code[at] === 'A' ? 'B' : 'A') + code.slice(at + 1);
    expect(() => decodeMaze(changed)).toThrow(damaged);
    expect(() => decodeMaze(code.slice(0, at))).toThrow(damaged);
  }
  expect(() => decodeMaze('')).toThrow(damaged);
  expect(() => decodeMaze(`2${code.slice(1)}`)).toThrow(
    expect.objectContaining({ code: 'unknown-version' }),
  );
});
