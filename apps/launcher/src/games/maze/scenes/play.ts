import {
  announce,
  clockReadout,
  computed,
  followGhost,
  hasTouch,
  icon,
  icons,
  kitText,
  playSound,
  runKey,
  signal,
  WIN_SOUND,
  type Action,
  type Note,
  type Pointer,
  type ReadonlySignal,
  type Readout,
  type Status,
} from '../../../kit/index.js';
import { isKnownUnder, type Overlay } from '../board/overlay.js';
import type { ViewModel } from '../board/view-model.js';
import { text } from '../messages/index.js';
import { timeSpent } from '../model/time-spent.js';
import type { Walk, WalkReview } from '../model/walk.js';
import { distinctTurns } from '../model/wrong-turns.js';
import type { Guidance, Guide } from './guide.js';
import { stepsReadout, type MazeScene, type WalkSession } from './scene.js';

const KEY_SOUND: Note[] = [
  { pitch: 880, length: 0.2 },
  { pitch: 1320, length: 0.2, delay: 0.07 },
];

const keyIcon = icon('M11 12a3.5 3.5 0 1 0-7 0 3.5 3.5 0 0 0 7 0h9.5v3.5M16.5 12v2.5');
const routeIcon = icon('M5 19h10a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h10m-2.5-2.5L19 5l-2.5 2.5');

/** The game itself. Each kind of maze adds how its places are counted, walked and put into words. */
export abstract class PlayScene<Place> implements MazeScene<Place> {
  readonly timeSpent = computed(() => {
    const review = this.review.value;
    if (review === undefined) return undefined;
    const places = this.placesWalked();
    let taken = 0;
    const moves = this.#session.log
      .played()
      .map(({ move, time }) => ({ places: places.slice(taken, (taken += move.length)), time }));
    const wrongTurns = review.wrongTurns.map((turn) => turn.map(this.indexOf));
    return timeSpent(this.indexOf(this.game.maze.start), moves, wrongTurns);
  });
  /** What just happened. It stands in the status line until the next move. */
  protected readonly remark = signal<string>();
  readonly #session: WalkSession<Place>;
  readonly #ghost: ReadonlySignal<number | undefined>;

  constructor(session: WalkSession<Place>, lifetime: AbortSignal) {
    this.#session = session;
    this.#ghost = followGhost(session, lifetime);
    session.on('moved', ({ before, after }) => this.#tell(after, before));
    session.on('navigated', () => this.#tell(session.state));
  }

  protected abstract readonly guide: Guide<Place>;
  protected abstract readonly review: ReadonlySignal<WalkReview<Place> | undefined>;
  protected abstract readonly indexOf: (place: Place) => number;
  protected abstract get game(): Walk<Place>;
  protected abstract get goals(): readonly Place[];
  protected abstract get fog(): Overlay | undefined;
  protected abstract placeOf(index: number): Place;
  /** The index of the place that each step led into. */
  protected abstract placesWalked(): number[];
  /** Takes a key that moves the player. Returns whether it is one. */
  protected abstract steer(event: KeyboardEvent): boolean;
  /** Walks to a place in sight. Returns false if a wall is in the way. */
  protected abstract walkTo(pointer: Pointer): boolean;
  protected abstract describePlace(): string;
  protected abstract describeSpot(what: 'exit' | 'key', place: Place): string;
  /** The first few steps of a way that runs from its far end to the player. */
  protected abstract describeWay(way: readonly Place[]): string;

  /** Has a screen reader say where the player is, and the exit and the keys as far as they are known. */
  describe(): void {
    const isKnown = isKnownUnder(this.fog, this.indexOf);
    const exit = this.goals.find(isKnown);
    announce(
      text.sentences([
        this.describePlace(),
        ...(exit === undefined ? [] : [this.describeSpot('exit', exit)]),
        ...this.game.keysLeft.filter(isKnown).map((key) => this.describeSpot('key', key)),
      ]),
    );
  }

  view(): ViewModel<Place> {
    const [{ game }, mark = -1] = [this, this.#ghost.value];
    if (game.status === 'won') return { game, review: this.review.value, whole: true };
    // The ghost sets off with the player's first step.
    const ghost =
      mark in game.maze.cells && game.status === 'playing' ? this.placeOf(mark) : undefined;
    return { game, route: this.guide.way, overlay: this.fog, ghost };
  }

  readouts(): Readout[] {
    const { steps, keysLeft, maze } = this.game;
    const { length } = maze.keys;
    const keys = {
      icon: keyIcon,
      label: text.keysFound,
      value: `${length - keysLeft.length}/${length}`,
    };
    return [
      ...(length > 0 ? [keys] : []),
      stepsReadout(steps),
      clockReadout(this.#session.elapsed),
    ];
  }

  status(): Status {
    if (this.#isOver) return { tone: 'win', headline: text.out, message: this.#describeWalk() };
    const hide = { label: text.hideRoute, run: () => this.#toggleRoute() };
    const advice = this.remark.value ?? this.advice();
    if (advice === undefined) return { message: this.instructions() };
    return { message: advice, actions: this.guide.shows === 'route' ? [hide] : [] };
  }

  prompt(): string | undefined {
    return this.remark.value;
  }

  actions(): Action[] {
    if (this.#isOver) return [];
    return [{ icon: icons.hint, label: kitText.hint, run: () => this.#help('hint') }];
  }

  moreActions(): Action[] {
    const disabled = this.#isOver || this.guide.shows === 'route';
    return [{ icon: routeIcon, label: text.showRoute, disabled, run: () => this.#toggleRoute() }];
  }

  key(event: KeyboardEvent): boolean {
    return (
      this.steer(event) ||
      runKey(event, {
        ' ': () => this.#toggleRoute(),
        h: () => this.#help('hint'),
        enter: () => this.describe(),
      })
    );
  }

  dismiss(): boolean {
    const { shows } = this.guide;
    this.guide.show('nothing');
    return shows !== 'nothing';
  }

  tap(pointer: Pointer): void {
    if (!this.walkTo(pointer) && !this.#isOver) this.remark.value = text.outOfSight;
  }

  protected announceWall(): void {
    if (!this.#isOver) announce(text.sentences([text.wall, this.describePlace()]));
  }

  protected advice(): string | undefined {
    const { shows, way } = this.guide;
    if (shows === 'nothing') return undefined;
    if (!way) return text.working;
    return way.length === 0 ? text.noRoute : this.describeWay(way);
  }

  protected instructions(): string {
    const { maze, keysLeft } = this.game;
    if (keysLeft.length > 0) return text.instructions.keys;
    if (maze.keys.length > 0) return text.lastKeyFound;
    if (this.#session.setup.mode === 'fog') return text.instructions.fog;
    return text.howToWalk[hasTouch() ? 'touch' : 'mouse'];
  }

  get #isOver(): boolean {
    return this.#session.phase === 'over';
  }

  #toggleRoute(): void {
    this.#help(this.guide.shows === 'route' ? 'nothing' : 'route');
  }

  #help(what: Guidance): void {
    if (this.#isOver) return;
    this.guide.show(what);
    this.remark.value = undefined;
    if (what !== 'nothing') this.#session.markAssisted();
  }

  /** Tells of a new position. There is a game `before` it if a move led there. */
  #tell({ status, at, keysLeft }: Walk<Place>, before?: Walk<Place>): void {
    const keys = keysLeft.length;
    const hasFoundKey = before !== undefined && keys < before.keysLeft.length;
    const here = this.indexOf(at);
    const isLockedOut = keys > 0 && this.goals.some((goal) => this.indexOf(goal) === here);
    if (before && (status === 'won' || hasFoundKey))
      playSound(status === 'won' ? WIN_SOUND : KEY_SOUND);
    if (hasFoundKey) this.remark.value = keys > 0 ? text.keyFound(keys) : text.lastKeyFound;
    else this.remark.value = isLockedOut ? text.locked(keys) : undefined;
    if (status === 'won') this.guide.show('nothing');
    else announce(this.describePlace());
  }

  /** The coach's word on a finished walk. */
  #describeWalk(): string {
    const [{ steps }, review] = [this.game, this.review.value];
    if (review === undefined) return text.working;
    const fewest = review.best.length - 1;
    if (steps <= fewest) return text.perfectWalk(steps);
    return text.longerWalk(steps, fewest, distinctTurns(review.wrongTurns, this.indexOf).length);
  }
}
