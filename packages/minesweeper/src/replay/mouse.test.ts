import { InputError } from '@grid-games/grid-core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellAt, createGame, createMouse, play, pressedCells, stepMouse } from '../index.js';
import { board } from '../testing/drawing.js';
import { anyReplay, drive, script, SEEDED } from '../testing/playing.js';

const covered = createGame({
  board: board(`
    * . . *
    . . . .
    . . . *`),
});
/** The 1 at (1, 1) is open. */
const opened = play(covered, { type: 'reveal', at: { x: 1, y: 1 } });
/** Its mine is flagged too. */
const flagged = play(opened, { type: 'flag', at: { x: 0, y: 0 } });

function run(game, text, settings) {
  const end = drive(game, script(text), createMouse(settings));
  return {
    ...end,
    moves: end.moves.map(({ type, at }) => `${type} ${at.x},${at.y}`),
    clicks: end.mouse.clicks,
    pressed: pressedCells(end.mouse, end.game).map(({ x, y }) => `${x},${y}`),
  };
}
const counts = (some) => ({ left: 0, right: 0, chord: 0, wasted: 0, ...some });

describe('single buttons', () => {
  it('opens on release, where the pointer is by then', () => {
    expect(run(covered, '1,0 L')).toMatchObject({ moves: [], pressed: ['1,0'] });
    expect(run(covered, '1,0 L 2,0')).toMatchObject({ moves: [], pressed: ['2,0'] });
    expect(run(covered, '1,0 L 2,0 l')).toMatchObject({
      moves: ['reveal 2,0'],
      pressed: [],
      clicks: counts({ left: 1 }),
    });
  });

  it('flags on press, and does nothing more on release', () => {
    const expected = { moves: ['flag 0,0'], pressed: [], clicks: counts({ right: 1 }) };
    expect(run(covered, '0,0 R')).toMatchObject(expected);
    expect(run(covered, '0,0 R 1,0 r')).toMatchObject(expected);
  });

  it('counts a click that changes nothing as wasted', () => {
    expect(run(flagged, '1,1 L l R r 0,0 L l')).toMatchObject({
      moves: [],
      clicks: counts({ left: 2, right: 1, wasted: 3 }),
    });
  });

  it('goes round flag, question mark and blank only when asked to', () => {
    const after = (text, settings) => cellAt(run(covered, text, settings).game, { x: 0, y: 0 });
    const marks = { questionMarks: true };
    expect(after('0,0 R r R r')).toBe('covered');
    expect(after('0,0 R r R r', marks)).toBe('question');
    expect(after('0,0 R r R r R r', marks)).toBe('covered');
    expect(after('0,0 R r ? R r')).toBe('question');
    expect(after('0,0 R r R r ? R r', marks)).toBe('flag');
  });

  it('ignores the release of a button that was never pressed', () => {
    expect(run(flagged, '1,0 l r m')).toMatchObject({ moves: [], clicks: counts() });
  });

  it('plays and counts nothing once the game is over', () => {
    expect(run(covered, '0,0 L l 1,0 R r L l L')).toMatchObject({
      moves: ['reveal 0,0'],
      pressed: [],
      clicks: counts({ left: 1 }),
    });
  });
});

describe('chords', () => {
  const oneChord = { moves: ['chord 1,1'], clicks: counts({ chord: 1 }) };

  it.each(['L R l', 'L R r', 'R L l', 'R L r', 'M m', 'S l', 'L M l m', 'M R L r l m'])(
    'chords by %s',
    (buttons) => {
      expect(run(flagged, `1,1 ${buttons}`)).toMatchObject(oneChord);
    },
  );

  it('chords by a plain click only when that is set', () => {
    const settings = { chordOnClick: true };
    expect(run(flagged, '1,1 L l', settings)).toMatchObject(oneChord);
    expect(run(flagged, '1,1 L', settings).pressed).toHaveLength(7);
    expect(run(flagged, '1,1 L 1,0 l', settings).moves).toEqual(['reveal 1,0']);
    expect(run(flagged, '1,1 L l').moves).toEqual([]);
  });

  it.each(['L R r 3,0 l', 'R L l 3,0 r'])('does nothing on the leftover release of %s', (text) => {
    expect(run(flagged, `1,1 ${text}`)).toMatchObject(oneChord);
    expect(run(flagged, `1,1 ${text.slice(0, -1)}`).pressed).toEqual([]);
  });

  it('takes the 1.5 click: flag, keep holding, slide to the number and chord', () => {
    expect(run(opened, '0,0 R 1,1 L l r')).toMatchObject({
      moves: ['flag 0,0', 'chord 1,1'],
      clicks: counts({ right: 1, chord: 1 }),
    });
  });

  it('chords again while one button stays down, and then clicks as usual', () => {
    expect(run(opened, '1,1 L R r R r l 1,0 L l').clicks).toEqual(
      counts({ left: 1, chord: 2, wasted: 2 }),
    );
  });

  it('needs the right count of flags, and an open cell', () => {
    const wasted = { moves: [], clicks: counts({ chord: 1, wasted: 1 }) };
    expect(run(opened, '1,1 M m')).toMatchObject(wasted);
    expect(run(run(flagged, '1,0 R').game, '1,1 M m')).toMatchObject(wasted);
    expect(run(flagged, '1,0 L R r l')).toMatchObject(wasted);
  });

  it('presses the covered cells of the 3×3, but no flag', () => {
    for (const buttons of ['L R', 'M', 'S']) {
      expect(run(flagged, `0,1 ${buttons}`).pressed).toEqual(['1,0', '0,1', '0,2', '1,2']);
    }
  });
});

describe('sliding off the board', () => {
  it.each(['L -1,0 l', 'L 4,0 l', 'M 1,3 m', 'S 1,-1 l', 'L R 1,-1 r 1,0 l', 'R L 1,-1 l 1,0 r'])(
    'cancels %s',
    (text) => {
      expect(run(flagged, `1,1 ${text}`)).toMatchObject({ moves: [], clicks: counts() });
    },
  );

  it('lifts the cell, and presses again on the way back', () => {
    expect(run(covered, '1,0 L 1,-1').pressed).toEqual([]);
    expect(run(covered, '1,0 L 1,-1 2,0 l').moves).toEqual(['reveal 2,0']);
  });
});

describe('any input', () => {
  it('gives a move for each click that is not wasted, and every move changes the game', () => {
    const holds = ({ board, settings, events }) => {
      let game = createGame({ board });
      const { mouse, moves } = drive(game, events, createMouse(settings));
      const { left, right, chord, wasted } = mouse.clicks;
      expect(moves).toHaveLength(left + right + chord - wasted);
      for (const move of moves) {
        const before = game;
        game = play(game, move);
        expect(game).not.toBe(before);
      }
    };
    fc.assert(fc.property(anyReplay, holds), SEEDED);
  });

  it('leaves the mouse that it was given alone', () => {
    const { mouse } = run(covered, '1,0 L');
    const copy = structuredClone(mouse);
    drive(covered, script('2,0 l ? R'), mouse);
    expect(mouse).toEqual(copy);
  });

  it.each([
    null,
    { type: 'click', at: { x: 0, y: 0 } },
    { type: 'move' },
    { type: 'move', at: { x: NaN, y: 0 } },
    { type: 'move', at: { x: 0, y: '1' } },
    { type: 'press', button: 0, at: { x: 0, y: 0 } },
    { type: 'press', button: 'left', shift: 1, at: { x: 0, y: 0 } },
  ])('refuses %j', (input) => {
    expect(() => stepMouse(createMouse(), covered, input)).toThrow(InputError);
  });

  it('refuses settings that are not switches, and arguments in the wrong order', () => {
    expect(() => createMouse({ questionMarks: 'off' })).toThrow(InputError);
    expect(() => pressedCells(covered, createMouse())).toThrow(InputError);
  });
});
