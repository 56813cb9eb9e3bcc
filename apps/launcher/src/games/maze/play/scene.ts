import { indexOf, samePoint, type Direction, type Point } from '@grid-games/grid-core';
import type { Game, MazeStatistics } from '@grid-games/maze';
import { announce } from '../../../platform/announce.js';
import { directionOfKey } from '../../../kit/keys.js';
import type { Action, Readout, Status } from '../../../kit/contract.js';
import { formatTime } from '../../../core/clock.js';
import { playSound, type Note } from '../../../platform/sound.js';
import { clockReadout } from '../../../host/widgets/clock-readout.js';
import type { Geometry } from '../board/geometry.js';
import type { Sketch } from '../board/marks.js';
import { STEP_TIME } from '../board/runner.js';
import type { Wash } from '../board/wash.js';
import { mazeIcons } from '../icons.js';
import { text } from '../messages/index.js';
import type { MazeTable } from '../rules.js';
import type { Scene } from '../scene.js';
import { settings } from '../settings.js';
import type { Heat, Verdict } from '../work/jobs.js';
import type { Answer, Solver } from '../work/solver.js';
import { Guide } from './guide.js';
import { Hand } from './hand.js';
import { describeGame, describePlace, legsOf } from './speech.js';
import { glideSteering, stepSteering, type Steering } from './steering.js';
import { Walker } from './walker.js';
import { fogOver, heatWash } from './washes.js';

/** A held key waits this long after a run, in milliseconds, so that the junction can be seen. */
const RUN_TIME = 320;
const KEY_SOUND: Note[] = [880, 1320].map((pitch, beat) => ({
  pitch,
  length: 0.2,
  delay: beat * 0.07,
}));
const WIN_SOUND: Note[] = [523, 659, 784, 1047].map((pitch, beat) => ({
  pitch,
  length: 0.35,
  delay: beat * 0.09,
}));

interface Surroundings {
  readonly table: MazeTable;
  readonly solver: Solver;
  readonly geometry: Geometry;
  readonly drawBoard: () => void;
  readonly showEndTools: () => void;
}

/** The game itself. */
export class PlayScene implements Scene {
  readonly maze;
  readonly touch: Hand;
  readonly #around: Surroundings;
  readonly #session: MazeTable['session'];
  readonly #walker: Walker;
  readonly #steering: Steering;
  readonly #guide: Guide;
  readonly #fog: ((game: Game) => Wash) | undefined;
  #seen: Game;
  /** What just happened. It stands in the status line until the next move. */
  #remark: string | undefined;
  #way: readonly Point[] | undefined;
  #statistics: Answer<MazeStatistics> | undefined;
  #verdict: Answer<Verdict> | undefined;
  #heat: { readonly answer: Answer<Heat>; wash?: Wash } | undefined;

  constructor(around: Surroundings) {
    const { table, solver, geometry, drawBoard } = around;
    const { session, signal } = table;
    this.maze = geometry.maze;
    this.#around = around;
    this.#session = session;
    this.#seen = session.state;
    this.#walker = new Walker(table, geometry, drawBoard);
    this.#guide = new Guide(solver, geometry.stride);
    this.#fog = session.setup.mode === 'fog' ? fogOver(this.maze, geometry.stride) : undefined;
    this.touch = new Hand(this.#walker, geometry, () => this.#say(text.outOfSight));
    const steering =
      this.maze.kind === 'pixels'
        ? glideSteering(this.#walker)
        : stepSteering((direction) => this.#move(direction));
    this.#steering = steering;
    const release = (event: KeyboardEvent): void => {
      const direction = directionOfKey(event);
      if (direction) steering.release(direction);
      // A Mac reports no release of a key while Command is down.
      else if (event.key === 'Meta') steering.releaseAll();
    };
    addEventListener('keyup', release, { signal });
    addEventListener('blur', () => steering.releaseAll(), { signal });
    signal.addEventListener('abort', () => steering.releaseAll(), { once: true });
  }

  /** Worked out when first asked for. */
  get statistics(): MazeStatistics | undefined {
    return (this.#statistics ??= this.#around.solver.ask('statistics', this.maze)).value;
  }

  get showsHeat(): boolean {
    return this.#heat !== undefined;
  }

  get heat(): Heat | undefined {
    return this.#heat?.answer.value;
  }

  showHeat(shown: boolean): void {
    this.#heat = shown ? { answer: this.#around.solver.ask('heat', this.maze) } : undefined;
    if (shown) this.#session.markAssisted();
    this.#say(undefined);
  }

  /** Has a screen reader say where the player, the exit and the keys are. */
  describe(): void {
    const { game } = this.#walker;
    const fog = this.#fog?.(game);
    announce(describeGame(this.#around.geometry, game, (at) => fog?.levelAt(at) !== 0));
  }

  sketch(): Sketch {
    this.#notice(this.#session.state);
    const { game } = this.#walker;
    const heat = this.#heat;
    if (heat?.answer.value) heat.wash ??= heatWash(this.maze, heat.answer.value);
    if (game.status === 'won') {
      this.#verdict ??= this.#around.solver.ask('verdict', game, this.#around.geometry.stride);
      return { game, verdict: this.#verdict.value, wash: heat?.wash };
    }
    this.#way = this.#guide.wayFor(game);
    return { game, route: this.#way, wash: heat?.wash ?? this.#fog?.(game) };
  }

  readouts(): Readout[] {
    const { steps, keysLeft } = this.#walker.game;
    const { length } = this.maze.keys;
    const keys = text.shareOf(length - keysLeft.length, length);
    return [
      ...(length > 0 ? [{ icon: mazeIcons.key, label: text.keysFound, value: keys }] : []),
      { icon: mazeIcons.steps, label: text.steps, value: String(steps) },
      clockReadout(this.#session.elapsed),
    ];
  }

  status(): Status {
    const { phase, setup } = this.#session;
    const readouts = this.readouts();
    if (phase === 'over') return { readouts, tone: 'win', message: this.#result() };
    const actions = [{ label: text.moveEnds, run: this.#around.showEndTools }];
    const isOpened = 'code' in setup;
    if (isOpened && this.statistics && this.statistics.solutionLength === undefined)
      return { readouts, tone: 'loss', message: text.noRoute, actions };
    const advice = this.#remark ?? this.#advice();
    if (advice) return { readouts, message: advice };
    return {
      readouts,
      message: this.#instructions(),
      ...(isOpened && phase === 'ready' && { actions }),
    };
  }

  actions(): Action[] {
    const disabled = this.#session.phase === 'over';
    const pressed = this.#guide.shows === 'route';
    return [
      { icon: mazeIcons.hint, label: text.hint, disabled, run: () => this.#help('hint') },
      {
        icon: mazeIcons.route,
        label: text.route,
        disabled,
        pressed,
        run: () => this.#toggleRoute(),
      },
    ];
  }

  key(event: KeyboardEvent): boolean {
    const direction = directionOfKey(event);
    if (direction) {
      if (!event.repeat) this.#press(direction, event.shiftKey);
      return true;
    }
    const command = new Map([
      [' ', () => this.#toggleRoute()],
      ['h', () => this.#help('hint')],
      ['enter', () => this.describe()],
    ]).get(event.key.toLowerCase());
    if (!event.repeat) command?.();
    return command !== undefined;
  }

  leave(): void {
    this.#steering.releaseAll();
  }

  #press(direction: Direction, isSingle: boolean): void {
    const before = this.#walker.game;
    if (isSingle) this.#walker.step(direction);
    else this.#steering.press(direction);
    if (this.#walker.game.steps === before.steps && before.status !== 'won')
      announce(text.sentences([text.wall, describePlace(this.#around.geometry, before)]));
  }

  #move(direction: Direction): number {
    if (settings.values.pace === 'run') return this.#walker.run(direction) > 0 ? RUN_TIME : 0;
    return this.#walker.step(direction) > 0 ? STEP_TIME : 0;
  }

  #toggleRoute(): void {
    this.#help(this.#guide.shows === 'route' ? 'nothing' : 'route');
  }

  #help(what: Guide['shows']): void {
    if (this.#session.phase === 'over') return;
    this.#guide.show(what);
    if (what !== 'nothing') this.#session.markAssisted();
    this.#say(undefined);
  }

  #say(remark: string | undefined): void {
    this.#remark = remark;
    this.#around.table.redraw();
  }

  /** Tells of whatever changed since the last drawing, be it by a move, an undo or a redo. */
  #notice(game: Game): void {
    const before = this.#seen;
    if (game === before) return;
    this.#seen = game;
    this.#remark = this.#verdict = undefined;
    const keys = game.keysLeft.length;
    if (game.status === 'won') {
      this.#guide.show('nothing');
      playSound(WIN_SOUND);
      return;
    }
    if (keys < before.keysLeft.length) {
      this.#remark = keys > 0 ? text.keyFound(keys) : text.lastKeyFound;
      playSound(KEY_SOUND);
    } else if (keys > 0 && this.maze.goals.some((goal) => samePoint(goal, game.at))) {
      this.#remark = text.locked(keys);
    }
    announce(describePlace(this.#around.geometry, game));
  }

  #advice(): string | undefined {
    if (this.#guide.shows !== 'nothing') {
      if (!this.#way) return text.working;
      return this.#way.length === 0
        ? text.noRoute
        : text.next(legsOf(this.#around.geometry, this.#way));
    }
    if (!this.#heat) return undefined;
    const distance = this.heat?.distances[indexOf(this.maze, this.#walker.game.at)];
    if (distance === undefined) return text.working;
    return distance < 0 ? text.noRoute : text.heatHere(distance);
  }

  #instructions(): string {
    if (this.maze.kind === 'pixels') return text.instructions.glide;
    if (this.#walker.game.keysLeft.length > 0) return text.instructions.keys;
    if (this.maze.keys.length > 0) return text.lastKeyFound;
    return this.#fog ? text.instructions.fog : text.instructions.classic;
  }

  #result(): string {
    const { elapsed, state, setup, setBestTime, assisted } = this.#session;
    const verdict = this.#verdict?.value;
    if (!verdict) return text.working;
    const time = formatTime(elapsed);
    const { best, wrongTurns } = verdict;
    // An opened maze counts as assisted from the start, though the player may have had no help.
    const hadHelp = assisted && !('code' in setup);
    const out = hadHelp ? text.outWithHelp : setBestTime ? text.outInBestTime : text.out;
    return text.sentences([
      out(time),
      text.stepsTaken(state.steps, best.length - 1),
      ...(wrongTurns.length > 0 ? [text.wrongTurns(wrongTurns.length)] : []),
    ]);
  }
}
