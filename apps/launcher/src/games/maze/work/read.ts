/** Turns what the player opened into a maze. This runs in the worker. */
import { GridGamesError } from '@grid-games/grid-core';
import { encodeMaze, mazeFromImage, parseMaze, type Maze } from '@grid-games/maze';
import { decodeText } from '../../../host/decode-text.js';
import { checkPlayable, MAX_CODE_LENGTH, mazeTooLarge } from '../limits.js';

const MISSING_ENDS = ['no-ends', 'no-start', 'no-goal'];
const MIDDLE_GREY = 128;

export interface Reading {
  readonly maze: Maze;
  readonly code: string;
  /** The picture did not show both ends. */
  readonly guessedEnds?: boolean;
  /** What is transparent in the picture has to be shown dark, since the ink is light. */
  readonly lightInk?: boolean;
}

function readingOf(maze: Maze): Reading {
  checkPlayable(maze);
  const code = encodeMaze(maze);
  if (code.length > MAX_CODE_LENGTH) throw mazeTooLarge();
  return { maze, code };
}

export async function readText(source: Blob | string): Promise<Reading> {
  if (typeof source === 'string') return readingOf(parseMaze(source));
  return readingOf(parseMaze(decodeText(new Uint8Array(await source.arrayBuffer()))));
}

function hasLightInk({ data }: ImageData): boolean {
  let lead = 0;
  for (let red = 0; red < data.length; red += 4)
    lead += ((data[red + 1] ?? 0) - MIDDLE_GREY) * (data[red + 3] ?? 0);
  return lead > 0;
}

export function readPicture(bitmap: ImageBitmap): Reading {
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('A worker has no canvas.');
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const picture = context.getImageData(0, 0, width, height);
  const lightInk = hasLightInk(picture);
  try {
    return { ...readingOf(mazeFromImage(picture)), lightInk };
  } catch (error) {
    if (!(error instanceof GridGamesError && MISSING_ENDS.includes(String(error.code))))
      throw error;
    const maze = mazeFromImage(picture, { missingEnds: 'farthest' });
    return { ...readingOf(maze), lightInk, guessedEnds: true };
  }
}
