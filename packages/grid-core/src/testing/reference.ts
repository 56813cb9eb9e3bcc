/** Slow, obvious searches, and the random boards on which the fast ones are held to them. */
import {
  createGrid,
  directions,
  entries,
  gridFromCells,
  gridFromRows,
  neighbours,
  samePoint,
} from '../index.js';

// `grid.get` checks its point, which would take most of these searches' time.
const cellAt = ({ width, cells }, { x, y }) => cells[y * width + x];
const open = (grid, point, { passable }) => passable(cellAt(grid, point));

function sideIsOpen(grid, from, to, { canLeave }) {
  if (!canLeave) return true;
  const vertical = to.y < from.y ? 'up' : 'down';
  return canLeave(
    cellAt(grid, from),
    to.x === from.x ? vertical : to.x < from.x ? 'left' : 'right',
  );
}

/** What one step costs, or `Infinity` if the rules forbid it. */
function stepCost(grid, from, to, options) {
  const { diagonal = false, cutCorners = 'never', cost = () => 1 } = options;
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  if (Math.max(across, down) !== 1 || !open(grid, to, options)) return Infinity;
  if (across + down === 1)
    return sideIsOpen(grid, from, to, options) ? cost(cellAt(grid, to)) : Infinity;
  if (!diagonal) return Infinity;
  const waysRound = [
    { x: from.x, y: to.y },
    { x: to.x, y: from.y },
  ].filter(
    (corner) =>
      (cutCorners === 'always' || open(grid, corner, options)) &&
      sideIsOpen(grid, from, corner, options) &&
      sideIsOpen(grid, corner, to, options),
  );
  const allowed = waysRound.length >= (cutCorners === 'never' ? 2 : 1);
  return allowed ? cost(cellAt(grid, to)) * Math.SQRT2 : Infinity;
}

/** The cost of each cell from the nearest source, by improving costs until none can be. */
export function slowDistances(grid, sources, options) {
  const { width, height } = grid;
  const cells = new Array(width * height).fill(Infinity);
  const improved = sources.filter((source) => open(grid, source, options));
  for (const { x, y } of improved) cells[y * width + x] = 0;
  for (const from of improved) {
    for (const to of neighbours(grid, from, { diagonal: options.diagonal })) {
      const cost = cells[from.y * width + from.x] + stepCost(grid, from, to, options);
      if (!(cost < cells[to.y * width + to.x] - 1e-9)) continue;
      cells[to.y * width + to.x] = cost;
      improved.push(to);
    }
  }
  return gridFromCells({ width, height, cells });
}

/** What a walk through some points costs, or `Infinity` if the rules forbid a step. */
export function walkCost(grid, points, options) {
  return points
    .slice(1)
    .reduce((sum, to, index) => sum + stepCost(grid, points[index], to, options), 0);
}

export const nearlyEqual = (first, second) => first === second || Math.abs(first - second) < 1e-8;

/** Why a search's answer is wrong, or `undefined` if it is right. */
export function faultIn(path, { grid, from, goals, options, distances }) {
  const known = distances ?? slowDistances(grid, [from], options);
  const best = Math.min(...goals.map((goal) => known.get(goal)));
  if (!path) return best === Infinity ? undefined : `missed a path of cost ${best}`;
  if (!nearlyEqual(path.cost, best)) return `costs ${path.cost}, but the best is ${best}`;
  if (!samePoint(path.points[0], from)) return 'starts elsewhere';
  if (!goals.some((goal) => samePoint(goal, path.points.at(-1)))) return 'ends at no goal';
  if (!nearlyEqual(walkCost(grid, path.points, options), best)) return 'misstates its cost';
  return undefined;
}

export const MOVEMENTS = [
  { diagonal: false },
  { diagonal: true, cutCorners: 'never' },
  { diagonal: true, cutCorners: 'past-one-wall' },
  { diagonal: true, cutCorners: 'always' },
];

const passable = (cell) => !cell.wall;
const canLeave = (cell, direction) => cell.shut !== direction;
const cost = (cell) => cell.cost;

/** The ways to read the cells of {@link randomCell}. */
export const GROUNDS = {
  plain: { passable },
  'evenly dear': { passable, cost: () => 2.5 },
  costly: { passable, cost },
  'one-way': { passable, canLeave },
  'costly one-way': { passable, canLeave, cost },
};

/** Every way of moving over every kind of ground, each with a name. */
export const RULES = Object.entries(GROUNDS).flatMap(([name, ground]) =>
  MOVEMENTS.map((movement) => [
    `${name} ground, ${movement.diagonal ? `cutting corners ${movement.cutCorners}` : 'four ways'}`,
    { ...ground, ...movement },
  ]),
);

export function randomCell(random, density) {
  return {
    wall: random.fraction() < density,
    cost: [0.25, 1, 1, 1, 3][random.below(5)],
    shut: directions[random.below(10)],
  };
}

/**
 * Half of the boards are scattered with walls, and half are mazes with some loops. Some are long and
 * thin, so that their rows or columns fill more than one 32-bit word.
 */
export function randomGrid(random, maxSide = 14) {
  const isThin = random.below(3) === 0;
  const sides = isThin
    ? [[31, 32, 33, 64, 67][random.below(5)], 2 + random.below(3)]
    : [1 + random.below(maxSide), 1 + random.below(maxSide)];
  const [width, height] = random.shuffle(sides);
  const size = { width, height };
  const density = random.fraction() * (isThin ? 0.15 : 0.45);
  const isMaze = random.below(2) === 0;
  return createGrid(size, ({ x, y }) =>
    randomCell(random, isMaze ? [0, density, 1][(x % 2) + (y % 2)] : density),
  );
}

export function randomPoint(random, { width, height }) {
  return { x: random.below(width), y: random.below(height) };
}

/** Mostly one point, sometimes a few, and now and then a crowd. */
export function randomPoints(random, size) {
  return Array.from({ length: [1, 1, 1, 2, 4, 20][random.below(6)] }, () =>
    randomPoint(random, size),
  );
}

/** Runs a stepped search to its end. */
export function finish(steps) {
  const visited = [];
  for (;;) {
    const { done, value } = steps.next();
    if (done) return { visited, path: value };
    visited.push(value);
  }
}

/** A board from a picture, where `#` is a wall, `S` the start and each `G` a goal. */
export function drawn(picture) {
  const grid = gridFromRows(
    picture
      .trim()
      .split('\n')
      .map((row) => row.trim().split(' ')),
  );
  const marked = (mark) => [...entries(grid)].filter(([, cell]) => cell === mark).map(([at]) => at);
  return { grid, from: marked('S')[0], goals: marked('G'), passable: (cell) => cell !== '#' };
}

export { thrownBy } from '../../../../tools/fuzz/thrown.js';
