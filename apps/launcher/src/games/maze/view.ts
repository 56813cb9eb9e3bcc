import type { Direction, Point } from '@grid-games/grid-core';
import { solveMaze, type Game } from '@grid-games/maze';
import { render } from 'lit-html';
import { directionOfKey } from '../../host/board/arrow-keys.js';
import { listenForGestures } from '../../host/board/gestures.js';
import { Viewport } from '../../host/board/viewport.js';
import type { Table, View } from '../../host/contract.js';
import { formatTime } from '../../host/session/clock.js';
import { clockReadout } from '../../host/widgets/clock-readout.js';
import { icon } from '../../host/widgets/icons.js';
import { drawMaze, RIM } from './drawing.js';
import { text } from './messages/index.js';
import type { Setup } from './rules.js';

/** A finger takes one step for each stretch of this many pixels. */
const SWIPE_LENGTH = 28;
const CELLS_KEPT_IN_VIEW = 5;

const stepsIcon = icon('M4 19h5v-5h5V9h6');
const routeIcon = icon('M5 19h10a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h10m-2.5-2.5L19 5l-2.5 2.5');

function directionOfSwipe({ x, y }: Point): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

export function mount(table: Table<Setup, Game, Direction>): View {
  const { session, stage, signal } = table;
  const { maze } = session.state;
  const best = solveMaze(maze)?.cost ?? 0;
  const board = Object.assign(document.createElement('div'), {
    tabIndex: 0,
    role: 'application',
    ariaLabel: text.board,
  });
  const size = { width: maze.width + 2 * RIM, height: maze.height + 2 * RIM };
  const viewport = new Viewport(
    stage,
    board,
    { size: () => size, minCell: 12, maxCell: 96 },
    signal,
  );
  let showsRoute = false;
  let swipe = { x: 0, y: 0 };

  function toggleRoute(): void {
    showsRoute = !showsRoute;
    session.markAssisted();
    table.redraw();
  }

  listenForGestures(
    stage,
    {
      drag(_, by) {
        swipe = { x: swipe.x + by.x, y: swipe.y + by.y };
        if (Math.hypot(swipe.x, swipe.y) < SWIPE_LENGTH) return;
        session.play(directionOfSwipe(swipe));
        swipe = { x: 0, y: 0 };
      },
      pinch: (at, by, factor) => viewport.pinch(at, by, factor),
      end: () => (swipe = { x: 0, y: 0 }),
    },
    signal,
  );

  return {
    draw() {
      const { at } = session.state;
      const route = showsRoute ? solveMaze(maze, { from: at })?.points : undefined;
      render(drawMaze({ maze, player: at, route }), board);
      viewport.show(at, CELLS_KEPT_IN_VIEW);
    },
    status() {
      const { steps, status } = session.state;
      const readouts = [
        { icon: stepsIcon, label: text.steps, value: String(steps) },
        clockReadout(session.elapsed),
      ];
      if (status !== 'won') return { readouts, message: text.howToPlay };
      return { readouts, tone: 'win', message: text.won(formatTime(session.elapsed), steps, best) };
    },
    actions: () => [{ icon: routeIcon, label: text.route, pressed: showsRoute, run: toggleRoute }],
    key(event) {
      const direction = directionOfKey(event);
      if (direction) session.play(direction);
      else if (event.key !== ' ') return false;
      else if (!event.repeat) toggleRoute();
      return true;
    },
  };
}
