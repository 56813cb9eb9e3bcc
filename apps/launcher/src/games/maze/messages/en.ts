import type { Direction } from '@grid-games/grid-core';
import type { Algorithm, MazeErrorCode } from '@grid-games/maze';
import type { Heading, ShapedErrorCode } from '@grid-games/maze/shapes';
import type { ErrorMessages, Help } from '../../../kit/index.js';

/** A place as it is counted aloud, from 1. */
export interface Spot {
  readonly column: number;
  readonly row: number;
}

/** Some key presses in one direction. */
export interface Leg {
  readonly direction: Direction;
  readonly count: number;
}

type ErrorCode =
  | Exclude<MazeErrorCode, 'unreached-cells'>
  | Extract<ShapedErrorCode, 'empty-mask' | 'band-out-of-reach' | 'work-limit'>
  | 'long-seed'
  | 'same-ends'
  | 'maze-too-large'
  | 'picture-too-large'
  | 'unreadable-picture'
  | 'no-outline'
  | 'blank-outline'
  | 'bad-name';

const figure = (count: number): string => count.toLocaleString('en');

const errors: ErrorMessages<ErrorCode> = {
  'long-seed': ({ limit = 0 }) => `Use at most ${limit} characters.`,
  'same-ends': () => 'The start and the exit must be apart.',
  'maze-too-large': ({ limit = 0 }) =>
    `That maze is too large to play here. The limit is ${figure(limit)} cells or tiles, and less for very tangled ones.`,
  'picture-too-large': ({ max = 0, limit = 0 }) =>
    `That picture is too large. The limit is ${figure(max)} pixels a side, and ${limit / 1e6} megapixels.`,
  'unreadable-picture': () =>
    'This browser cannot read that picture. It may be damaged, or far too large. Try a PNG or a JPEG.',
  'too-large': () => 'That is too large to be read as a maze.',
  'not-neighbours': () => 'The generator joined two cells that do not touch.',
  'solid-place': () => 'The start of that maze is inside a wall.',
  'no-room-for-keys': () => 'Too little of this maze can be reached to hide keys in it.',
  'no-maze-in-text': () =>
    'There is no maze in that text. Draw one with # for walls, with 0 and 1, or with +--+.',
  'unknown-character': ({ value }) => `“${String(value)}” is not a wall, a floor or a mark.`,
  'uneven-row': () => 'This row does not line up with the others.',
  'several-starts': () => 'This is a second start. A maze has only one S.',
  'damaged-code': () => 'That maze is damaged or cut short.',
  'unknown-version': () => 'Another version of Grid Games saved that maze.',
  'blank-picture': () => 'That picture is blank, or too faint to show any walls.',
  'not-a-drawing': () =>
    'That picture has too many shades to tell walls from floor. Use a drawing, or a flat and even photo of one.',
  'no-walls': () => 'That picture is no maze: nothing in it makes corridors.',
  'no-passages': () => 'That picture is no maze: its open parts do not join up into passages.',
  'no-ends': () => 'That maze shows neither a start nor an exit.',
  'no-start': () => 'That maze shows no start.',
  'no-goal': () => 'That maze shows no exit.',
  'unknown-wall': () => 'It cannot be told which character is the wall.',
  'misplaced-end': () => 'The start or the exit is not inside the maze.',
  'alike-samples': () => 'Those two spots have the same colour.',
  'empty-mask': () => 'That outline leaves no room for a maze. Use a dark shape on a light ground.',
  'band-out-of-reach': () =>
    'No maze of that difficulty was found with these choices. Try another difficulty, or no loops.',
  'work-limit': () => 'This generator is too slow in so thin an outline. Choose another.',
  'no-outline': () => 'Choose a picture first.',
  'blank-outline': () => 'That picture shows no shape. Use a dark shape on a light ground.',
  'bad-name': ({ limit = 0 }) => `Type from 1 to ${limit} letters.`,
};

const help: Help = {
  howToPlay: [
    'Walk from the ring to the flag. Use the keys, swipe, drag the player, or click or tap a place that it can see. Settings chooses between single steps and running to the next junction.',
    'In Keys, the exit stays locked until you have every key. In Fog, you see only what is in sight, and what you have seen before.',
    'Drop or paste a picture of a maze, or one typed as text, to play it. In a round or slanting drawing you glide until a wall stops you.',
    'A hint, the route, a search, the heat map and undo all count as help, and a game with help sets no record.',
  ],
  keys: [
    ['Arrows or WASD', 'Walk, and hold to keep going'],
    ['Shift+arrow', 'One step only'],
    ['Q, E, Z, C', 'Walk along a slanting passage'],
    ['H', 'Hint'],
    ['Space', 'Show or hide the route'],
    ['Enter', 'Have a screen reader say where you are'],
    ['+ and -', 'Zoom'],
    ['M', 'The whole maze, and back'],
    ['Arrows, Enter', 'Point at a wall and the floor, to correct a picture'],
    ['Space, →, Esc', 'Pause, step and leave a generator or a search'],
  ],
};

const generators: Record<Algorithm, string> = {
  backtracker: 'Backtracker',
  prim: 'Prim',
  kruskal: 'Kruskal',
  eller: 'Eller',
  wilson: 'Wilson',
  'aldous-broder': 'Aldous–Broder',
  'hunt-and-kill': 'Hunt and kill',
  'growing-tree': 'Growing tree',
  'recursive-division': 'Recursive division',
  sidewinder: 'Sidewinder',
};

const generatorHints: Record<Algorithm, string> = {
  backtracker: 'Digs on until it is stuck, then backs up: long, winding corridors.',
  prim: 'Grows outward from one cell: many short dead ends.',
  kruskal: 'Joins scattered pieces at random: short branches everywhere.',
  eller: 'Builds one row at a time, and never looks back.',
  wilson: 'Adds random walks with their loops erased: every maze is as likely.',
  'aldous-broder': 'Wanders until it has been everywhere: every maze is as likely.',
  'hunt-and-kill': 'Digs until it is stuck, then hunts for fresh ground: few dead ends.',
  'growing-tree': 'Mixes digging on with branching out.',
  'recursive-division': 'Splits rooms with long, straight walls.',
  sidewinder: 'Carves runs along each row, with one way up from each.',
};

export const en = {
  help,
  errors,
  /** Whole sentences, one after another. */
  sentences: (sentences: readonly string[]) => sentences.join(' '),
  list: (names: readonly string[]) => names.join(', '),

  size: 'Size',
  dimensions: (width: number, height: number) => `${width} × ${height}`,
  width: 'Width',
  height: 'Height',
  loops: 'Loops',
  loopChoices: { none: 'One way only', some: 'With loops' },
  ends: 'Start and exit',
  endChoices: { corners: 'In the corners', farthest: 'Farthest apart' },
  mode: 'Mode',
  modeHints: {
    classic: 'Find the way to the flag.',
    keys: 'The exit stays locked until you have every key.',
    fog: 'Only what is in sight or remembered shows.',
  },
  generator: 'Generator',
  generators,
  generatorHints,
  seed: 'Seed',
  seedHint:
    'Leave it empty for a new maze each time. A typed seed always gives the same maze, and sets no record.',
  openedMaze: 'From a file',
  openedMazes: 'Opened mazes',

  board: 'Maze. Move with the arrow keys. Enter says where you are.',
  wholeMaze: 'Show the whole maze',
  steps: 'Steps',
  keysFound: 'Keys',
  showRoute: 'Show the route',
  hideRoute: 'Hide',
  howToWalk: {
    mouse: 'Reach the flag: use the arrow keys, or drag or click.',
    touch: 'Reach the flag: swipe, or drag the player along.',
  },
  howToGlide: {
    mouse: 'Drag the player to the flag, or glide by the arrow keys.',
    touch: 'Drag the player to the flag, or glide by swipes.',
  },
  instructions: {
    keys: 'Collect every key to unlock the exit.',
    fog: 'The flag is somewhere in the fog. Go and find it.',
  },
  openWays: (ways: readonly Heading[]) => `Open: ${ways.join(', ') || 'no way'}.`,
  spot: ({ column, row }: Spot) => `Column ${column}, row ${row}.`,
  wall: 'Wall.',
  exitAt: ({ column, row }: Spot) => `The exit is at column ${column}, row ${row}.`,
  keyAt: ({ column, row }: Spot) => `A key is at column ${column}, row ${row}.`,
  outOfSight: 'A wall is in the way. Choose a place that the player can see.',
  keyFound: (left: number) => `You found a key. ${left} to go.`,
  lastKeyFound: 'You have every key, and the exit is open.',
  locked: (left: number) => `The exit is locked. Keys still to find: ${left}.`,
  next: (legs: readonly Leg[]) =>
    `Next: ${legs.map(({ direction, count }) => `${count} ${direction}`).join(', ')}.`,
  working: 'Working it out…',
  noRoute: 'This maze has no way from the start to the exit.',
  out: 'You made it',
  perfectWalk: (steps: number) => `You took the shortest way, in ${figure(steps)} steps.`,
  longerWalk: (steps: number, best: number, turns: number): string =>
    `You took ${figure(steps)} steps where ${figure(best)} would do${turns === 0 ? '' : `, with ${figure(turns)} wrong ${turns === 1 ? 'turn' : 'turns'} marked ×`}.`,
  whereTimeWent: 'Where the time went',
  timeParts: { route: 'On the way out', wrong: 'In wrong turns', paused: 'Standing still' },
  longestPause: (time: string, at: Spot) =>
    `The longest pause was ${time}, at column ${at.column}, row ${at.row}.`,
  watchGenerator: 'A generator at work',
  carve: 'Carve',
  watchSearch: 'A search of this maze',
  searches: { bfs: 'Breadth-first', astar: 'A*' },
  searchIgnoresKeys: 'It passes over the keys, as if the exit were open.',
  searchHints: {
    bfs: 'Breadth-first search spreads evenly from the start until it meets the exit.',
    astar: 'A* tries first the places that look nearest to the exit.',
  },
  race: 'Race the two',
  raceHint: 'Blue is breadth-first search, red is A*, and purple is where both have looked.',
  placesLookedAt: (search: string) => `Places that ${search} has looked at`,
  searching: {
    bfs: (steps: number) =>
      `Breadth-first looks at every place ${steps} steps from the start, before any that is farther.`,
    astar: (steps: number) =>
      `A* looks ${steps} steps out, where those plus the straight way to the exit are fewest.`,
  },
  searchDone: (search: string) => `${search} has finished.`,
  carving: {
    visit: 'It wanders at random, and digs nothing on this step.',
    clear: 'It clears every wall, to begin with one room.',
    split: 'It builds a wall across a room, and leaves one door in it.',
    hunt: 'It scans the rows for a cell that it has not reached.',
  },
  /** For a passage that goes on from the last, and where it differs, for one that starts elsewhere. */
  joins: {
    backtracker: [
      'It digs on, into a cell that it has not seen.',
      'It was stuck, so it backed up to the last cell with fresh ground beside it.',
    ],
    prim: ['It adds a cell from the edge of the maze so far.'],
    kruskal: ['It opens a wall between two pieces that were not yet joined.'],
    eller: ['It joins cells that were apart, along the row or down to the next.'],
    wilson: [
      'It digs along its walk, with the loops left out.',
      'Its walk has met the maze, so it digs from where the walk began.',
    ],
    'aldous-broder': ['It has wandered into a new cell, so it digs the way in.'],
    'hunt-and-kill': [
      'It digs on, into a cell that it has not seen.',
      'It was stuck, so it hunted for fresh ground beside the maze.',
    ],
    'growing-tree': ['It digs on from its newest cell.', 'It branches out from an earlier cell.'],
    'recursive-division': ['It opens a door.'],
    sidewinder: ['It lengthens a run along the row, or opens the run’s one way up.'],
  },
  carved: (generator: string, steps: number) => `${generator} took ${figure(steps)} steps.`,
  found: (search: string, visited: number, steps: number) =>
    `${search} looked at ${figure(visited)} places, and found the exit ${figure(steps)} steps away.`,
  foundNone: (search: string, visited: number) =>
    `${search} looked at ${figure(visited)} places, and found no way to the exit.`,
  playIt: 'Play it',
  heatMap: 'Heat map of distances',
  atExit: 'At the exit',
  stepsAway: (steps: number) => `${figure(steps)} steps away`,
  heatHere: (steps: number) => `Lighter is nearer to the exit. Steps from here: ${figure(steps)}.`,
  watchHint: 'A search or the heat map counts as help.',
  thisMaze: 'This maze',
  figures: {
    deadEnds: 'Dead ends',
    junctions: 'Junctions',
    solutionLength: 'Best route',
    difficulty: 'Difficulty',
  },
  aboutFigures: {
    deadEnds: 'Places with one way in and no way on.',
    junctions: 'Places where three or more ways meet.',
    solutionLength: 'The steps of the shortest way out.',
    difficulty: 'It goes by the decisions on the route, and by how far each wrong way leads.',
  },
  madeFrom: (size: string, generator: string, seed: string) =>
    `${size}, by ${generator}, from the seed ${seed}`,
  openHint:
    'A picture of a maze, or one typed as text. You can also drop or paste it on the page. Nothing is uploaded.',
  samples: { easy: 'Easy sample', hard: 'Hard sample' },
  typed: 'Or type a maze: # wall, S start, G exit, K key',
  reading: 'Reading the maze…',
  whichWall: 'Which of these is the wall?',
  space: 'Space',
  correcting: {
    doubtful: 'Pink was taken for wall. If that is wrong, tap a wall, then the floor.',
    corrected: 'Read again. If it is still wrong, tap another wall.',
    wall: 'To try again, tap a wall, then the floor.',
    floor: 'Now tap the floor of a corridor.',
    hint: 'Pinch or press + to zoom in. The arrow keys move a cursor, Shift makes it leap, and Enter picks.',
    pickAgain: 'Other wall',
    showWalls: 'Walls',
  },
  floor: 'Floor.',
  pixel: ({ column, row }: Spot) => `${column} pixels across, ${row} down.`,
  guessedEnds:
    'The picture does not show both a start and an exit, so they were put far apart. You can move them.',
  moveEnds: 'Move ends',
  moveStart: 'Move start',
  moveExit: 'Move exit',
  placing: {
    start: 'Click or tap the new start, or use the arrow keys and Enter.',
    goal: 'Click or tap the new exit, or use the arrow keys and Enter.',
  },
  withSolution: 'With the solution',
  formats: { text: 'Text', svg: 'SVG', png: 'PNG' },
  print: 'Print',

  pace: 'A key or a swipe',
  paces: { step: 'Takes one step', run: 'Runs to a junction' },
  look: 'Player',
  looks: { dot: 'Dot', arrow: 'Arrow', mouse: 'Mouse', ladybird: 'Ladybird' },
  trail: 'Trail',
  trails: { line: 'Line', dots: 'Dots', none: 'None' },
  themes: { garden: 'Garden', blueprint: 'Blueprint', contrast: 'High contrast' },
  overview: 'Overview of a large maze',

  book: 'Book',

  shaped: {
    shape: 'Shape',
    outline: 'Outline',
    outlines: {
      none: 'The shape’s own',
      circle: 'Disc',
      ring: 'Ring',
      triangle: 'Triangle',
      diamond: 'Diamond',
      hexagon: 'Hexagon',
      star: 'Star',
      heart: 'Heart',
      name: 'A name…',
      picture: 'A picture…',
    },
    ownOutline: 'Your own outline',
    name: 'Name',
    nameHint: (letters: number) => `The maze fills up to ${letters} letters. Capitals work best.`,
    picture: 'Silhouette',
    pictureHint: 'Any dark shape on a light or clear ground. Separate parts are joined by bridges.',
    band: 'Difficulty',
    nameBandHint:
      'Letters need room, so a name of four or more may come out harder. Prim makes it easier.',
    board:
      'Maze. Move with the arrow keys, and with Q, E, Z and C for the slanting ways. Enter says where the exit lies.',
    diagonals: 'Q, E, Z and C take the slanting ways.',
    bridges: 'Passages cross over and under.',
    next: (ways: readonly Heading[]) => `Next: ${ways.join(', ')}.`,
    exitLies: (way: Heading, cells: number) => `The exit is ${way}, about ${cells} cells away.`,
    keyLies: (way: Heading, cells: number) => `A key is ${way}, about ${cells} cells away.`,
    watchHint: 'Both show this maze, so they count as help.',
  },
};
