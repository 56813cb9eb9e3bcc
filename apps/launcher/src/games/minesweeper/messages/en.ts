import type { Cell, MinesweeperErrorCode, Pattern, ReplayErrorCode } from '@grid-games/minesweeper';
import type { ErrorMessages, Help } from '../../../kit/index.js';

/** A cell as the player counts it on screen, from 1. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

const mines = (count: number): string => (count === 1 ? '1 mine' : `${count} mines`);
const moreMines = (count: number): string => (count === 1 ? '1 more mine' : `${count} more mines`);
const place = ({ row, column }: Place): string => `row ${row}, column ${column}`;

export type PatternName = Pattern['name'];

/** A pattern's name within a sentence. */
const pattern = (name: PatternName): string =>
  name === 'mine-count' ? 'the mine count' : `a ${name}`;
const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
const tickedCell = (name: PatternName | undefined): string =>
  name ? `${capital(pattern(name))} proved the ticked cell safe.` : 'The ticked cell was safe.';
const times = (count: number): string => (count === 1 ? 'once' : `${count} times`);

const CELLS = {
  covered: 'Covered',
  flag: 'Flag',
  question: 'Question mark',
  mine: 'Mine',
  exploded: 'Exploded mine',
  'wrong-flag': 'Wrong flag',
};
const cell = (shows: Cell): string =>
  typeof shows === 'number' ? String(shows || 'Empty') : CELLS[shows];

type PageErrorCode = 'bad-layout' | 'unplayable-size' | 'wrong-length';

const errors: ErrorMessages<MinesweeperErrorCode | ReplayErrorCode | PageErrorCode> = {
  'bad-layout': () => 'The mines do not fit this board.',
  'unplayable-size': ({ min = 0, max = 0 }) =>
    `A board here has from ${min} to ${max} cells a side.`,
  'wrong-length': ({ value, limit = 0 }) =>
    `The file should have ${limit} bytes, and has ${Number(value)}.`,
  'not-a-replay': () => 'This is not an AVF, EVF, RMV or MVF replay.',
  'unknown-version': ({ value, limit = 0 }) =>
    `This replay is of version ${Number(value)}. Versions up to ${limit} can be read.`,
  'wrong-result': () => 'The replay’s clicks do not give the result that it claims.',
  'repeated-mine': () => 'The same mine is listed twice.',
  'mines-not-laid': () => 'The mines have not been laid yet.',
  'time-runs-back': () => 'This event is earlier than the one before it.',
  'missing-line': ({ field = '' }) => `The replay lacks its “${field}” line.`,
  'bad-board-row': ({ limit = 0 }) => `A row of the board needs ${limit} signs, each * or 0.`,
  'mines-miscounted': ({ value, limit = 0 }) =>
    `The board has ${mines(Number(value))}, but the file says ${limit}.`,
  'bad-start-cell': () => 'The start cell is not on the board.',
  'bad-event': () => 'This mouse event cannot be read.',
  'other-rules': ({ field = '' }) => `This game was played under other rules (${field}).`,
  'conflicting-numbers': () => 'No layout of mines fits the ringed numbers.',
  'impossible-mine-count': ({ value, min = 0, max = 0 }) =>
    min === max
      ? `These numbers need ${mines(min)}, not ${Number(value)}.`
      : `These numbers allow from ${min} to ${max} mines, but not ${Number(value)}.`,
  'nothing-to-open': () => 'Every covered cell is a mine, so there is nothing left to open.',
  'work-limit': () => 'This position is too tangled to work out.',
  'no-board-found': () => 'No board without guesses could be made with so many mines. Try fewer.',
  'empty-position': () => 'That holds no board, replay or rows of cells.',
  'too-large': () => 'That position or replay is too large.',
  'missing-mine-count': () => 'The mine count is missing.',
  'too-many-mines': ({ value, limit = 0 }) =>
    `${Number(value)} mines do not fit in ${limit} cells.`,
  'unknown-cell': ({ value }) =>
    `“${String(value)}” is not a cell. Use 0 to 8, H for covered and F for a flag.`,
  'uneven-row': ({ value, limit = 0 }) => `This row has ${Number(value)} cells, not ${limit}.`,
  'wrong-row-count': ({ value, limit = 0 }) => `There are ${Number(value)} rows, not ${limit}.`,
};

const help: Help = {
  howToPlay: [
    'Open every cell that hides no mine. A number tells how many of the eight cells round it are mines.',
    'Flag a mine with a right click or a long press. When a number has all its flags, click it to open the rest round it. That is a chord; both buttons, the middle button and Shift+click make one too.',
    'A no-guess board can always be cleared by logic. On a fair board, a guess is safe whenever logic has no cell to give. When you are stuck, a hint shows where to look, then why, then the cell. A game with a hint, the odds, an undo or a known board sets no record.',
  ],
  keys: [
    ['Arrows or WASD', 'Move the cursor'],
    ['Space or Enter', 'Open a cell, or chord on a number'],
    ['F', 'Flag'],
    ['C', 'Chord'],
    ['H', 'Hint, and its next step'],
    ['O', 'Show or hide the odds'],
    ['0–8, Delete', 'Set or cover a cell of the analysis board'],
  ],
};

const coach = {
  why: 'Why?',
  thinking: 'Working it out…',
  lookAt: (count: number, first: Place) =>
    count === 1
      ? `Look at the ringed number in ${place(first)}.`
      : `Look at the ${count} ringed numbers together, from ${place(first)}.`,
  lookAtPattern: (name: PatternName, first: Place) =>
    `The ringed numbers make ${pattern(name)}, from ${place(first)}.`,
  lookAtReduced: (name: PatternName, first: Place) =>
    `Less their known mines, the ringed numbers make ${pattern(name)}, from ${place(first)}.`,
  named: (name: PatternName, sentence: string) => `${capital(name)}: ${sentence}`,
  allFull: 'Each ringed number has no cell to spare, so the marked cells are mines.',
  first: (sentence: string) => `First: ${sentence}`,
  lookAtCount: 'Look at how many mines are left. The numbers alone are not enough here.',
  met: (shows: number) =>
    `This ${shows} already touches ${mines(shows)}, so its other cells are safe.`,
  full: (shows: number, needs: number) =>
    needs === 1
      ? `This ${shows} lacks 1 mine and has only 1 cell left, so that cell is a mine.`
      : `This ${shows} lacks ${needs} mines and has only ${needs} cells left, so they are all mines.`,
  pairMet: (needs: number) =>
    `A puts ${mines(needs)} on the dots, which is all B needs. B’s other cells are safe.`,
  pairFull: (needs: number, atMost: number) =>
    `A needs ${needs}, and B allows ${atMost} on the dots. A’s other cells are mines.`,
  pairBoth: (needs: number, atMost: number) =>
    `A needs ${needs}, and B allows ${atMost} on the dots. A’s other cells are mines; B’s are safe.`,
  groupSafe: 'Every way to meet the ringed numbers leaves X without a mine, so it is safe.',
  groupMine: 'Every way to meet the ringed numbers puts a mine on X.',
  suppose: (isSafe: boolean) => `Suppose that X were ${isSafe ? 'a mine' : 'safe'}.`,
  thenMet: (shows: number) => `Then this ${shows} would be met, and its other cells safe.`,
  thenFull: (shows: number, needs: number) =>
    `Then this ${shows} would need ${needs === 1 ? 'a mine in its last cell' : `mines in its last ${needs} cells`}.`,
  broken: (isSafe: boolean, tooMany: boolean) =>
    `But then A would have too ${tooMany ? 'many' : 'few'} mines. So X is ${isSafe ? 'safe' : 'a mine'}.`,
  countNeeds: (isSafe: boolean, min: number, left: number) =>
    `X is ${isSafe ? 'safe' : 'a mine'}: otherwise it would take ${moreMines(min)}, with only ${left} to place.`,
  countHolds: (isSafe: boolean, max: number, left: number) =>
    `X is ${isSafe ? 'safe' : 'a mine'}: otherwise only ${max} of the ${mines(left)} left would fit.`,
  countMisses: (isSafe: boolean, left: number) =>
    `X is ${isSafe ? 'safe' : 'a mine'}: otherwise no layout would use just the ${mines(left)} left.`,
  safeCell: (at: Place) => `The ticked cell is safe: ${place(at)}.`,
  wrongFlag: (at: Place) => `The flag in ${place(at)} is wrong. That cell is safe.`,
  bestGuess: (at: Place, risk: number) =>
    `No cell is safe. The best guess is circled, in ${place(at)}, at ${risk}% risk.`,
  freeGuess: (at: Place) => `Logic has run out, so a guess is safe. Try ${place(at)}, circled.`,
  roughGuess: (at: Place, risk: number) =>
    `No safe cell was found in this tangle. Try the circled one, in ${place(at)}, at about ${risk}% risk.`,
  winChance: (chance: number) => `Perfect play wins ${chance}% of the time.`,
  wonByLogic: 'Every move was provably safe: no luck was needed.',

  hitMine: 'That was a mine.',
  forcedGuess: (risk: number) => `A forced guess at ${risk}% risk. No cell was safe.`,
  riskierGuess: (risk: number, least: number) =>
    `A forced guess at ${risk}% risk. The circled cell had ${least}%.`,
  roughLoss: (risk: number) => `A guess, at about ${risk}% risk. No safe cell was found.`,
  needlessGuess: (risk: number, name: PatternName | undefined) =>
    `A needless guess at ${risk}% risk. ${tickedCell(name)}`,
  unspared: (name: PatternName | undefined) => `Only a forced guess is spared. ${tickedCell(name)}`,
  wrongChord: 'Those flags could not all be right, so the chord had to hit a mine.',
  provableMine: (count: number, name: PatternName | undefined) =>
    `${name ? capital(pattern(name)) : `The ringed ${count === 1 ? 'number' : 'numbers'}`} proved that mine.`,
  odds: 'Show each cell’s risk, in per cent',
  cost: 'These odds count as help, so the game sets no record.',
  wonByForcedGuesses: (count: number): string =>
    count === 1
      ? 'You guessed only once, when nothing was safe.'
      : `You guessed ${count} times, each when nothing was safe.`,
  wonByFreeGuesses: (count: number) =>
    `You guessed ${times(count)}, only when logic had run out, and so at no risk.`,
  wonByLuck: (count: number): string =>
    `${count === 1 ? 'One move was a guess' : `${count} moves were guesses`}, though logic had a safe cell. Review shows where.`,
};

const analysis = {
  title: 'Analysis board',
  about: 'Set up any position to see its odds and its best move. Your game waits for you.',
  open: 'Open',
  fromGame: 'Use my game',
  clear: 'Clear',
  save: 'Save position',
  brush: 'Put on a cell',
  brushes: { covered: CELLS.covered, flag: CELLS.flag },
  assumed: (count: number) =>
    `The rows give no mine count, so ${count} was assumed. You can change it.`,
  estimates: 'The odds are estimates.',
};

const review = {
  clicks: (left: number, right: number, chord: number, wasted: number) =>
    `Clicks: ${left} left, ${right} right and ${chord} to chord, of which ${wasted} changed nothing.`,
  player: (name: string) => `Played by ${name}.`,
  figures: {
    bbbv: '3BV',
    speed: '3BV/s',
    clicks: 'Clicks',
    efficiency: 'Efficiency',
    zini: 'ZiNi',
    openings: 'Openings',
    islands: 'Islands',
    time: 'Seconds',
  },
  watch: 'Watch the replay',
  playing: 'Replaying.',
  atMove: (move: number, moves: number) => `Move ${move} of ${moves}.`,
  timeline: 'Time in the replay',
  guesses: 'Guesses',
  lostAtOnce: 'The first click hit a mine. Nothing could have told it from a safe cell.',
  noGuesses: 'Every move was provably safe.',
  guess: {
    'forced-guess': (move: number, risk: number) =>
      `Move ${move}: a forced guess at ${risk}% risk.`,
    'needless-guess': (move: number, risk: number) =>
      `Move ${move}: a needless guess at ${risk}% risk.`,
    'provable-mine': (move: number) => `Move ${move}: a mine that could be proved.`,
  },
  freeGuess: (move: number) => `Move ${move}: a forced guess, safe in a fair game.`,
  legend: 'On the board, ? marks a forced guess and ! a needless one.',
  playBoard: 'Play this board',
  replayAs: (format: string) => `Replay (${format})`,
  boardAs: (format: string) => `Board (${format})`,
  tooLongForEvf: 'EVF holds 4 hours 39 minutes at most. Save this replay as RAWVF.',
  about: {
    bbbv: 'The fewest clicks that clear this board with no flags. It measures how much work a board is.',
    speed:
      'The 3BV that you cleared in each second. It compares times on easy and hard boards fairly.',
    efficiency:
      'The 3BV that you cleared, as a share of your clicks. Well-chosen flags and chords take it past 100%.',
    zini: 'About the fewest clicks that clear this board with flags and chords. Compare your clicks with it.',
    openings: 'Areas of empty cells, each of which opens at one click.',
    islands: 'Groups of numbers that touch no opening, and so must be opened one by one.',
    time: 'From your first move to your last.',
  },
  nothingToSave: 'When a game is over, its replay and its board can be saved here.',
};

const clicks = (count: number): string => (count === 1 ? '1 click' : `${count} clicks`);
const flags = (count: number): string => (count === 1 ? '1 flag' : `${count} flags`);
const theseFlags = (count: number): string => (count === 1 ? 'this flag' : `these ${count} flags`);

const advice = {
  title: 'Saving clicks',
  shows: 'Mark them in the replay',
  none: 'No chord would have saved a click, and no flag was wasted.',
  chords: (count: number, saved: number) =>
    `${count === 1 ? '1 more chord' : `${count} more chords`} would have saved ${clicks(saved)}.`,
  flags: (count: number) => `${flags(count)} saved nothing.`,
  total: (saved: number) => `In all, the game could have taken ${clicks(saved)} fewer.`,
  legend:
    'A folded corner marks a click that a chord would have made, and a dash a flag that saved nothing.',
  list: (count: number) => `Move by move (${count})`,
  missedChord: (move: number, at: Place, toFlag: number, replaced: number) =>
    `Before move ${move}: ${toFlag === 0 ? 'a chord' : `${flags(toFlag)} and a chord`} in ${place(at)} would have done the work of ${clicks(replaced)}.`,
  withEarlierFlags: (chord: string) => `${chord} It counts on a flag that was advised earlier.`,
  wasted: {
    late: (move: number) =>
      `Move ${move}: the right flag, but too late for the chord that needed it.`,
    unused: (move: number) => `Move ${move}: no chord used this flag.`,
    wrong: (move: number) => `Move ${move}: this flag was on a safe cell.`,
    'poor-chord': (move: number, count: number, saved: number) =>
      `Move ${move}: chording with ${theseFlags(count)} took ${saved === 0 ? 'as many clicks as' : `${clicks(saved)} more than`} opening the cells one by one.`,
    'missed-chord': (move: number, count: number) =>
      `Move ${move}: ${theseFlags(count)} saved nothing, but a later chord was there to take.`,
  },
};

export const en = {
  board: 'Minefield',
  cellName: cell,
  cellAt: (shows: Cell, at: Place) => `${cell(shows)}, ${place(at)}`,
  marks: {
    clue: 'Ringed',
    shared: 'Dotted',
    mine: 'A proven mine',
    safe: 'Proven safe',
    'if-mine': 'Would be a mine',
    'if-safe': 'Would be safe',
    guess: 'Circled',
    forced: 'A forced guess',
    needless: 'A needless guess',
    'spare-click': 'A click that a chord would have made',
    'wasted-flag': 'A flag that saved nothing',
    conflict: 'In conflict',
  },
  risk: (percent: number) => `${percent}% risk`,
  opened: (count: number) => (count === 1 ? '1 cell opened.' : `${count} cells opened.`),
  openedOne: (shows: Cell) => `${cell(shows)}.`,
  marked: (shows: Cell, left: number) => `${cell(shows)}. ${mines(left)} left.`,

  level: 'Level',
  custom: 'Custom',
  width: 'Width',
  height: 'Height',
  mines: 'Mines',
  mode: 'Board',
  modes: { 'no-guess': 'No-guess', fair: 'Fair', opening: 'Opening', classic: 'Classic' },
  modeHints: {
    'no-guess': 'Logic alone clears the board, wherever you start.',
    fair: 'An ordinary board, but a guess is safe whenever no cell can be proven safe.',
    opening: 'The first cell opens an area. Later you may have to guess.',
    classic: 'The first cell is safe, and nothing more is promised.',
  },
  presets: { fair: 'A forced guess never loses', 'no-guess': 'Logic alone clears it' },
  howHard: 'How hard',
  hardness: { any: 'Any', single: 'Easy', pair: 'Medium', group: 'Hard', count: 'Tricky' },
  anyGrade:
    'Whatever the board brings, or at most medium on Beginner. Each other choice has records of its own.',
  graded: (mode: string, grade: string) => `${mode}, ${grade.toLowerCase()}`,
  noGradedBoard: 'No board of that difficulty was found. Change it, or the number of mines.',
  category: (size: string, mode: string) => `${size} · ${mode}`,
  categories: { daily: 'Daily challenge', known: 'Known board' },

  minesLeft: 'Mines left',
  ready: {
    'no-guess': 'Open any cell. This board will need no guessing.',
    fair: 'Open any cell. When logic runs out, a guess will be safe.',
    opening: 'Open any cell. The first one clears an area.',
    classic: 'Open any cell. The first one is always safe.',
  },
  readyUnsafe: 'This board has no start cell, so even the first one may be a mine.',
  readyOpened: 'The clock starts at your first move.',
  laying: 'Laying the mines…',
  changeSetup: 'Change',
  grades: {
    single: 'No-guess, easy: one number at a time.',
    pair: 'No-guess, medium: it takes pairs of numbers.',
    group: 'No-guess, hard: it takes groups of numbers.',
    count: 'No-guess, tricky: it takes the mine count.',
    guess: 'Logic alone cannot clear this board.',
  },
  tips: {
    mouse: 'Right-click to flag. Both buttons on a number open the cells round it.',
    dig: 'Tap to dig, and hold to flag.',
    flag: 'Tap to flag, and hold to dig.',
  },
  assisted: 'With help, so it sets no record.',
  flagMode: 'Flag',
  won: 'Cleared',
  lost: 'That was a mine',
  cleared: (open: number, safe: number) => `${open} of ${safe} safe cells open`,
  themes: { garden: 'Garden', classic: 'Classic grey', contrast: 'High contrast' },
  cellSize: 'Cell size',
  cellSizes: { small: 'Small', medium: 'Medium', large: 'Large' },
  longPress: 'A long press takes',
  seconds: (seconds: number) => `${seconds} s`,
  opening: {
    /** The code page of Windows in this language, in which older programs wrote a player's name. */
    codePage: 'windows-1252',
    hint: 'A replay (AVF, EVF, MVF, RMV or RAWVF), an MBF board or a .mine position. You can also drop or paste it on the page.',
    label: 'Or paste it here',
  },

  switches: {
    chordOnClick: 'A plain click on a number chords',
    flagOnClick: 'A number flags its cells when all of them must be mines',
    questionMarks: 'Question marks',
  },
  coach,
  analysis,
  review,
  advice,
  help,
  errors,
};
