import { expect, it } from 'vitest';
import { NumberList } from './numbers.js';

it('keeps every item of a list that grows off the heap', () => {
  const list = new NumberList();
  for (let item = 0; item < 600_000; item++) list.push(item);
  const items = list.finish();
  expect(items).toBeInstanceOf(Float64Array);
  expect([items.length, items.every((item, index) => item === index)]).toEqual([600_000, true]);
});
