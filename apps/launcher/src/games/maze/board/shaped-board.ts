import './shaped-board.css';
import type { Point } from '@grid-games/grid-core';
import {
  drawShapedMaze,
  pathThrough,
  shapedTrailOf,
  type Drawing,
  type ShapedGame,
  type ShapedMaze,
  type ShapedReview,
} from '@grid-games/maze/shapes';
import {
  computed,
  createElement,
  draw,
  guard,
  html,
  listenToPointer,
  nothing,
  render,
  svg,
  watch,
  type Box,
  type Drag,
  type Pointer,
  type ReadonlySignal,
  type TemplateResult,
} from '../../../kit/index.js';
import { text } from '../messages/index.js';
import { settings } from '../model/settings.js';
import { distinctTurns } from '../model/wrong-turns.js';
import { Camera } from './camera.js';
import { CellLine } from './cell-line.js';
import { figures, looks } from './figures.js';
import type { Overlay } from './overlay.js';
import { Overview } from './overview.js';
import { cellPatches, toWholePatches, type Patch } from './patches.js';
import { Runner } from './runner.js';
import { Shading } from './shading.js';
import { ShapedGround } from './shaped-ground.js';
import { ShapedMap } from './shaped-map.js';

/** What a scene wants on a shaped maze's board. Places are the indexes of cells. */
export interface ShapedView {
  readonly game?: ShapedGame;
  readonly route?: readonly number[];
  readonly review?: ShapedReview;
  readonly overlay?: Overlay;
  readonly ghost?: number;
  readonly whole?: boolean;
}

/** Whatever has the board. The pointer's points are in the units of the drawing. */
export interface ShapedContent {
  view(): ShapedView;
  tap?(pointer: Pointer): void;
  grab?(pointer: Pointer, scale: number): Drag | undefined;
}

const MOST_CROSSES = 64;
// The floor is traced only when it has a colour. The theme then gives it the real one.
const DRAWING = { ends: 'marks', rounding: 0.3, colours: { floor: 'white' } } as const;

export function centreOf({ cells }: ShapedMaze, cell: number): Point {
  return cells[cell]?.centre ?? { x: 0, y: 0 };
}

const isKnownUnder =
  (overlay: Overlay | undefined) =>
  (cell: number): boolean =>
    !overlay?.hides || (overlay.levels[cell] ?? 0) > 0;

/** A shaped maze on the stage. What moves is a drawing of its own, over the walls that never change. */
export class ShapedBoard {
  readonly camera: Camera;
  readonly #maze: ShapedMaze;
  readonly #view: ReadonlySignal<ShapedView>;
  readonly #runner = new Runner();
  readonly #patches: ReadonlyMap<string, Patch<number>>;
  readonly #trail: CellLine;
  readonly #route: CellLine;
  readonly #showsOverview = computed(
    () => settings.values.overview && this.camera.viewport.overflows,
  );
  #shading: Shading | undefined;

  constructor(
    stage: HTMLElement,
    maze: ShapedMaze,
    content: () => ShapedContent,
    lifetime: AbortSignal,
  ) {
    const drawing = drawShapedMaze(maze, DRAWING);
    const { box } = drawing;
    const element = createElement('div', {
      className: 'maze shaped',
      role: 'application',
      ariaLabel: text.shaped.board,
    });
    const [ground, shade, marks] = [
      createElement('div'),
      createElement('div'),
      createElement('div'),
    ];
    const viewBox = `${box.x} ${box.y} ${box.width} ${box.height}`;
    const inDrawing = ({ x, y }: Point): Point => ({ x: x + box.x, y: y + box.y });
    this.#maze = maze;
    this.#patches = cellPatches(maze);
    [this.#trail, this.#route] = [new CellLine(maze), new CellLine(maze)];
    this.#view = computed(() => content().view());
    const subject = (): Point | undefined =>
      this.#view.value.game && {
        x: this.#runner.position.x - box.x,
        y: this.#runner.position.y - box.y,
      };
    this.#followGame(lifetime);
    this.camera = new Camera(
      stage,
      element,
      { size: () => box, subject, whole: () => this.#view.value.whole },
      lifetime,
    );
    const { viewport } = this.camera;
    listenToPointer(
      viewport,
      {
        tap: (pointer) => content().tap?.({ ...pointer, at: inDrawing(pointer.at) }),
        grab(pointer) {
          const drag = content().grab?.({ ...pointer, at: inDrawing(pointer.at) }, viewport.scale);
          return drag && { move: (at, by) => drag.move?.(inDrawing(at), by) };
        },
      },
      lifetime,
    );

    const sight = computed(() => {
      const { left, top, right, bottom } = viewport.inSight;
      const [x, y] = [box.x, box.y];
      return JSON.stringify(
        toWholePatches({ left: left + x, top: top + y, right: right + x, bottom: bottom + y }),
      );
    });
    const near = computed(() => JSON.parse(sight.value) as Box);
    const fixed = new ShapedGround(maze, drawing, this.#patches);
    const map = new ShapedMap(maze, drawing);
    render(html`<svg viewBox=${viewBox} aria-hidden="true">${fixed.content}</svg>`, ground);
    element.append(ground, shade, marks);
    const overview = this.#addOverview(box, lifetime);
    draw(() => fixed.show(near.value), lifetime);
    draw(() => {
      const { overlay } = this.#view.value;
      const changed = overlay?.takeChanges() ?? [];
      if (overlay !== this.#shading?.overlay)
        this.#shading = overlay && new Shading(maze, this.#patches, overlay);
      this.#shading?.draw(changed, near.value);
      map.markStale(changed);
      element.toggleAttribute('data-fog', overlay?.hides ?? false);
      render(
        html`<svg class="shaped-shading" viewBox=${viewBox} aria-hidden="true">
          ${this.#shading?.element}
        </svg>`,
        shade,
      );
      if (this.#showsOverview.value) overview.drawGround(...map.layers(overlay));
    }, lifetime);
    draw(() => render(this.#marks(viewBox), marks), lifetime);
    draw(() => {
      const { position, heading } = this.#runner;
      const transform = `translate(${position.x} ${position.y}) rotate(${heading})`;
      marks.querySelector('.maze-player')?.setAttribute('transform', transform);
    }, lifetime);
  }

  #followGame(lifetime: AbortSignal): void {
    let last: ShapedGame | undefined;
    const takeUp = (game: ShapedGame): void => {
      const trail = shapedTrailOf(game);
      const known = last && game.walk.startsWith(last.walk) ? last.steps + 1 : 0;
      const points = trail.slice(known).map((cell) => centreOf(this.#maze, cell));
      this.#runner[known > 0 ? 'extend' : 'replace'](points);
      last = game;
    };
    watch(
      () => this.#view.value.game,
      (game) => game && takeUp(game),
      lifetime,
    );
    this.#runner.run(lifetime);
  }

  #figure(cell: number, figure: TemplateResult): TemplateResult {
    const { x, y } = centreOf(this.#maze, cell);
    return svg`<g transform="translate(${x} ${y})"><g class="maze-figure">${figure}</g></g>`;
  }

  #review({ best, wrongTurns }: ShapedReview): TemplateResult {
    const wrong = wrongTurns.map((turn) => pathThrough(this.#maze, turn)).join('');
    return svg`<path class="maze-best" pathLength="1" d=${pathThrough(this.#maze, best)} />
      <path class="maze-wrong" d=${wrong} />
      ${distinctTurns(wrongTurns, Number)
        .slice(0, MOST_CROSSES)
        .map((turn) => this.#figure(turn[turn.length >> 1] ?? 0, figures.cross))}`;
  }

  #addOverview(box: Drawing['box'], lifetime: AbortSignal): Overview {
    const [maze, { viewport }] = [this.#maze, this.camera];
    const overview = new Overview(box, 0, () => {
      this.camera.showWhole(true);
      viewport.focus();
    });
    const onBoard = ({ x, y }: Point): Point => ({ x: x - box.x, y: y - box.y });
    viewport.controls.prepend(overview.element);
    draw(() => {
      overview.element.hidden = !this.#showsOverview.value;
      if (!this.#showsOverview.value) return;
      const { game, overlay } = this.#view.value;
      const mapped = (cells: readonly number[]): Point[] =>
        cells.filter(isKnownUnder(overlay)).map((cell) => onBoard(centreOf(maze, cell)));
      overview.draw({
        view: viewport.inSight,
        player: game && onBoard(this.#runner.position),
        flags: mapped([maze.goal]),
        keys: mapped(game?.keysLeft ?? []),
      });
    }, lifetime);
    return overview;
  }

  #marks(viewBox: string): TemplateResult {
    const [maze, { game, route = [], review, overlay, ghost }] = [this.#maze, this.#view.value];
    const { look, trail } = settings.values;
    const isKnown = isKnownUnder(overlay);
    const keys = game?.keysLeft ?? [];
    this.#trail.draw(game && !review && trail !== 'none' ? shapedTrailOf(game) : []);
    // From its far end, which stays where it is as the player walks.
    this.#route.draw(route.toReversed());
    return html`<svg viewBox=${viewBox} aria-hidden="true">
      <g class="maze-trail" data-style=${trail}>${this.#trail.element}</g>
      <g class="maze-route">${this.#route.element}</g>
      <g>${guard([review], () => review && this.#review(review))}</g>
      ${this.#figure(maze.start, figures.start)}
      ${game?.status !== 'won' && isKnown(maze.goal) ? this.#figure(maze.goal, keys.length > 0 ? figures.lock : figures.flag) : nothing}
      ${keys.filter(isKnown).map((cell) => this.#figure(cell, figures.key))}
      <g class="maze-ghost">
        ${ghost !== undefined && isKnown(ghost) ? this.#figure(ghost, figures.ghost) : nothing}
      </g>
      <g class="maze-player" display=${game ? nothing : 'none'}>
        <g class="maze-figure">
          <circle class="maze-focus" r=".44" />
          ${looks[look]}
        </g>
      </g>
    </svg>`;
  }
}
