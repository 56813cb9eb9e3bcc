import { contains, type Point, type Size } from '@grid-games/grid-core';
import { cellAt, type Game, type Move } from '@grid-games/minesweeper';
import { listenForGestures, placeOf } from '../../host/board/gestures.js';
import { Viewport } from '../../host/board/viewport.js';
import type { Table, View } from '../../host/contract.js';
import { formatTime } from '../../host/session/clock.js';
import { clockReadout } from '../../host/widgets/clock-readout.js';
import { icon } from '../../host/widgets/icons.js';
import { CellGrid } from './cell-grid.js';
import { text } from './messages/index.js';
import type { Setup } from './rules.js';

const RIGHT_BUTTON = 2;

const flagIcon = icon('M7 20V4.5L18 9 7 13.5');

export function mount({ session, stage, signal }: Table<Setup, Game, Move>): View {
  const { width, height } = session.state;
  const grid = new CellGrid(session.state);
  Object.assign(grid.element, { tabIndex: 0, role: 'application', ariaLabel: text.board });
  let upright = false;

  function size(room: Size): Size {
    upright = width > height && room.height > room.width;
    grid.element.toggleAttribute('data-upright', upright);
    return upright ? { width: height, height: width } : { width, height };
  }
  const viewport = new Viewport(stage, grid.element, { size, minCell: 14, maxCell: 80 }, signal);

  function act(place: Point, intent: 'open' | 'flag'): void {
    const { x, y } = viewport.toBoard(place);
    const at = { x: Math.floor(upright ? y : x), y: Math.floor(upright ? x : y) };
    if (!contains(session.state, at)) return;
    const opening = typeof cellAt(session.state, at) === 'number' ? 'chord' : 'reveal';
    session.play({ type: intent === 'flag' ? 'flag' : opening, at });
  }

  function onMouse(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    const flags = event.button === RIGHT_BUTTON;
    if (event.type === (flags ? 'pointerdown' : 'pointerup'))
      act(placeOf(event), flags ? 'flag' : 'open');
  }

  grid.element.addEventListener('pointerdown', onMouse, { signal });
  grid.element.addEventListener('pointerup', onMouse, { signal });
  listenForGestures(
    stage,
    {
      tap: (at) => act(at, 'open'),
      longPress: (at) => act(at, 'flag'),
      drag: (_, by) => viewport.pan(by),
      pinch: (at, by, factor) => viewport.pinch(at, by, factor),
    },
    signal,
  );

  return {
    draw: () => grid.draw(session.state),
    status() {
      const { status, mines, flags } = session.state;
      const readouts = [
        { icon: flagIcon, label: text.minesLeft, value: String(mines - flags) },
        clockReadout(session.elapsed),
      ];
      if (status === 'won')
        return { readouts, tone: 'win', message: text.won(formatTime(session.elapsed)) };
      return {
        readouts,
        tone: status === 'lost' ? 'loss' : undefined,
        message: text.statuses[status],
      };
    },
  };
}
