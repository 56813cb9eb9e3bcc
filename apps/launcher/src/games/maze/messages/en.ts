export const en = {
  board: 'Maze. Move with the arrow keys.',
  help: {
    howToPlay: ['Walk from the dot to the flag.'],
    keys: [
      ['Arrows or WASD', 'Walk'],
      ['Space', 'Show the way'],
    ],
  } as const,
  size: 'Size',
  sizes: { easy: 'Easy', medium: 'Medium', hard: 'Hard', custom: 'Custom' },
  dimensions: (width: number, height: number) => `${width} × ${height}`,
  width: 'Width',
  height: 'Height',
  steps: 'Steps',
  route: 'Route',
  howToPlay: 'Reach the flag with the arrow keys, WASD or a swipe. Space shows the way.',
  won: (time: string, steps: number, best: number) =>
    `You are out in ${time}. Steps: ${steps}, against a best of ${best}.`,
};
