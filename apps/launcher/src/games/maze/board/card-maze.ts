/**
 * Home's maze, as `generateMaze` carves it and `formatSvg` draws it. It is kept drawn, since the
 * generators would weigh on home. The test beside it holds it to their output.
 */
export const cardMaze = {
  options: { width: 9, height: 9, seed: 'home' },
  walls:
    'M9 0V9H0M0 0h9M5 1h2M4 2h1M6 2h1M4 3h2M7 3h1M1 4h1M3 4h1M6 4h1M8 4h1M4 5h2M1 6h1M3 6h1' +
    'M2 7h1M4 7h1M6 7h2M3 8h1M5 8h1M7 8h1M0 0v9M1 0v3M1 4v1M1 6v3M2 1v5M2 7v1M3 1v6M4 0v2M4 3v1' +
    'M4 7v1M5 2v1M5 4v3M5 8v1M6 1v1M6 3v1M6 5v2M7 2v4M7 7v1M8 0v2M8 4v3',
  /** The first part of the way out, and where that ends. */
  trail: 'v1v1v1h1v-1v-1v-1h1v1v1v1v1v1v1h-1v1',
  player: { x: 1, y: 7 },
};
