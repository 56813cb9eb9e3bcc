import { expect, it } from 'vitest';
import { normaliseText } from './index.js';

it('evens out marks, line ends and widths', () => {
  expect(normaliseText('\uFEFFｈ８，\u3000i9\r\na\rb\n')).toBe('h8, i9\na\nb\n');
});

it('can leave prose as it was typed', () => {
  expect(normaliseText('\uFEFF好，棋！\r\n', { keepWidth: true })).toBe('好，棋！\n');
});
