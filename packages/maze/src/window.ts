import type { Point, Size } from '@grid-games/grid-core';

/** A part of a maze. A search that stays near a place runs on one, whatever the maze's size. */
interface Window extends Size {
  readonly left: number;
  readonly top: number;
}

/** The places that are at most so many columns and rows from one. */
export function windowAround(maze: Size, { x, y }: Point, radius: number): Window {
  const left = Math.max(x - radius, 0);
  const top = Math.max(y - radius, 0);
  const width = Math.min(x + radius + 1, maze.width) - left;
  const height = Math.min(y + radius + 1, maze.height) - top;
  return { left, top, width, height };
}
