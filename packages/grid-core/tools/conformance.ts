import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createPathfinder, createRandom, type Pathfinder, type Point } from '@grid-games/grid-core';
import type { Case, Suite } from '../../../tools/conformance/suite.js';
import { parseMap, parseScenarios, passable, type Scenario, type WallMap } from './moving-ai.js';

const SAMPLE_PER_FILE = 200;
const TOLERANCE = 0.001;

interface Board {
  readonly map: WallMap;
  readonly pathfinder: Pathfinder<number>;
}

/** Walks a path on the map itself, so that a right cost cannot hide a wrong route. */
function walk(map: WallMap, points: readonly Point[]): number {
  let length = 0;
  for (const [index, to] of points.entries()) {
    const from = points[index - 1] ?? to;
    const step = Math.hypot(to.x - from.x, to.y - from.y);
    const touched = [to, { x: from.x, y: to.y }, { x: to.x, y: from.y }];
    if (step >= 2 || !touched.every((point) => passable(map.get(point)))) {
      assert.fail(`The step to (${to.x}, ${to.y}) is not allowed.`);
    }
    length += step;
  }
  return length;
}

function checkScenario({ map, pathfinder }: Board, { from, to, cost }: Scenario): void {
  const path = pathfinder.find(from, to);
  assert(path, `Found no path, but one costs ${cost}.`);
  assert.deepEqual([path.points[0], path.points.at(-1)], [from, to]);
  for (const found of [path.cost, walk(map, path.points)]) {
    assert(Math.abs(found - cost) <= TOLERANCE, `The path costs ${found}, not ${cost}.`);
  }
}

function* casesOf(folder: string, file: string, all: boolean): Iterable<Case> {
  const path = join(folder, file);
  const scenarios = parseScenarios(readFileSync(path, 'utf8'));
  if (scenarios.length === 0)
    yield { name: file, check: () => assert.fail('It holds no scenario.') };
  const chosen = all ? scenarios : createRandom(file).shuffle(scenarios).slice(0, SAMPLE_PER_FILE);
  const boards = new Map<string, Board>();
  const load = (name: string): Board => {
    const named = join(dirname(path), name);
    const map = parseMap(
      readFileSync(existsSync(named) ? named : path.replace(/\.scen$/, ''), 'utf8'),
    );
    const board = { map, pathfinder: createPathfinder(map, { passable, diagonal: true }) };
    boards.set(name, board);
    return board;
  };
  for (const scenario of chosen) {
    yield {
      name: `${file}:${scenario.line}`,
      check: () => checkScenario(boards.get(scenario.map) ?? load(scenario.map), scenario),
    };
  }
}

export const suites: Suite[] = [
  {
    name: 'grid-core: Moving AI scenarios',
    data: 'grid/movingai',
    *cases(folder, { all }) {
      const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
      for (const file of files.filter((name) => name.endsWith('.scen')).sort()) {
        yield* casesOf(folder, file, all);
      }
    },
  },
];
