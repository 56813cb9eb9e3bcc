import { expect, it } from 'vitest';
import { traceOfInput, traceOfSettings } from '../model/trace.js';
import { reviewGame } from './review.js';

// 0 0 1 * 1
// 0 0 1 1 1
const board = { width: 5, height: 2, mines: [{ x: 3, y: 0 }] };
const reveal = (x, y, timeMs) => ({ type: 'reveal', at: { x, y }, timeMs });
const moves = [reveal(0, 0, 0), reveal(4, 0, 400), reveal(4, 1, 700), reveal(3, 1, 901)];

const clicks = (...made) => [
  traceOfSettings({ chordOnClick: false, questionMarks: false }),
  ...made.flatMap(({ at, timeMs }) =>
    ['press', 'release'].map((type) => traceOfInput({ type, button: 'left', at }, timeMs)),
  ),
];
const wasted = reveal(1, 1, 200);

it('counts the wasted clicks in the trace, and takes the time from the last move', () => {
  const trace = clicks(moves[0], wasted, moves[1], moves[2], reveal(3, 1, 900));
  const { figures } = reviewGame({ board, moves, trace });
  expect(figures).toMatchObject({ timeMs: 901, clicks: { total: 5, wasted: 1 } });
});

it('begins with the cell that a board opened by itself', () => {
  const [first, ...own] = moves;
  const { figures, playback } = reviewGame({
    board,
    opening: first.at,
    moves: own,
    trace: clicks(wasted, ...own),
  });
  expect([playback.end.game.status, figures.clicks.wasted]).toEqual(['won', 1]);
});

it.each([
  ['holds a loss that was taken back', clicks(moves[0], reveal(3, 0, 100), ...moves.slice(1))],
  ['is missing', []],
  ['is nonsense', [[5, 1, 1e12, 0], [-3, 99], []]],
])('replays the moves when the trace %s', (_, trace) => {
  const { playback } = reviewGame({ board, moves, trace });
  expect(playback.moves).toEqual(moves);
});
