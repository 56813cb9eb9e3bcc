import './gomoku.css';
import './coach/coach.css';
import { formatPoint, foulAt, stoneAt, type Player } from '@grid-games/gomoku';
import type { Point } from '@grid-games/grid-core';
import { html, render, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { announce } from '../../platform/announce.js';
import { Viewport } from '../../host/board/viewport.js';
import type { Action, Readout, View } from '../../kit/contract.js';
import { formatTime } from '../../core/clock.js';
import { icon } from '../../kit/widgets/icons.js';
import { Aiming, type Aim } from './board/aiming.js';
import { drawAdvice, drawCandidates, drawMistake } from './board/coach-marks.js';
import { drawBoard } from './board/drawing.js';
import { drawAim, drawForbidden, drawStudyMarks } from './board/marks.js';
import { RIM } from './board/wood.js';
import { Coach } from './coach/coach.js';
import { Computer } from './computer.js';
import { text } from './messages/index.js';
import { COACH_PANEL, coachPanel } from './panels/coach.js';
import { displayPanel } from './panels/display.js';
import { MOVES_PANEL, movesPanel, stepBy } from './panels/moves.js';
import { openRecord, recordPanel } from './panels/record.js';
import { markSolved } from './puzzles.js';
import { isComputersTurn, type GomokuSession, type GomokuTable } from './rules.js';
import { colourOfSeat, SEATS, seatToAct, timesUsed } from './seats.js';
import { settings } from './settings.js';
import { statusMessage } from './status.js';
import { placeStone, stoneOf } from './steps.js';

const STEP_KEYS: Readonly<Record<string, number>> = {
  Home: -Infinity,
  PageUp: -1,
  ',': -1,
  PageDown: 1,
  '.': 1,
  End: Infinity,
};

const hintIcon = icon('M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5Z');
const reviewIcon = icon('M4 4v16h16M7.5 14.5 11 9l3.5 4L19 6.5');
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

/** A hint while there is a game to help with, and its review afterward. */
function helpAction(table: GomokuTable, { hint, reviewer, preview }: Coach): Action {
  if (table.session.phase !== 'over') {
    const disabled = !hint.isOffered || preview.exhibit !== undefined;
    return { icon: hintIcon, label: text.hint, disabled, run: () => hint.ask() };
  }
  const run = (): void => {
    reviewer.start();
    table.showPanel(COACH_PANEL);
  };
  return { icon: reviewIcon, label: text.review, run };
}

function drawGame(
  session: GomokuSession,
  { hint, analysis, preview }: Coach,
  aim: Aim | undefined,
): TemplateResult {
  const { state: game, log } = session;
  if (preview.game && preview.exhibit) {
    const moveNumbers = settings.values.moveNumbers || preview.exhibit.line !== undefined;
    const overlay = drawMistake(preview.game, preview.exhibit);
    return drawBoard({ ...settings.values, game: preview.game, moveNumbers, overlay });
  }
  const { forbiddenPoints } = settings.values;
  const advised = hint.advice && stoneOf(hint.advice);
  const overlay = [
    guard([log.cursor, forbiddenPoints], () => [
      drawStudyMarks(session),
      forbiddenPoints ? drawForbidden(game) : undefined,
    ]),
    analysis.result && drawCandidates(analysis.result),
    aim && drawAim(game, aim, awaitsStone(session)),
    advised && drawAdvice(advised),
  ];
  return drawBoard({ game, ...settings.values, overlay });
}

export function mount(table: GomokuTable): View {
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
  const coach = new Coach(table, computer);
  const aiming = new Aiming({ stage, viewport, size, signal, aimed, place });
  const panels = [
    coachPanel(session, coach),
    movesPanel(session),
    recordPanel(table),
    displayPanel(() => table.redraw()),
  ];
  let shown = { node: session.log.cursor, times: timesUsed(session) };

  function aimed(): void {
    const { aim } = aiming;
    if (aim?.by === 'keys')
      announce(
        text.point(formatPoint(aim.at, size), stoneAt(coach.preview.game ?? session.state, aim.at)),
      );
    table.redraw();
  }

  function wakeComputer(): void {
    computer.move();
    table.redraw();
  }

  function place(at: Point): void {
    const game = session.state;
    if (coach.preview.exhibit) {
      coach.backToGame();
      return;
    }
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

  function hintByKey(): void {
    coach.preview.close();
    coach.hint.ask((at) => aiming.moveCursor(at));
    table.redraw();
  }

  return {
    draw() {
      const { log, setup, result } = session;
      if (log.cursor !== shown.node) {
        shown = { node: log.cursor, times: timesUsed(session) };
        aiming.forgetTouch();
        if (setup.puzzle && result?.won) markSolved(setup.puzzle.id);
      }
      computer.follow();
      coach.follow();
      render(drawGame(session, coach, aiming.aim), board);
    },
    status: () => ({
      readouts: clocks(session, shown.times),
      ...statusMessage({ table, computer, coach, aim: aiming.aim, wakeComputer }),
    }),
    actions: () => [
      helpAction(table, coach),
      { icon: movesIcon, label: text.moves, run: () => table.showPanel(MOVES_PANEL) },
    ],
    panels: () => panels,
    key(event) {
      const steps = STEP_KEYS[event.key];
      const letter = event.repeat ? undefined : event.key.toLowerCase();
      if (steps !== undefined) stepBy(session, steps);
      else if (letter === 'h') hintByKey();
      else if (letter === 'e') coach.analysis.toggle();
      else return aiming.key(event);
      return true;
    },
    open: (source) => openRecord(table, source),
  };
}
