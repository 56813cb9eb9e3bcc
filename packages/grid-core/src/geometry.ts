/** A cell's place on a board: zero-based, from the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Anything with a width and a height in cells: a grid, a maze, a game. */
export interface Size {
  readonly width: number;
  readonly height: number;
}
