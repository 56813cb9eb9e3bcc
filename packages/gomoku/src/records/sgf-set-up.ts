/** SGF's set-up properties: `AB`, `AW`, `AE` and `PL`. */
import { checkLimit, type Point } from '@grid-games/grid-core';
import { lettersOf } from '../notation.js';
import { COLOURS, type Colour } from '../rule.js';
import type { SgfNode } from './sgf-node.js';
import { plain, readRectangle } from './sgf-values.js';

type Points = Record<Colour | 'empty', Point[]>;

const FIELDS = new Map<string, keyof Points>([
  ['AB', 'black'],
  ['AW', 'white'],
  ['AE', 'empty'],
]);
/** Four times the largest board. Without a bound, a few bytes of rectangles could cost seconds. */
const MAX_POINTS = 2000;
/** A set-up in mid-game costs a whole new position. This bounds those of a text, all games together. */
const MAX_LATE_SET_UPS = 5000;

/** Counts the set-ups of one text that come after the start of their game. */
export class SetUpBudget {
  #count = 0;

  spend(line: number): void {
    checkLimit('set-ups', ++this.#count, MAX_LATE_SET_UPS, line);
  }
}

export function hasSetUp({ properties }: SgfNode): boolean {
  return properties.has('AB') || properties.has('AW') || properties.has('AE');
}

/** What some nodes set up and clear between them. Clearing a point undoes what came before it. */
export function readSetUp(nodes: readonly SgfNode[]): Points {
  const black = new Map<string, Point>();
  const found = { black, white: new Map(black), empty: new Map(black) };
  for (const { field, point } of namedPoints(nodes)) {
    const key = lettersOf(point);
    for (const undone of field === 'empty' ? COLOURS : (['empty'] as const)) {
      found[undone].delete(key);
    }
    found[field].set(key, point);
  }
  const listOf = (field: keyof Points): Point[] => [...found[field].values()];
  return { black: listOf('black'), white: listOf('white'), empty: listOf('empty') };
}

export function playerToMove({ properties }: SgfNode): Colour | undefined {
  const value = plain(properties.get('PL')?.at(-1) ?? '');
  if (/^[b1]/.test(value)) return 'black';
  return /^[w2]/.test(value) ? 'white' : undefined;
}

/** Each point that is set up or cleared, in the order of the text. */
function namedPoints(nodes: readonly SgfNode[]): { field: keyof Points; point: Point }[] {
  const found: { field: keyof Points; point: Point }[] = [];
  for (const { line, properties } of nodes) {
    for (const [name, values] of properties) {
      const field = FIELDS.get(name);
      if (field === undefined) continue;
      for (const value of values.filter((letters) => plain(letters) !== '')) {
        for (const point of readRectangle(value, line)) found.push({ field, point });
        checkLimit('start', found.length, MAX_POINTS, line);
      }
    }
  }
  return found;
}
