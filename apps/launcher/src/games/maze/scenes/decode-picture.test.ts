import { expect, it } from 'vitest';
import { MAX_FILE_BYTES, MAX_TEXT_BYTES } from '../model/limits.js';
import { pictureIn } from './decode-picture.js';

/** No more of a PNG than its size. */
function pngHead(width, height) {
  const head = Buffer.from(`89504e470d0a1a0a0000000d49484452${'0'.repeat(16)}`, 'hex');
  head.writeUInt32BE(width, 16);
  head.writeUInt32BE(height, 20);
  return head;
}

it('tells pictures from text by their content', async () => {
  expect(await pictureIn(new Blob([pngHead(5000, 5000)], { type: 'text/plain' }))).toBeDefined();
  expect((await pictureIn('<?xml version="1.0"?><svg >')).type).toBe('image/svg+xml');
  expect(await pictureIn(new Blob(['#S G#']))).toBeUndefined();
});

it.each([
  [8193, 1],
  [5001, 5000],
  [2 ** 32 - 1, 2 ** 32 - 1],
])('refuses a PNG of %i × %i on its header alone', async (width, height) => {
  const refusal = { code: 'picture-too-large' };
  await expect(pictureIn(new Blob([pngHead(width, height)]))).rejects.toMatchObject(refusal);
});

it.each([
  ['picture', pngHead(1, 1), MAX_FILE_BYTES],
  ['drawing', '<svg >', MAX_TEXT_BYTES],
  ['text', '#####', MAX_TEXT_BYTES],
])('refuses a %s of too many bytes', async (_, head, limit) => {
  const refusal = { code: 'file-too-large', details: { limit } };
  await expect(pictureIn(new Blob([head, new Uint8Array(limit)]))).rejects.toMatchObject(refusal);
});
