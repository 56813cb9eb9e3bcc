import { InputError } from '@grid-games/grid-core';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createGame, play } from '../index.js';
import { errorOf, marked, names, playAll, position } from '../testing/positions.js';
import { createEngine } from './engine.js';
import { playOut } from './testing/play-out.js';

const engine = createEngine();
const empty = (rule = 'freestyle', size = 15) => createGame({ size, rule });
const opening = playAll(empty(), 'h8 i9 j8 i7');

afterEach(() => vi.restoreAllMocks());

describe('the engine', () => {
  it('opens in the centre', () => {
    expect(names([engine.search(empty()).move])).toBe('h8');
  });

  it.each(['. . * O O O * . .', '. * O * O O * . .', 'X * O O O * * .'])(
    'answers the open three %s',
    (line) => {
      for (const options of [{ nodes: 1 }, { depth: 3 }]) {
        const { move } = engine.search(position('standard', line), options);
        expect(marked(line, '*')).toContainEqual(move);
      }
    },
  );

  it('wins by a run of fours even at depth 1', () => {
    const drawing = `
      O X X X . . . . . .
      . . . . . . . . . .
      . . . . X . . . . .
      . . . . X . . . . .
      . . . . . X X . . .
      . . . . O . . . . .
      . . . . . . . . . .
      . . . . . . . . . .
      . . . . . . O O O .`;
    const game = playOut(engine, position('freestyle', drawing), () => ({ depth: 1 }));
    expect(game.winner).toBe('black');
    expect(game.moves.length).toBeLessThanOrEqual(7);
  });

  it('as White, makes the four that Black may not block', () => {
    const drawing = `
      X X X . X X
      . . . O . .
      . . . O . .
      . . . O . .
      . . . . . .
      . . . X . .`;
    const game = playOut(engine, position('renju', drawing, 'white'), () => ({ depth: 1 }));
    expect(game).toMatchObject({ winner: 'white', ending: { type: 'five' } });
    expect(game.moves).toHaveLength(3);
  });

  it('plays a forbidden point only when no other is left, and loses by it', () => {
    const drawing = (last) => `
      X X X . X X
      O O X O O X
      X X O X X O
      O O X O O X
      X X O X X O
      O O X O X ${last}`;
    expect(engine.search(position('renju', drawing('.'), 'black', 6)).move).toEqual({ x: 5, y: 5 });
    const game = playOut(engine, position('renju', drawing('O'), 'black', 6), () => ({}));
    expect(game).toMatchObject({ winner: 'white', ending: { type: 'foul' } });
  });

  it('repeats itself under a node limit, and leaves the game alone', () => {
    const before = structuredClone(opening);
    const result = engine.search(opening, { nodes: 2000, seed: 'same' });
    expect(result.nodes).toBe(2000);
    expect(createEngine().search(opening, { nodes: 2000, seed: 'same' })).toEqual(result);
    expect(opening).toEqual(before);
  });

  it('varies by seed among equal moves', () => {
    const game = playAll(empty(), 'h8');
    const counterMoves = [1, 2, 3, 4, 5, 6].map((seed) =>
      names([engine.search(game, { depth: 2, seed }).move]),
    );
    expect(new Set(counterMoves).size).toBeGreaterThan(2);
  });

  it('stops as soon as the clock shows that its time is up', () => {
    let now = 0;
    vi.spyOn(Date, 'now').mockImplementation(() => now++);
    const { nodes } = engine.search(opening, { timeMs: 20 });
    expect(now).toBeGreaterThan(20);
    expect(now).toBeLessThan(25);
    expect(nodes).toBeLessThan(3000);
  });

  it('keeps to a limit on nodes or depth', () => {
    for (const nodes of [1, 2, 3, 50, 333]) {
      expect(engine.search(opening, { nodes }).nodes).toBe(nodes);
    }
    expect(engine.search(opening, { depth: 3 }).depth).toBe(3);
  });

  it('repeats itself whatever it has searched before', () => {
    const before = [{ nodes: 1500 }, { depth: 4 }].map((limit) => engine.search(opening, limit));
    engine.search(opening, { timeMs: 20 });
    expect([{ nodes: 1500 }, { depth: 4 }].map((limit) => engine.search(opening, limit))).toEqual(
      before,
    );
  });

  it('reports each depth once', () => {
    const reports = [];
    const result = engine.search(opening, { depth: 5, onProgress: (seen) => reports.push(seen) });
    expect(reports.map(({ depth }) => depth)).toEqual([1, 2, 3, 4, 5]);
    expect(reports.at(-1)).toEqual(result);
  });

  it('gives several playable lines, the best first', () => {
    const { lines, move, winChance } = engine.search(opening, { nodes: 5000, lines: 4 });
    const chances = lines.map((line) => line.winChance);
    expect(new Set(lines.map((line) => names(line.moves.slice(0, 1)))).size).toBe(4);
    expect(chances).toEqual(chances.toSorted((first, second) => second - first));
    expect([move, winChance]).toEqual([lines[0].moves[0], chances[0]]);
    for (const { moves } of lines)
      expect(moves.reduce(play, opening).moves.length).toBeGreaterThan(5);
  });

  it.each([
    ['. X X X X', 'black', 1, 1],
    ['. X X X X', 'white', 0, 2],
    ['. . X X X', 'black', 1, 3],
    ['. . X X X\n. . . . .\n. . . . .\n. . . . .\n. . . . .\n. . X X X', 'white', 0, 4],
  ])('proves the end of %j with %s to move', (drawing, toMove, winChance, stones) => {
    expect(engine.search(position('freestyle', drawing, toMove), { depth: 4 })).toMatchObject({
      winChance,
      outcome: { winner: 'black', stones },
    });
  });

  it('keeps what a stopped search has found', () => {
    const nodesToDepth = (depth) => {
      for (const result of own.think(opening, { timeMs: 100_000 })) {
        if (result.depth === depth) return result.nodes;
      }
    };
    const own = createEngine({ tableMb: 1 });
    const first = nodesToDepth(9);
    expect(nodesToDepth(9)).toBeLessThan(first * 0.8);
  });

  it('ends a paused search when another begins', () => {
    const paused = engine.think(opening, { depth: 20 });
    const { value } = paused.next();
    engine.search(empty('renju'));
    expect(paused.next()).toEqual({ done: true, value });
  });

  it.each([null, { tableMb: 0 }, { tableMb: 1e9 }])('is not made with %j', (options) =>
    expect(() => createEngine(options)).toThrow(InputError),
  );

  it('does not move after the player has made five, or when a choice is due', () => {
    const won = play(position('freestyle', 'X X X X'), { x: 4, y: 0 });
    expect(errorOf(() => engine.search(won))).toMatchObject({
      name: 'MoveError',
      code: 'game-over',
    });
    const swap2 = playAll(
      createGame({ size: 15, rule: 'standard', opening: 'swap2' }),
      'h8 i9 j10',
    );
    expect(errorOf(() => engine.search(swap2)).code).toBe('choice-due');
  });

  it.each([
    null,
    { timeMs: NaN },
    { timeMs: -1 },
    { timeMs: '5' },
    { nodes: 0 },
    { depth: 1.5 },
    { seed: {} },
    { lines: 0 },
    { onProgress: 'log' },
  ])('refuses the options %j', (options) =>
    expect(() => engine.think(opening, options)).toThrow(InputError),
  );
});
