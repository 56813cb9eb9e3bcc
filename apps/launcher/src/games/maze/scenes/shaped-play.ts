import {
  cellAtPoint,
  createShapedFog,
  exitsAt,
  reviewShapedWalk,
  shapedTrailOf,
  stepsFor,
  type Gesture,
  type Heading,
  type ShapedGame,
} from '@grid-games/maze/shapes';
import {
  computed,
  directionOfKey,
  hasTouch,
  keyOf,
  type Drag,
  type Pointer,
} from '../../../kit/index.js';
import type { Overlay } from '../board/overlay.js';
import { fogOverlay, SIGHT } from '../board/overlays.js';
import type { ViewModel } from '../board/view-model.js';
import { text } from '../messages/index.js';
import { settings } from '../model/settings.js';
import { centreOf } from '../model/shaped-maze.js';
import type { ShapedSession } from '../model/shaped-rules.js';
import { STEP_TIME } from '../model/walk.js';
import { reachOf, swiping } from './gestures.js';
import { PlayScene } from './play.js';
import { ShapedGuide } from './shaped-guide.js';

/** How many steps of a hint or the route are put into words. */
const SPOKEN_STEPS = 4;

/** Where a cell has more than four ways out, these take the ones between the arrows. */
const DIAGONALS: Readonly<Record<string, Heading>> = {
  q: 'up-left',
  home: 'up-left',
  7: 'up-left',
  e: 'up-right',
  pageup: 'up-right',
  9: 'up-right',
  z: 'down-left',
  end: 'down-left',
  1: 'down-left',
  c: 'down-right',
  pagedown: 'down-right',
  3: 'down-right',
};
/** Clockwise from the right. */
const COMPASS: readonly Heading[] = [
  'right',
  'down-right',
  'down',
  'down-left',
  'left',
  'up-left',
  'up',
  'up-right',
];

export class ShapedPlayScene extends PlayScene<number> {
  protected readonly guide: ShapedGuide;
  protected readonly review = computed(() =>
    this.game.status === 'won' ? reviewShapedWalk(this.game) : undefined,
  );
  protected readonly indexOf = (cell: number): number => cell;
  readonly #session: ShapedSession;
  readonly #fog: ((game: ShapedGame) => Overlay) | undefined;
  #steppedAt = -Infinity;

  constructor(session: ShapedSession, lifetime: AbortSignal) {
    super(session, lifetime);
    const { maze } = session.state;
    this.#session = session;
    this.guide = new ShapedGuide(() => session.state, lifetime);
    if (session.setup.mode === 'fog')
      this.#fog = fogOverlay(
        createShapedFog(maze, { range: SIGHT }),
        maze.cells.length,
        this.indexOf,
      );
  }

  /** A name or an outline is seen in full before the view closes in. */
  override view(): ViewModel<number> {
    return { whole: this.game.steps === 0, ...super.view() };
  }

  /** A drag from the player leads it, as does the mouse from a place in sight. Any other finger swipes. */
  grab({ at, byTouch }: Pointer, scale: number): Drag | undefined {
    const { x, y } = centreOf(this.game.maze, this.game.at);
    const isNear = Math.hypot(at.x - x, at.y - y) <= reachOf(byTouch, scale);
    const leads =
      this.game.status !== 'won' && (isNear || (!byTouch && this.#make({ type: 'tap', at })));
    if (leads) return { move: (to) => void this.#make({ type: 'drag', at: to }) };
    return byTouch
      ? { move: swiping((heading) => this.#make({ type: settings.values.pace, heading })) }
      : undefined;
  }

  protected get game(): ShapedGame {
    return this.#session.state;
  }

  protected get goals(): readonly number[] {
    return [this.game.maze.goal];
  }

  protected get fog(): Overlay | undefined {
    return this.#fog?.(this.game);
  }

  protected placeOf(index: number): number {
    return index;
  }

  protected placesWalked(): number[] {
    return shapedTrailOf(this.game).slice(1);
  }

  protected steer(event: KeyboardEvent): boolean {
    const heading = directionOfKey(event) ?? DIAGONALS[keyOf(event)];
    if (heading === undefined) return false;
    const type = event.shiftKey ? 'step' : settings.values.pace;
    const isDue =
      !event.repeat || (type === 'step' && event.timeStamp - this.#steppedAt >= STEP_TIME);
    if (isDue) this.#steppedAt = event.timeStamp;
    if (isDue && !this.#make({ type, heading }) && !event.repeat) this.announceWall();
    return true;
  }

  protected walkTo({ at }: Pointer): boolean {
    return this.#make({ type: 'tap', at }) || cellAtPoint(this.game.maze, at) === this.game.at;
  }

  protected describePlace(): string {
    return text.openWays(this.#headingsFrom(this.game.at));
  }

  protected describeSpot(what: 'exit' | 'key', cell: number): string {
    const { maze, at } = this.game;
    const [from, to] = [centreOf(maze, at), centreOf(maze, cell)];
    const eighths = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4));
    const away = Math.round(Math.hypot(to.x - from.x, to.y - from.y));
    return text.shaped[`${what}Lies`](COMPASS.at(eighths) ?? 'right', away);
  }

  protected describeWay(way: readonly number[]): string {
    const cells = way.slice(-SPOKEN_STEPS - 1).reverse();
    return text.shaped.next(
      cells.slice(1).flatMap((to, index) => this.#headingsFrom(cells[index] ?? to, to)),
    );
  }

  protected override instructions(): string {
    const { shape, crossings } = this.game.maze;
    const bridges = crossings.length > 0 ? [text.shaped.bridges] : [];
    const needsDiagonals = !hasTouch() && shape !== 'square';
    return text.sentences([
      super.instructions(),
      ...(needsDiagonals ? [text.shaped.diagonals] : bridges),
    ]);
  }

  #make(gesture: Gesture): boolean {
    const cells = stepsFor(this.game, gesture);
    return cells.length > 0 && this.#session.play(cells);
  }

  /** The key that takes each passage from a cell, or only the one to another. */
  #headingsFrom(cell: number, only?: number): Heading[] {
    const exits = exitsAt(this.game.maze, cell).filter(({ to }) => (only ?? to) === to);
    return exits.flatMap(({ headings }) => headings.slice(0, 1));
  }
}
