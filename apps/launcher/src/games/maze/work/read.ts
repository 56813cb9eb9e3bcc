/** Turns what the player opened into a maze. This runs in the worker. */
import { GridGamesError } from '@grid-games/grid-core';
import { encodeMaze, mazeFromImage, parseMaze, type Maze } from '@grid-games/maze';
import { decodeText } from '../../../platform/decode-text.js';
import { checkPlayable, MAX_CODE_LENGTH, mazeTooLarge } from '../limits.js';
import { hasDarkPaper } from './paper.js';

const MISSING_ENDS = ['no-ends', 'no-start', 'no-goal'];

export interface Reading {
  readonly maze: Maze;
  readonly code: string;
  /** The picture did not show both ends. */
  readonly guessedEnds?: boolean;
  readonly darkPaper?: boolean;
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

export function readPicture(bitmap: ImageBitmap): Reading {
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('A worker has no canvas.');
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const picture = context.getImageData(0, 0, width, height);
  const read = (maze: Maze): Reading => ({
    ...readingOf(maze),
    darkPaper: hasDarkPaper(picture, maze),
  });
  try {
    return read(mazeFromImage(picture));
  } catch (error) {
    if (!(error instanceof GridGamesError && MISSING_ENDS.includes(String(error.code))))
      throw error;
    return { ...read(mazeFromImage(picture, { missingEnds: 'farthest' })), guessedEnds: true };
  }
}
