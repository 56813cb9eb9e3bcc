import type { Point } from '@grid-games/grid-core';
import {
  createMouse,
  inputsForMove,
  inputsToCancel,
  pressedCells,
  stepMouse,
  type Mouse,
  type MouseInput,
  type Move,
} from '@grid-games/minesweeper';
import { computed, signal } from '../../../kit/index.js';
import { cellHolding } from '../board/orientation.js';
import { evidentMines } from '../model/evident-mines.js';
import type { MinesweeperSession } from '../model/rules.js';
import { settings } from '../model/settings.js';
import { traceOfInput, traceOfSettings } from '../model/trace.js';

/** The trace is saved with every move, so the pointer's path is sampled, and only for so long. */
const PATH_INTERVAL = 60;
const LONGEST_PATH = 4000;

/** Every input goes through the package's mouse, and into the session's trace. */
export class TracedMouse {
  readonly #session: MinesweeperSession;
  readonly #make: (move: Move) => void;
  readonly #state = signal(createMouse(settings.values));
  /** The mouse changes with every movement, and only one with a button down shows on the board. */
  readonly #pressing = computed(() => this.#mouse.held !== 'nothing' && this.#mouse);
  /** What the mouse was made with. */
  #settings = settings.values;

  constructor(session: MinesweeperSession, make: (move: Move) => void) {
    this.#session = session;
    this.#make = make;
    if (session.trace.length === 0 || session.phase === 'over') return;
    // The game may have been saved with a button down.
    for (const button of ['left', 'right', 'middle'] as const)
      this.#record({ type: 'release', button, at: { x: -1, y: -1 } });
  }

  get #mouse(): Mouse {
    return this.#state.value;
  }

  pressed(): Point[] {
    const mouse = this.#pressing.value;
    return mouse ? pressedCells(mouse, this.#session.state.game) : [];
  }

  input(input: MouseInput): void {
    if (input.type === 'release' && !this.#pressing.value) return;
    this.#followSettings();
    if (input.type !== 'move' || this.#isPathDue()) this.#record(input);
    const { left, chord } = this.#mouse.clicks;
    const { mouse, move } = stepMouse(this.#mouse, this.#session.state.game, input);
    this.#state.value = mouse;
    if (move) this.#make(move);
    else if (mouse.clicks.left > left || mouse.clicks.chord > chord) this.#flagEvidentMines();
  }

  /** Makes a move of a finger or a key as the mouse would, so that it is counted and replayed alike. */
  perform(move: Move): void {
    this.#followSettings();
    for (const input of inputsForMove(this.#mouse, this.#session.state.game, move))
      this.input(input);
  }

  letGo(): void {
    for (const input of inputsToCancel(this.#mouse)) this.input(input);
  }

  /** Follows a click that opened nothing. The flags are clicks too, so that any replay makes them. */
  #flagEvidentMines(): void {
    const { pointer } = this.#mouse;
    if (pointer === undefined || !settings.values.flagOnClick) return;
    for (const at of evidentMines(this.#session.state.game, cellHolding(pointer)))
      this.perform({ type: 'flag', at });
  }

  #followSettings(): void {
    if (this.#settings === settings.values) return;
    if (
      this.#session.trace.length > 0 &&
      this.#settings.questionMarks !== settings.values.questionMarks
    )
      this.#record({ type: 'toggle-marks' });
    this.#settings = settings.values;
    this.#state.value = createMouse(settings.values);
  }

  #isPathDue(): boolean {
    const { trace, running, elapsed } = this.#session;
    const [lastTime = 0] = trace.at(-1) ?? [];
    return running && trace.length < LONGEST_PATH && elapsed - lastTime >= PATH_INTERVAL;
  }

  #record(input: MouseInput): void {
    const session = this.#session;
    if (session.phase === 'over') return;
    if (session.trace.length === 0) session.addTrace(traceOfSettings(this.#mouse.settings));
    session.addTrace(traceOfInput(input, session.elapsed));
  }
}
