/** The rules as a rule book words them, with no thought for speed. */
import { stoneAt } from '../index.js';

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];
const NEAR = [-4, -3, -2, -1, 1, 2, 3, 4];

/** Rows of `'black'`, `'white'` and `'empty'`. */
export function rowsOf(game) {
  return Array.from({ length: game.size }, (_, y) =>
    Array.from({ length: game.size }, (_, x) => stoneAt(game, { x, y }) ?? 'empty'),
  );
}

function withStone(rows, { x, y }, colour) {
  return rows.with(y, rows[y].with(x, colour));
}

function along({ x, y }, [right, down], steps) {
  return { x: x + right * steps, y: y + down * steps };
}

function read(rows, { x, y }) {
  return x < 0 || y < 0 ? undefined : rows[y]?.[x];
}

/** The unbroken row through a stone. */
function rowThrough(rows, at, direction) {
  const row = [at];
  const colour = read(rows, at);
  for (const way of [-1, 1]) {
    for (let next = along(at, direction, way); read(rows, next) === colour;) {
      if (way < 0) row.unshift(next);
      else row.push(next);
      next = along(next, direction, way);
    }
  }
  return row;
}

function lengthsAfter(rows, at, colour) {
  const after = withStone(rows, at, colour);
  return DIRECTIONS.map((direction) => rowThrough(after, at, direction).length);
}

export function slowWins(rows, at, rule, colour) {
  const mustBeExact = rule === 'standard' || (rule === 'renju' && colour === 'black');
  return lengthsAfter(rows, at, colour).some((length) =>
    mustBeExact ? length === 5 : length >= 5,
  );
}

function emptyNear(rows, at, direction) {
  const near = NEAR.map((steps) => along(at, direction, steps));
  return near.filter((point) => read(rows, point) === 'empty');
}

/** For each way to make five through `at` with one more stone, the four stones that it uses. */
function fours(rows, at, direction) {
  return emptyNear(rows, at, direction).flatMap((gap) => {
    const row = rowThrough(withStone(rows, gap, 'black'), at, direction);
    const stones = row.filter((point) => read(rows, point) === 'black');
    return row.length === 5 && stones.length === 4 ? [JSON.stringify(stones)] : [];
  });
}

/** A straight four is four stones that can be made five in two ways. */
function hasStraightFour(rows, at, direction) {
  const found = fours(rows, at, direction);
  return new Set(found).size < found.length;
}

function isThree(rows, at, direction, isAllowed) {
  return (
    fours(rows, at, direction).length === 0 &&
    emptyNear(rows, at, direction).some(
      (gap) =>
        hasStraightFour(withStone(rows, gap, 'black'), at, direction) && isAllowed(rows, gap),
    )
  );
}

function leavesFourStanding(rows, at) {
  return !slowWins(rows, at, 'renju', 'black') && slowFoul(rows, at) === undefined;
}

/** With `isAllowed` always true, this is the naive rule that takes false threes for real ones. */
export function slowFoul(rows, at, isAllowed = leavesFourStanding) {
  const lengths = lengthsAfter(rows, at, 'black');
  if (lengths.includes(5)) return undefined;
  if (lengths.some((length) => length > 5)) return 'overline';
  const after = withStone(rows, at, 'black');
  const allFours = DIRECTIONS.flatMap((direction) => fours(after, at, direction));
  if (new Set(allFours).size > 1) return 'double-four';
  const apparent = DIRECTIONS.filter((direction) => isThree(after, at, direction, () => true));
  if (apparent.length < 2) return undefined;
  const threes = apparent.filter((direction) => isThree(after, at, direction, isAllowed));
  return threes.length > 1 ? 'double-three' : undefined;
}
