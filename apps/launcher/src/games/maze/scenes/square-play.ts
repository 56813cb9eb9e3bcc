import { indexOf, pointAt, type Direction, type Point } from '@grid-games/grid-core';
import { createFog, type Game, type Review } from '@grid-games/maze';
import {
  computed,
  directionOfKey,
  hasTouch,
  job,
  onEnd,
  signal,
  type Drag,
  type Job,
  type Pointer,
  type Status,
} from '../../../kit/index.js';
import type { Overlay } from '../board/overlay.js';
import { fogOverlay, heatOverlay, SIGHT } from '../board/overlays.js';
import type { ViewModel } from '../board/view-model.js';
import { report, text } from '../messages/index.js';
import type { Geometry } from '../model/geometry.js';
import type { MazeSession } from '../model/rules.js';
import { settings } from '../model/settings.js';
import { glideSteering, stepSteering, type Steering } from '../model/steering.js';
import { placesAlong, STEP_TIME } from '../model/walk.js';
import type { Figures, Heat } from '../worker/analysis.js';
import type { MazeWorker } from '../worker/client.js';
import { grabPlayer, walkTo } from './gestures.js';
import { SquareGuide } from './guide.js';
import { PlayScene } from './play.js';
import { describePlace, legsOf, spotOf } from './speech.js';
import { Walker } from './walker.js';

/** A held key waits this long after a run, in milliseconds, so that the junction can be seen. */
const RUN_TIME = 320;

export class SquarePlayScene extends PlayScene<Point> {
  readonly statistics: Job<Figures>;
  readonly heat: Job<Heat>;
  protected readonly guide: SquareGuide;
  protected readonly review = computed(() => {
    const { result } = this.#review.value;
    return result && { ...result, best: result.best?.points ?? [] };
  });
  protected readonly indexOf = (at: Point): number => indexOf(this.geometry.maze, at);
  readonly #session: MazeSession;
  readonly #showEndTools: () => void;
  readonly #walker: Walker;
  readonly #steering: Steering;
  readonly #review: Job<Review>;
  readonly #fog: ((game: Game) => Overlay) | undefined;
  readonly #showsHeat = signal(false);
  readonly #heatOverlay = computed(() => {
    const { result } = this.heat.value;
    return result && heatOverlay(result);
  });

  constructor(
    session: MazeSession,
    worker: MazeWorker,
    showEndTools: () => void,
    lifetime: AbortSignal,
  ) {
    super(session, lifetime);
    const walker = new Walker(session, lifetime);
    const { maze, stride } = walker.geometry;
    const options = { onError: report };
    this.#session = session;
    this.#showEndTools = showEndTools;
    this.#walker = walker;
    this.guide = new SquareGuide(() => walker.game, stride, worker, lifetime);
    if (session.setup.mode === 'fog')
      this.#fog = fogOverlay(
        createFog(maze, { range: SIGHT * stride }),
        maze.cells.length,
        this.indexOf,
      );
    this.statistics = job(
      worker,
      () => maze,
      (calls) => calls.figuresOf(maze),
    );
    this.heat = job(
      worker,
      () => this.showsHeat,
      (calls) => calls.heatOf(maze),
      options,
    );
    this.#review = job(
      worker,
      () => session.phase === 'over' && session.state,
      (calls, game) =>
        maze.kind === 'pixels' ? calls.reviewGlide(game, stride) : calls.reviewWalk(game),
      options,
    );
    this.#steering =
      maze.kind === 'pixels' ? glideSteering(walker) : stepSteering((way) => this.#move(way));
    this.#listenForReleases(lifetime);
  }

  get geometry(): Geometry {
    return this.#walker.geometry;
  }

  get showsHeat(): boolean {
    return this.#showsHeat.value;
  }

  showHeat(shown: boolean): void {
    this.#showsHeat.value = shown;
    this.remark.value = undefined;
    if (shown) this.#session.markAssisted();
  }

  override view(): ViewModel<Point> {
    const view = super.view();
    return {
      ...view,
      overlay: this.#heatOverlay.value ?? view.overlay,
      whole: view.whole ?? this.showsHeat,
    };
  }

  /** An opened maze offers to move its ends, before the first step or if they are cut off. */
  override status(): Status {
    const [status, { phase, setup }] = [super.status(), this.#session];
    if (!('code' in setup)) return status;
    const actions = [{ label: text.moveEnds, run: this.#showEndTools }];
    const statistics = this.statistics.value.result;
    if (statistics && statistics.solutionLength === undefined)
      return { tone: 'loss', message: text.noRoute, actions };
    return phase === 'ready' ? { actions, ...status } : status;
  }

  /** Ends any movement that is under way. */
  leave(): void {
    this.#steering.releaseAll();
  }

  grab(pointer: Pointer, scale: number): Drag | undefined {
    return grabPlayer(this.#walker, pointer, scale);
  }

  protected get game(): Game {
    return this.#walker.game;
  }

  protected get goals(): readonly Point[] {
    return this.geometry.maze.goals;
  }

  protected get fog(): Overlay | undefined {
    return this.#fog?.(this.game);
  }

  protected placeOf(index: number): Point {
    return pointAt(this.geometry.maze, index);
  }

  protected placesWalked(): number[] {
    const { maze, walk } = this.game;
    return placesAlong(maze, maze.start, walk);
  }

  protected steer(event: KeyboardEvent): boolean {
    const [direction, { steps }] = [directionOfKey(event), this.game];
    if (direction === undefined || event.repeat) return direction !== undefined;
    if (event.shiftKey) this.#walker.step(direction);
    else this.#steering.press(direction);
    if (this.game.steps === steps) this.announceWall();
    return true;
  }

  protected walkTo(pointer: Pointer): boolean {
    return walkTo(this.#walker, pointer);
  }

  protected describePlace(): string {
    return describePlace(this.geometry, this.game);
  }

  protected describeSpot(what: 'exit' | 'key', at: Point): string {
    return text[`${what}At`](spotOf(this.geometry, at));
  }

  protected describeWay(way: readonly Point[]): string {
    return text.next(legsOf(this.geometry, way));
  }

  protected override advice(): string | undefined {
    if (this.guide.shows !== 'nothing' || !this.showsHeat) return super.advice();
    const distance = this.heat.value.result?.distances[this.indexOf(this.game.at)];
    if (distance === undefined) return text.working;
    return distance < 0 ? text.noRoute : text.heatHere(distance);
  }

  protected override instructions(): string {
    if (this.geometry.maze.kind !== 'pixels') return super.instructions();
    return text.howToGlide[hasTouch() ? 'touch' : 'mouse'];
  }

  #listenForReleases(lifetime: AbortSignal): void {
    const releaseAll = (): void => this.#steering.releaseAll();
    const release = (event: KeyboardEvent): void => {
      const direction = directionOfKey(event);
      if (direction) this.#steering.release(direction);
      // A Mac reports no release of a key while Command is down.
      else if (event.key === 'Meta') releaseAll();
    };
    addEventListener('keyup', release, { signal: lifetime });
    addEventListener('blur', releaseAll, { signal: lifetime });
    onEnd(lifetime, releaseAll);
  }

  #move(direction: Direction): number {
    if (settings.values.pace === 'run') return this.#walker.run(direction) > 0 ? RUN_TIME : 0;
    return this.#walker.step(direction) > 0 ? STEP_TIME : 0;
  }
}
