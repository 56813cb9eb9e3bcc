import {
  createShapedFog,
  exitsAt,
  reviewShapedWalk,
  stepsFor,
  type Gesture,
  type Heading,
  type ShapedGame,
} from '@grid-games/maze/shapes';
import {
  announce,
  computed,
  directionOfKey,
  followGhost,
  hasTouch,
  icons,
  keyOf,
  kitText,
  runKey,
  signal,
  type Action,
  type Drag,
  type Pointer,
  type ReadonlySignal,
  type Readout,
  type Scene,
  type Status,
} from '../../../kit/index.js';
import { Overlay } from '../board/overlay.js';
import { FOG_COLOURS, VISIBILITIES } from '../board/overlays.js';
import { centreOf, type ShapedContent, type ShapedView } from '../board/shaped-board.js';
import { text } from '../messages/index.js';
import { settings } from '../model/settings.js';
import { routeFinder } from '../model/shaped-route.js';
import type { ShapedSession } from '../model/shaped-rules.js';
import { STEP_TIME } from '../model/walk.js';
import { distinctTurns } from '../model/wrong-turns.js';
import { reachOf, swiping } from './gestures.js';
import { describeWalk, routeIcon, tellOfMove, walkReadouts } from './walk-feedback.js';

/** How many cells a hint covers, and how many of its steps are put into words. */
const HINT_LENGTH = 6;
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

function fogOver({ maze }: ShapedGame): (game: ShapedGame) => Overlay {
  const fog = createShapedFog(maze);
  const overlay = new Overlay({ width: maze.cells.length, height: 1 }, FOG_COLOURS, true);
  return (game) => {
    for (const cell of fog.update(game))
      overlay.set(cell, VISIBILITIES.indexOf(fog.visibilityOf(cell)));
    return overlay;
  };
}

/** The game itself, on a shaped maze. */
export class ShapedPlayScene implements Scene, ShapedContent {
  readonly review = computed(() =>
    this.#game.status === 'won' ? reviewShapedWalk(this.#game) : undefined,
  );
  readonly #session: ShapedSession;
  readonly #fog: ((game: ShapedGame) => Overlay) | undefined;
  readonly #ghost: ReadonlySignal<number | undefined>;
  readonly #showsRoute = signal(false);
  /** The cells of the last hint, from where it was asked for. */
  readonly #hint = signal<readonly number[]>([]);
  readonly #remark = signal<string>();
  readonly #way = computed(() => {
    const hinted = this.#hint.value.indexOf(this.#game.at);
    if (this.#showsRoute.value) return this.#routeOf(this.#game);
    return hinted < 0 ? [] : this.#hint.value.slice(hinted);
  });
  readonly #routeOf = routeFinder();
  #steppedAt = -Infinity;

  constructor(session: ShapedSession, lifetime: AbortSignal) {
    this.#session = session;
    this.#fog = session.setup.mode === 'fog' ? fogOver(session.state) : undefined;
    this.#ghost = followGhost(session, lifetime);
    session.on('moved', ({ before }) => this.#tell(before));
    session.on('navigated', () => this.#tell());
  }

  get #game(): ShapedGame {
    return this.#session.state;
  }

  view(): ShapedView {
    const [game, ghost] = [this.#game, this.#ghost.value ?? -1];
    if (game.status === 'won') return { game, review: this.review.value, whole: true };
    const hasGhost = ghost in game.maze.cells && game.status === 'playing';
    return {
      game,
      // A name or an outline is seen in full before the view closes in.
      whole: game.steps === 0,
      route: this.#way.value,
      overlay: this.#fog?.(game),
      ghost: hasGhost ? ghost : undefined,
    };
  }

  readouts(): Readout[] {
    return walkReadouts(this.#game, this.#session.elapsed);
  }

  status(): Status {
    const [game, review, way] = [this.#game, this.review.value, this.#way.value];
    if (review) {
      const turns = distinctTurns(review.wrongTurns, Number);
      const message = describeWalk(game.steps, review.best.length - 1, turns.length);
      return { tone: 'win', headline: text.out, message };
    }
    const actions = this.#showsRoute.value
      ? [{ label: text.hideRoute, run: () => this.#toggleRoute() }]
      : [];
    const steps = way
      .slice(1, SPOKEN_STEPS + 1)
      .flatMap((to, index) => this.#headingsFrom(way[index] ?? to, to));
    const advice = steps.length > 0 ? text.shaped.next(steps) : undefined;
    return { message: this.#remark.value ?? advice ?? this.#instructions(), actions };
  }

  actions(): Action[] {
    if (this.#game.status === 'won') return [];
    return [{ icon: icons.hint, label: kitText.hint, run: () => this.#giveHint() }];
  }

  moreActions(): Action[] {
    const disabled = this.#game.status === 'won' || this.#showsRoute.value;
    return [{ icon: routeIcon, label: text.showRoute, disabled, run: () => this.#toggleRoute() }];
  }

  key(event: KeyboardEvent): boolean {
    const heading = directionOfKey(event) ?? DIAGONALS[keyOf(event)];
    if (heading === undefined)
      return runKey(event, {
        ' ': () => this.#toggleRoute(),
        h: () => this.#giveHint(),
        enter: () => this.describe(),
      });
    const type = event.shiftKey ? 'step' : settings.values.pace;
    const isDue =
      !event.repeat || (type === 'step' && event.timeStamp - this.#steppedAt >= STEP_TIME);
    if (isDue) this.#steppedAt = event.timeStamp;
    if (isDue && !this.#make({ type, heading }) && !event.repeat)
      announce(text.sentences([text.wall, this.#place()]));
    return true;
  }

  tap({ at }: Pointer): void {
    if (!this.#make({ type: 'tap', at }) && this.#game.status !== 'won')
      this.#remark.value = text.outOfSight;
  }

  /** A drag from the player leads it, as does the mouse from a place in sight. Any other finger swipes. */
  grab({ at, byTouch }: Pointer, scale: number): Drag | undefined {
    const { x, y } = centreOf(this.#game.maze, this.#game.at);
    const isNear = Math.hypot(at.x - x, at.y - y) <= reachOf(byTouch, scale);
    const leads =
      this.#game.status !== 'won' && (isNear || (!byTouch && this.#make({ type: 'tap', at })));
    if (leads) return { move: (to) => void this.#make({ type: 'drag', at: to }) };
    return byTouch
      ? { move: swiping((heading) => this.#make({ type: settings.values.pace, heading })) }
      : undefined;
  }

  /** Has a screen reader say the open ways, and which way the exit and the keys lie. */
  describe(): void {
    const { maze, at, keysLeft } = this.#game;
    const fog = this.#fog?.(this.#game);
    const bearing =
      (word: typeof text.shaped.exitLies) =>
      (cell: number): string[] => {
        const [from, to] = [centreOf(maze, at), centreOf(maze, cell)];
        const eighths = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4));
        const away = Math.round(Math.hypot(to.x - from.x, to.y - from.y));
        return fog?.levels[cell] === 0 ? [] : [word(COMPASS.at(eighths) ?? 'right', away)];
      };
    announce(
      text.sentences([
        this.#place(),
        ...bearing(text.shaped.exitLies)(maze.goal),
        ...keysLeft.flatMap(bearing(text.shaped.keyLies)),
      ]),
    );
  }

  #make(gesture: Gesture): boolean {
    const cells = stepsFor(this.#game, gesture);
    return cells.length > 0 && this.#session.play(cells);
  }

  /** The key that takes each passage from a cell, or only the one to another. */
  #headingsFrom(cell: number, only?: number): Heading[] {
    const exits = exitsAt(this.#game.maze, cell).filter(({ to }) => (only ?? to) === to);
    return exits.flatMap(({ headings }) => headings.slice(0, 1));
  }

  #place(): string {
    return text.openWays(this.#headingsFrom(this.#game.at));
  }

  #instructions(): string {
    const { maze, keysLeft } = this.#game;
    const needsDiagonals = !hasTouch() && maze.shape !== 'square';
    const aim = keysLeft.length > 0 ? 'keys' : this.#fog && 'fog';
    const goal = aim ? text.instructions[aim] : text.howToWalk[hasTouch() ? 'touch' : 'mouse'];
    const bridges = maze.crossings.length > 0 ? [text.shaped.bridges] : [];
    return text.sentences([goal, ...(needsDiagonals ? [text.shaped.diagonals] : bridges)]);
  }

  #giveHint(): void {
    if (this.#game.status === 'won') return;
    this.#hint.value = this.#routeOf(this.#game).slice(0, HINT_LENGTH + 1);
    this.#remark.value = undefined;
    this.#session.markAssisted();
  }

  #toggleRoute(): void {
    if (this.#game.status === 'won') return;
    this.#showsRoute.value = !this.#showsRoute.value;
    this.#remark.value = undefined;
    this.#session.markAssisted();
  }

  /** Tells of a new position. There is a game `before` it if a move led there. */
  #tell(before?: ShapedGame): void {
    const game = this.#game;
    if (!this.#hint.value.slice(0, -1).includes(game.at)) this.#hint.value = [];
    this.#remark.value = tellOfMove(game, before, game.at === game.maze.goal);
    if (game.status !== 'won') announce(this.#place());
  }
}
