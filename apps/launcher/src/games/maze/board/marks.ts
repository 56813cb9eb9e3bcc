import {
  createElement,
  guard,
  html,
  nothing,
  render,
  svg,
  type TemplateResult,
} from '../../../kit/index.js';
import { settings } from '../model/settings.js';
import type { WalkReview } from '../model/walk.js';
import { distinctTurns } from '../model/wrong-turns.js';
import { figureAt, figures, looks } from './figures.js';
import { isKnownUnder } from './overlay.js';
import type { Runner } from './runner.js';
import { svgElement, viewBoxOf } from './svg.js';
import type { Layout, ViewModel } from './view-model.js';

const MOST_CROSSES = 64;

/** The drawing over the walls: lines and figures. */
export class Marks<Place> {
  readonly element = createElement('div');
  readonly trail = svgElement('g');
  readonly #layout: Layout<Place>;
  readonly #route: ReturnType<Layout<Place>['lineIn']>;
  readonly #player: Element;
  readonly #facing: Element;
  #heading: number | undefined;

  constructor(layout: Layout<Place>) {
    this.#layout = layout;
    this.#render({});
    const part = (name: string): Element => this.element.querySelector(`.maze-${name}`) as Element;
    this.#route = layout.lineIn(part('route'));
    this.#player = part('player');
    this.#facing = part('facing');
  }

  draw(view: ViewModel<Place>): void {
    this.#render(view);
    this.#route.draw(view.route ?? []);
  }

  /** Moves the player, as each frame of a walk must. */
  drawPlayer({ position, heading }: Runner): void {
    this.#player.setAttribute('transform', `translate(${position.x} ${position.y})`);
    if (heading !== this.#heading) this.#facing.setAttribute('transform', `rotate(${heading})`);
    this.#heading = heading;
  }

  #review({ best, wrongTurns }: WalkReview<Place>): TemplateResult {
    const { indexOf, pathOf } = this.#layout;
    // A wrong turn was given up in the middle of the way there and back.
    const crosses = distinctTurns(wrongTurns, indexOf)
      .slice(0, MOST_CROSSES)
      .map((turn) => this.#figure(turn[Math.floor(turn.length / 2)], figures.cross));
    return svg`<path class="maze-best" pathLength="1" d=${pathOf(best)} />
      <path class="maze-wrong" d=${wrongTurns.map(pathOf).join('')} />
      ${crosses}`;
  }

  #figure(at: Place | undefined, figure: TemplateResult): TemplateResult | undefined {
    return at === undefined ? undefined : figureAt(this.#layout.pointOf(at), figure);
  }

  #render({ game, review, overlay, cursor, ghost, carving }: ViewModel<Place>): void {
    const { bounds, start, flags, indexOf } = this.#layout;
    const { look, trail } = settings.values;
    const isKnown = isKnownUnder(overlay, indexOf);
    const keys = game?.keysLeft ?? [];
    const exit = keys.length > 0 ? figures.lock : figures.flag;
    const standing = [
      this.#figure(start, figures.start),
      ...(game?.status === 'won' ? [] : flags).filter(isKnown).map((at) => this.#figure(at, exit)),
      ...keys.filter(isKnown).map((at) => this.#figure(at, figures.key)),
    ];
    render(
      html`<svg viewBox=${viewBoxOf(bounds)} aria-hidden="true">
        <g class="maze-trail" data-style=${game && !review ? trail : 'none'}>${this.trail}</g>
        <g class="maze-route"></g>
        <g>${guard([review], () => review && this.#review(review))}</g>
        <g>${carving ? nothing : standing}</g>
        <g class="maze-ghost">
          ${ghost !== undefined && isKnown(ghost) ? this.#figure(ghost, figures.ghost) : nothing}
        </g>
        <g class="maze-player" display=${game ? nothing : 'none'}>
          <g class="maze-figure">
            <circle class="maze-focus" r=".44" />
            <g class="maze-facing">${looks[look]}</g>
          </g>
        </g>
        ${this.#figure(cursor, figures.cursor)}
      </svg>`,
      this.element,
    );
  }
}
