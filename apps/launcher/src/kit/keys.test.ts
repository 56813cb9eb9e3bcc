import { expect, it } from 'vitest';
import { directionOfKey, keyOf } from './keys.js';

it.each([
  ['QWERTY', 'W', 'KeyW', 'w', 'up'],
  ['Russian', 'ц', 'KeyW', 'w', 'up'],
  ['Russian', 'р', 'KeyH', 'h', undefined],
  ['Dvorak', 'h', 'KeyJ', 'h', undefined],
  ['Dvorak', 'e', 'KeyD', 'e', undefined],
  ['Colemak', 'r', 'KeyS', 'r', undefined],
  ['Colemak', 's', 'KeyD', 's', 'down'],
  ['an input method', 'Process', 'KeyF', 'f', undefined],
  ['any layout', 'ArrowLeft', 'Numpad4', 'arrowleft', 'left'],
])('gives a key of %s one meaning: %s', (_, key, code, name, direction) => {
  expect([keyOf({ key, code }), directionOfKey({ key, code })]).toEqual([name, direction]);
});
