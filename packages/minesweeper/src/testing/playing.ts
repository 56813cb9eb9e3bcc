import fc from 'fast-check';
import { createGame, createMouse, play, stepMouse } from '../index.js';

const BUTTONS = { L: 'left', R: 'right', M: 'middle', S: 'left' };

/**
 * Inputs from a script. `2,1` moves the pointer into that cell; `L`, `R` and `M` press a button and
 * `l`, `r` and `m` release it; `S` is the left one with Shift; `?` toggles question marks.
 */
export function script(text) {
  let at;
  return text
    .trim()
    .split(/\s+/)
    .map((word) => {
      if (word === '?') return { type: 'toggle-marks' };
      if (word === 'S') return { type: 'press', button: 'left', at, shift: true };
      if (word in BUTTONS) return { type: 'press', button: BUTTONS[word], at };
      if (!word.includes(',')) return { type: 'release', button: BUTTONS[word.toUpperCase()], at };
      const [x, y] = word.split(',').map(Number);
      at = { x: x + 0.5, y: y + 0.5 };
      return { type: 'move', at };
    });
}

/** A script's inputs, 100 ms apart. */
export const timed = (text) =>
  script(text).map((input, index) => ({ ...input, timeMs: index * 100 }));

/** Feeds inputs to a mouse and plays its moves, as a page does. */
export function drive(game, inputs, mouse = createMouse()) {
  const moves = [];
  for (const input of inputs) {
    const step = stepMouse(mouse, game, input);
    mouse = step.mouse;
    if (step.move === undefined) continue;
    moves.push(step.move);
    game = play(game, step.move);
  }
  return { game, mouse, moves };
}

export { thrownBy } from '../../../../tools/fuzz/thrown.js';

export const SEEDED = { seed: 1, numRuns: 200 };

const anySettings = fc.record(
  { questionMarks: fc.boolean(), chordOnClick: fc.boolean() },
  { noNullPrototype: true },
);

/** Boards of 2×2 to `side`×`side`, with mines in reading order and the first cell clear. */
export const anyBoard = (side) =>
  fc
    .tuple(
      fc.integer({ min: 2, max: side }),
      fc.integer({ min: 2, max: side }),
      fc.integer({ min: 2, max: 9 }),
    )
    .chain(([width, height, rarity]) =>
      fc
        .array(fc.noBias(fc.nat(rarity)), { minLength: width * height, maxLength: width * height })
        .map((draws) => ({
          width,
          height,
          mines: draws.flatMap((draw, cell) =>
            draw === 0 && cell > 0 ? [{ x: cell % width, y: Math.floor(cell / width) }] : [],
          ),
        })),
    );

const anyWord = fc.oneof(
  fc.constantFrom('L', 'R', 'M', 'S', 'l', 'r', 'm', '?'),
  fc.constantFrom('L l', 'R r', 'M m'),
  fc.tuple(fc.integer({ min: -1, max: 4 }), fc.integer({ min: -1, max: 4 })).map(String),
);

/** Replays of a mouse that does anything at all. */
export const anyReplay = fc.record(
  {
    board: anyBoard(6),
    settings: anySettings,
    events: fc
      .array(anyWord, { maxLength: 60, size: 'max' })
      .map((words) => timed(`0,0 ${words.join(' ')}`)),
  },
  { noNullPrototype: true },
);

/** Plays events one by one, with none of a playback's shortcuts. */
export const driveReplay = ({ board, settings }, events) =>
  drive(createGame({ board }), events, createMouse(settings));
