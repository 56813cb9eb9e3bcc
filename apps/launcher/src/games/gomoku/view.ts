import './gomoku.css';
import { formatPoint, foulAt, stoneAt, type Game, type Player } from '@grid-games/gomoku';
import type { Point } from '@grid-games/grid-core';
import { html, render } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { announce } from '../../host/announce.js';
import { Viewport } from '../../host/board/viewport.js';
import type { Readout, Table, View } from '../../host/contract.js';
import { formatTime } from '../../host/session/clock.js';
import { icon } from '../../host/widgets/icons.js';
import { Aiming } from './board/aiming.js';
import { drawBoard } from './board/drawing.js';
import { drawAim, drawForbidden, drawStudyMarks } from './board/marks.js';
import { RIM } from './board/wood.js';
import { Computer } from './computer.js';
import { text } from './messages/index.js';
import { displayPanel } from './panels/display.js';
import { MOVES_PANEL, movesPanel, stepBy } from './panels/moves.js';
import { openRecord, recordPanel } from './panels/record.js';
import { isComputersTurn, type GomokuSession, type Setup, type Step } from './rules.js';
import { colourOfSeat, SEATS, seatToAct, timesUsed } from './seats.js';
import { settings } from './settings.js';
import { statusMessage } from './status.js';
import { placeStone } from './steps.js';

const STEP_KEYS: Readonly<Record<string, number>> = {
  Home: -Infinity,
  PageUp: -1,
  ',': -1,
  PageDown: 1,
  '.': 1,
  End: Infinity,
};

const movesIcon = icon('M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01');

function clocks(session: GomokuSession, used: Record<Player, number>): Readout[] {
  const { state: game, log } = session;
  return SEATS.map((seat) => {
    const colour = colourOfSeat(game, seat);
    const active = game.status === 'playing' && seatToAct(game) === seat;
    const time =
      used[seat] + (active ? Math.max(0, session.elapsed - session.timeAt(log.cursor)) : 0);
    return {
      icon: html`<span class="chip" data-colour=${colour}></span>`,
      label: text.timeOf(colour),
      value: formatTime(time),
      active,
    };
  });
}

function awaitsStone({ state: game, setup }: GomokuSession): boolean {
  return game.status === 'playing' && !isComputersTurn(game, setup) && !game.swap2?.choices.length;
}

export function mount(table: Table<Setup, Game, Step>): View {
  const { session, stage, signal } = table;
  const { size } = session.setup;
  const side = size - 1 + 2 * RIM;
  const board = Object.assign(document.createElement('div'), {
    tabIndex: 0,
    role: 'application',
    ariaLabel: text.board,
  });
  const viewport = new Viewport(
    stage,
    board,
    { size: () => ({ width: side, height: side }), minCell: 6, maxCell: 96 },
    signal,
  );
  const computer = new Computer(table);
  const aiming = new Aiming({ stage, viewport, size, signal, aimed, place });
  const panels = [movesPanel(session), recordPanel(table), displayPanel(() => table.redraw())];
  let shown = { node: session.log.cursor, times: timesUsed(session) };

  function aimed(): void {
    const { aim } = aiming;
    if (aim?.by === 'keys')
      announce(text.point(formatPoint(aim.at, size), stoneAt(session.state, aim.at)));
    table.redraw();
  }

  function wakeComputer(): void {
    computer.move();
    table.redraw();
  }

  function place(at: Point): void {
    const game = session.state;
    if (!awaitsStone(session) || stoneAt(game, at) !== undefined) return;
    try {
      placeStone(session, at);
      // The move may repeat one that was undone, which the computer would take for a review.
      wakeComputer();
    } catch (error) {
      // The status line already says why a point under the aim is forbidden.
      if (foulAt(game, at) === undefined) table.report(error);
    }
  }

  return {
    draw() {
      const { state: game, log } = session;
      if (log.cursor !== shown.node) {
        shown = { node: log.cursor, times: timesUsed(session) };
        aiming.forgetTouch();
      }
      computer.follow();
      const { forbiddenPoints } = settings.values;
      const overlay = [
        guard([log.cursor, forbiddenPoints], () => [
          drawStudyMarks(session),
          forbiddenPoints ? drawForbidden(game) : undefined,
        ]),
        aiming.aim && drawAim(game, aiming.aim, awaitsStone(session)),
      ];
      render(drawBoard({ game, ...settings.values, overlay }), board);
    },
    status: () => ({
      readouts: clocks(session, shown.times),
      ...statusMessage(session, computer, aiming.aim, wakeComputer),
    }),
    actions: () => [
      { icon: movesIcon, label: text.moves, run: () => table.showPanel(MOVES_PANEL) },
    ],
    panels: () => panels,
    key(event) {
      const steps = STEP_KEYS[event.key];
      if (steps === undefined) return aiming.key(event);
      stepBy(session, steps);
      return true;
    },
    open: (source) => openRecord(table, source),
  };
}
