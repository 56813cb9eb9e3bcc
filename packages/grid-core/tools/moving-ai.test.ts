import { FormatError, toRows } from '@grid-games/grid-core';
import { expect, it } from 'vitest';
import { parseMap, parseScenarios } from './moving-ai.js';

const MAP = 'type octile\nheight 2\nwidth 3\nmap\n.G@\nTSW\n';

it.each([MAP, `\uFEFF${MAP.replaceAll('\n', ' \r\n')}\r\n`])('reads a map (%#)', (text) => {
  expect(toRows(parseMap(text))).toEqual([
    [0, 0, 1],
    [1, 0, 1],
  ]);
});

it.each([
  ['no header', '...\n...'],
  ['a missing row', MAP.replace('height 2', 'height 99999999')],
  ['a short row', MAP.replace('TSW', 'TS')],
  ['an unknown tile', MAP.replace('TSW', 'T?W')],
])('refuses a map with %s', (_, text) => {
  expect(() => parseMap(text)).toThrow(FormatError);
});

it('reads scenarios, and names a line that is not one', () => {
  expect(parseScenarios('version 1\n0\tmaps/a b.map\t3\t2\t0\t0\t1\t1\t2.000\n')).toEqual([
    { line: 2, map: 'a b.map', from: { x: 0, y: 0 }, to: { x: 1, y: 1 }, cost: 2 },
  ]);
  expect(() => parseScenarios('version 1\n0 a.map 3 2 0 0 1')).toThrow('Line 2');
});
