import { createRandom } from '@grid-games/grid-core';
import { describe, expect, it } from 'vitest';
import { createGame, foulAt, opponentOf, play, rules, stoneAt } from '../index.js';
import { allPoints, playAll, scattered } from '../testing/positions.js';
import { rowsOf, slowWins } from '../testing/slow-rules.js';
import { createEngine } from './engine.js';
import { playOut } from './testing/play-out.js';

const engine = createEngine();
const empty = (rule = 'freestyle', size = 15) => createGame({ size, rule });
const opening = playAll(empty(), 'h8 i9 j8 i7');

describe('the engine', () => {
  it.each(rules)('takes a win, or else blocks one, on random %s boards under any limit', (rule) => {
    const random = createRandom(rule);
    const seen = new Set();
    for (let round = 0; round < 100; round++) {
      const toMove = round % 2 === 0 ? 'black' : 'white';
      const size = 5 + random.below(12);
      const game = scattered(random, { size, rule, black: 0.25, white: 0.22, toMove });
      const rows = rowsOf(game);
      const allowed = allPoints(size).filter(
        (at) => stoneAt(game, at) === undefined && !(toMove === 'black' && foulAt(game, at)),
      );
      const wins = allowed.filter((at) => slowWins(rows, at, rule, toMove));
      const blocks = allowed.filter((at) => slowWins(rows, at, rule, opponentOf(toMove)));
      const wanted = [wins, blocks, allowed].find((moves) => moves.length > 0);
      seen.add([wins, blocks, allowed].indexOf(wanted));
      for (const options of [{ timeMs: 0 }, { nodes: 200 }]) {
        expect(wanted).toContainEqual(engine.search(game, options).move);
      }
    }
    expect(seen.size).toBe(3);
  });

  it.each(rules)('finishes %s games on any size, never on a taken or forbidden point', (rule) => {
    for (const size of [5, 6, 9, 15, 22]) {
      const game = playOut(engine, empty(rule, size), () => ({ nodes: 200, seed: size }));
      expect(['five', 'full-board']).toContain(game.ending.type);
    }
  });

  it.each(rules)('wins as soon as it said it would, against a deeper %s defence', (rule) => {
    const announced = [];
    for (const [seed, start] of ['h8 a1 i9', 'h8 a1 i8 a15', 'b2 h8 o1 i9'].entries()) {
      let game = playAll(empty(rule), start);
      let outcome;
      while (outcome === undefined) {
        const result = engine.search(game, { nodes: 800, seed });
        if (result.outcome?.winner === game.toMove) outcome = result.outcome;
        else game = play(game, result.move);
      }
      const end = playOut(engine, game, () => ({ nodes: 4000 }));
      expect(end.winner).toBe(outcome.winner);
      expect(end.moves.length - game.moves.length).toBeLessThanOrEqual(outcome.stones);
      announced.push(outcome.stones);
    }
    expect(Math.max(...announced)).toBeGreaterThan(7);
  });

  it('beats itself when it may think longer', () => {
    const wins = [0, 1, 2, 3, 4, 5].filter((seed) => {
      const deep = seed % 2 === 0 ? 'black' : 'white';
      const optionsOf = ({ toMove }) => ({ nodes: toMove === deep ? 500 : 1, seed });
      return playOut(engine, opening, optionsOf).winner === deep;
    });
    expect(wins.length).toBeGreaterThanOrEqual(5);
  });

  it('thinks in small steps, to the same result as without them', () => {
    const thinking = engine.think(opening, { nodes: 40_000 });
    let [step, nodes] = [thinking.next(), 0];
    for (; !step.done; step = thinking.next()) {
      expect(step.value.nodes - nodes).toBeLessThan(16_000);
      nodes = step.value.nodes;
    }
    expect(step.value).toEqual(engine.search(opening, { nodes: 40_000 }));
  });
});
