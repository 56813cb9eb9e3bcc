import { expect, it } from 'vitest';
import { sweepArguments } from '../../../tools/fuzz/index.js';
import * as core from './index.js';

const size = { width: 3, height: 2 };
const grid = core.createGrid(size, () => 0);
const data = { ...size, cells: new Uint8Array(6) };
const [from, to] = [
  { x: 0, y: 0 },
  { x: 2, y: 1 },
];
const yes = () => true;
const fill = { passable: yes, diagonal: true };
const walk = { passable: yes, canLeave: yes };
const path = { ...walk, diagonal: true, cutCorners: 'never', cost: () => 1 };
const format = { name: 'game', version: 1, maxLength: 99 };

const sweep = (api, calls) => sweepArguments({ api, calls, refusal: core.InputError });
/** Says that the x and y of the points at these positions may be such values. */
const coordinates = (positions, values) =>
  Object.fromEntries(
    positions.flatMap((at) => ['x', 'y'].map((axis) => [`${at}.${axis}`, values])),
  );
const ANY_NUMBER = ['NaN', 'Infinity', 'fraction', 'negative'];
const ANY_VALUE = [
  ...ANY_NUMBER,
  ...['null', 'text', 'boolean', 'bigint', 'symbol', 'function', 'object', 'array'],
];

it('refuses a wrong value in any argument of any function', () => {
  // The checks exist to be given wrong values, and the calls below go through them.
  const api = Object.fromEntries(
    Object.entries(core).filter(([name]) => !/^check|^parseJson$/.test(name)),
  );
  const faults = sweep(api, {
    bfs: [
      { args: [data, from, to, walk], accepts: { 2: ['array'] } },
      { args: [data, from, [to], walk] },
    ],
    contains: { args: [size, to], accepts: coordinates([1], ANY_NUMBER) },
    createAStar: { args: [data, path] },
    createGrid: { args: [size, yes] },
    createFlowField: {
      args: [data, [to], { ...path, maxCost: 9 }],
      accepts: { '2.maxCost': ['fraction', 'Infinity'] },
    },
    createPathfinder: [
      { args: [data, { ...path, prepare: true }] },
      { args: [data, { passable: yes, unitSize: 2 }] },
    ],
    smoothPath: { args: [data, { points: [from, to] }, path] },
    createRandom: { args: ['seed'], accepts: { 0: ['fraction', 'negative'] } },
    decodeLatin1: { args: [new Uint8Array(0)] },
    distanceMap: { args: [data, [from], path] },
    entries: { args: [data] },
    fieldOfView: {
      args: [data, from, { transparent: yes, radius: 2 }],
      accepts: { '2.radius': ['fraction', 'Infinity'] },
    },
    formatJson: { args: [format, {}] },
    restoreRandom: { args: [[1, 2, 3, 4]], accepts: { '0.0': ['negative'], '0.3': ['negative'] } },
    withCell: { args: [data, to, 1], accepts: { 2: ANY_VALUE } },
    findRegions: { args: [data, fill] },
    floodFill: { args: [data, from, fill] },
    gridFromCells: { args: [data] },
    gridFromRows: { args: [[[0], [0]]], accepts: { '0.1': ['text'], '0.1.0': ANY_VALUE } },
    indexOf: { args: [size, to], accepts: coordinates([1], ['negative']) },
    line: { args: [size, from, to] },
    mapGrid: { args: [data, yes] },
    neighbours: { args: [size, from, { diagonal: true }] },
    normaliseText: { args: ['a', { keepWidth: false, maxLength: 9, maxLines: 9 }] },
    pointAt: { args: [size, 1] },
    ray: [
      { args: [size, from, 'right'] },
      { args: [size, from, to], accepts: coordinates([2], ['negative']) },
    ],
    reachableCells: { args: [data, from, walk] },
    samePoint: { args: [from, to], accepts: coordinates([0, 1], ANY_NUMBER) },
    step: { args: [from, 'up'], accepts: coordinates([0], ['negative']) },
    stripMarkup: { args: ['a'] },
    toRows: { args: [data] },
  });
  const reader = { parseJson: { args: [core.formatJson(format, {}), format, yes] } };
  const { parseJson, GridGamesError: refusal } = core;
  expect([...faults, ...sweepArguments({ api: { parseJson }, calls: reader, refusal })]).toEqual(
    [],
  );
});

it('refuses a wrong value in any argument of any method', () => {
  const query = {
    args: [from, [to], { maxVisits: 99, avoid: [to] }],
    accepts: { '2.maxVisits': ['Infinity'] },
  };
  const faults = [
    sweep(grid, { get: { args: [to] } }),
    sweep(core.createRandom(1), {
      below: { args: [6] },
      between: { args: [1, 6], accepts: { 0: ['negative'] } },
      pick: { args: [[1]], accepts: { '0.0': ANY_VALUE } },
      weighted: { args: [[1], () => 1], accepts: { '0.0': ANY_VALUE } },
      state: { args: [] },
      shuffle: { args: [[]], accepts: { 0: ['text'] } },
    }),
    sweep(core.createFlowField(grid, to, path), {
      next: { args: [from] },
      costAt: { args: [from] },
    }),
    sweep(core.createPathfinder(grid, path), {
      find: query,
      approach: query,
      steps: { ...query, args: [from, [to], { maxVisits: 99, algorithm: 'bfs' }] },
      update: { args: [to, 0], accepts: { 1: ANY_VALUE } },
    }),
  ];
  expect(faults.flat()).toEqual([]);
});
