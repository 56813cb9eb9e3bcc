import { directions } from '@grid-games/grid-core';
import { expect, it } from 'vitest';
import {
  createGame,
  generateMaze,
  mazeDistances,
  mazeStatistics,
  moveEnds,
  parseMaze,
  play,
  searchMaze,
  solveMaze,
} from './index.js';
import { movesAlong } from './testing/walking.js';

/** Tries every move in every state of the game itself. */
function fewestSteps(from) {
  const seen = new Set();
  const games = [from];
  for (const game of games) {
    if (game.status === 'won') return game.steps - from.steps;
    for (const next of directions.map((way) => play(game, way))) {
      if (next === game) continue;
      const state = JSON.stringify([next.at, next.keysLeft]);
      if (!seen.has(state)) games.push(next);
      seen.add(state);
    }
  }
  return undefined;
}

it('finds the shortest tour of the keys, by bfs and by astar', () => {
  for (let seed = 0; seed < 25; seed++) {
    const base = generateMaze({ width: 7, height: 6, seed, braid: (seed % 3) / 2, keys: seed % 6 });
    const maze = { ...base, goals: [...base.goals, { x: 6, y: 0 }] };
    const start = createGame({ maze });
    const midway = play(start, movesAlong(solveMaze(maze).points).slice(0, seed));
    for (const game of [start, midway]) {
      const fewest = fewestSteps(game);
      for (const algorithm of ['bfs', 'astar']) {
        const route = solveMaze(maze, { from: game.at, keys: game.keysLeft, algorithm });
        expect(route.cost).toBe(fewest);
        expect(play(game, movesAlong(route.points)).status).toBe('won');
      }
    }
  }
});

it.each(['#GK.S.K....G#', '#G....K.S.KG#'])('orders the keys of %s for the best goal', (row) => {
  expect(solveMaze(parseMaze(row)).cost).toBe(7);
});

it.each(['#S#G#', '#SG#K#', '#SKG#K#', '#SKK#G#'])('finds no route in %s', (row) => {
  expect(solveMaze(parseMaze(row))).toBeUndefined();
});

it('finds no route from or to a wall', () => {
  const maze = parseMaze('#S G#');
  expect(solveMaze(maze, { from: { x: 0, y: 0 } })).toBeUndefined();
  expect(solveMaze({ ...maze, goals: [{ x: 4, y: 0 }] })).toBeUndefined();
});

it('shows A* visiting fewer places than BFS on the way to the same cost', () => {
  const maze = generateMaze({ width: 15, height: 15, seed: 2, braid: 1 });
  const [bfs, astar] = ['bfs', 'astar'].map((algorithm) => {
    const search = searchMaze(maze, { algorithm });
    for (let visits = 0; ; visits++) {
      const { done, value } = search.next();
      if (done) return { visits, cost: value.cost };
    }
  });
  expect([bfs.cost, astar.cost]).toEqual([solveMaze(maze).cost, solveMaze(maze).cost]);
  expect(astar.visits).toBeLessThan(bfs.visits);
});

it('maps distances, with Infinity for what is shut off', () => {
  expect([...mazeDistances(parseMaze('S.G#.')).cells]).toEqual([0, 1, 2, Infinity, Infinity]);
});

it('counts dead ends and junctions, and rates the wrong turns', () => {
  const maze = parseMaze(`
    #####
    #S G#
    ## ##
    ## ##
    ## ##
    #####`);
  // log₂(1 + 2 steps) + log₂(1 + 3 places)
  expect(mazeStatistics(maze)).toEqual({
    deadEnds: 3,
    junctions: 1,
    solutionLength: 2,
    difficulty: 4,
  });
});

it('counts a crossroads as a junction', () => {
  expect(mazeStatistics(parseMaze('#S#\n...\n#G#'))).toMatchObject({ deadEnds: 4, junctions: 1 });
});

it('moves an end off a wall to the nearest floor', () => {
  const moved = moveEnds(parseMaze('##S..G#'), { start: { x: 6, y: 0 }, goal: { x: 0, y: 0 } });
  expect(moved).toMatchObject({ start: { x: 5, y: 0 }, goals: [{ x: 2, y: 0 }] });
});
