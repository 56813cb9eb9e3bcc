import './board.css';
import './themes.css';
import type { Point } from '@grid-games/grid-core';
import type { Maze } from '@grid-games/maze';
import {
  computed,
  createElement,
  draw,
  listenToPointer,
  onEnd,
  watch,
  type Pointer,
  type ReadonlySignal,
} from '../../../kit/index.js';
import { Camera } from './camera.js';
import { Marks } from './marks.js';
import { Overview } from './overview.js';
import { Runner } from './runner.js';
import type { BoardContent, Bounds, Layout, ViewModel } from './view-model.js';

/** What every kind of maze has on the board. */
export interface BoardParts<Place> {
  readonly view: ReadonlySignal<ViewModel<Place>>;
  readonly camera: Camera;
  readonly runner: Runner;
  readonly overview: Overview<Place>;
  /** The group that holds the trail. */
  readonly trail: Element;
}

/** One kind of maze's share of the board. */
export interface BoardMaze<Place> extends Layout<Place> {
  /** Keeps the floor, the walls, the overlay and the trail drawn. Returns what lies under the marks. */
  mount(parts: BoardParts<Place>, lifetime: AbortSignal): Element[];
}

export interface BoardKind<Place> {
  readonly className: string;
  readonly ariaLabel: string;
  /** The game's maze, or another that a scene shows in its place. */
  lay(other: Maze | undefined): BoardMaze<Place>;
}

/** The maze on the stage, with the camera that follows the player. */
export class Board<Place> {
  readonly camera: Camera;
  readonly #kind: BoardKind<Place>;
  readonly #view: ReadonlySignal<ViewModel<Place>>;
  readonly #other = computed(() => this.#view.value.maze);
  readonly #maze = computed(() => this.#kind.lay(this.#other.value));
  readonly #proof = computed(() => this.#view.value.proof);
  readonly #runner = computed(() => new Runner(this.#maze.value.stride));

  constructor(
    stage: HTMLElement,
    kind: BoardKind<Place>,
    content: () => BoardContent<Place>,
    lifetime: AbortSignal,
  ) {
    const { className, ariaLabel } = kind;
    const element = createElement('div', { className, ariaLabel, role: 'application' });
    this.#kind = kind;
    this.#view = computed(() => content().view());
    const bounds = (): Bounds => (this.#proof.value ?? this.#maze.value).bounds;
    const sights = { bounds, subject: () => this.#subject(), whole: () => this.#view.value.whole };
    const camera = new Camera(stage, element, sights, lifetime);
    const inDrawing = (pointer: Pointer): Pointer => ({
      ...pointer,
      at: camera.toDrawing(pointer.at),
    });
    this.camera = camera;
    listenToPointer(
      camera.viewport,
      {
        tap: (pointer) => content().tap?.(inDrawing(pointer)),
        grab(pointer) {
          const drag = content().grab?.(inDrawing(pointer), camera.viewport.scale);
          return drag && { ...drag, move: (at, by) => drag.move?.(camera.toDrawing(at), by) };
        },
      },
      lifetime,
    );
    watch(
      () => this.#maze.value,
      (maze, shown) => this.#setUp(maze, shown),
      lifetime,
    );
  }

  /** Puts one maze on the board, for as long as it is the one shown. */
  #setUp(maze: BoardMaze<Place>, lifetime: AbortSignal): void {
    const [{ camera }, view, runner] = [this, this.#view, this.#runner.value];
    const { board, controls } = camera.viewport;
    const [marks, overview] = [new Marks(maze), new Overview(maze, camera, view)];
    const ground = maze.mount({ view, camera, runner, overview, trail: marks.trail }, lifetime);
    board.replaceChildren(...ground, marks.element);
    controls.prepend(overview.element);
    onEnd(lifetime, () => overview.element.remove());
    watch(
      () => this.#proof.value,
      (proof, shown) => {
        if (!proof) return;
        board.append(proof.element);
        onEnd(shown, () => proof.element.remove());
      },
      lifetime,
    );
    draw(() => marks.draw(view.value), lifetime);
    draw(() => marks.drawPlayer(runner), lifetime);
    draw(() => overview.draw(runner), lifetime);
  }

  /** What the camera keeps in view. */
  #subject(): Point | undefined {
    const { game, cursor, proof } = this.#view.value;
    if (proof) return proof.subject();
    if (cursor !== undefined) return this.#maze.value.pointOf(cursor);
    return game && this.#runner.value.position;
  }
}
