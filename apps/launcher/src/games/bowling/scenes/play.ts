import { step, type Point } from '@grid-games/grid-core';
import {
  announce,
  childOf,
  clamp,
  directionOfKey,
  hasTouch,
  icon,
  icons,
  playSound,
  runKey,
  signal,
  watch,
  WIN_SOUND,
  type Action,
  type Readout,
  type Scene,
  type Status,
} from '../../../kit/index.js';
import { FULL_PULL, type BoardContent } from '../board/board.js';
import { text } from '../messages/index.js';
import { bearingOf, firstHit, shotOf, type Aim } from '../model/aim.js';
import { TEE } from '../model/platform.js';
import { asteroidsLeft, type BowlingSession } from '../model/rules.js';
import { ShotAnimation } from './shot-animation.js';

/** A weaker pull than this is let go with no shot. */
const LEAST_POWER = 0.1;
/** What a key changes, in degrees and in shares of full power. With Shift it changes a fifth of it. */
const TURN = 2.5;
const POWER_STEP = 0.1;

const asteroidIcon = icon('M10 4l7 1.5 3 6.5-3 6.5-8 1.5L4 14l1.5-7ZM10 10h.01M14 14.5h.01');
const shotIcon = icon('M20 9a5 5 0 1 0-10 0 5 5 0 0 0 10 0M4 20l5-5M4 14l2.5-2.5M10 20l2.5-2.5');

/** The game itself. */
export class PlayScene implements Scene, BoardContent {
  /** A game is judged by its shots. */
  readonly canPause = false;
  readonly #session: BowlingSession;
  readonly #lifetime: AbortSignal;
  readonly #aim = signal<Aim>();
  readonly #animation = signal<ShotAnimation>();
  #animationLife: AbortController | undefined;
  /** The keys go on from the last aim. */
  #lastAim: Aim = { bearing: 0, power: 0.8 };

  constructor(session: BowlingSession, lifetime: AbortSignal) {
    this.#session = session;
    this.#lifetime = lifetime;
    session.on('moved', () => this.#animateLastShot());
    session.on('navigated', () => this.#skipAnimation());
    watch(
      () => this.#animation.value?.playback.isOver,
      (isOver) => isOver && session.phase === 'over' && playSound(WIN_SOUND),
      lifetime,
    );
  }

  view(): ReturnType<BoardContent['view']> {
    const moving = this.#animation.value?.bodies;
    if (moving) return { bodies: moving };
    const { state, phase } = this.#session;
    return { bodies: state.bodies, aim: phase === 'over' ? undefined : this.#aim.value };
  }

  readouts(): Readout[] {
    const left = this.view().bodies.filter(({ id, fallen }) => id > 0 && !fallen).length;
    return [
      { icon: asteroidIcon, label: text.asteroidsLeft, value: String(left) },
      { icon: shotIcon, label: text.shots, value: String(this.#session.state.shots) },
    ];
  }

  status(): Status {
    const { state, phase, log } = this.#session;
    if (this.#animation.value?.bodies) return { message: text.rolling };
    if (phase === 'over')
      return { tone: 'win', headline: text.cleared, message: text.allFell(state.shots) };
    if (phase === 'ready') return { message: hasTouch() ? text.howByTouch : text.how };
    const before = this.#session.stateAt(log.entry(log.cursor).parent);
    return {
      message: text.outcome(asteroidsLeft(before) - asteroidsLeft(state), asteroidsLeft(state)),
    };
  }

  actions(): Action[] {
    if (this.#session.phase === 'ready') return [];
    return [{ icon: icons.play, label: text.replay, run: () => this.#animateLastShot() }];
  }

  key(event: KeyboardEvent): boolean {
    const direction = directionOfKey(event);
    const shoot = (): void => (this.#aim.value ? this.letGo(true) : this.#aimByKey(this.#lastAim));
    if (direction === undefined)
      return runKey(event, { ' ': shoot, enter: shoot, t: () => this.#aimAtNextAsteroid() });
    const { bearing, power } = this.#lastAim;
    const { x, y } = step({ x: 0, y: 0 }, direction);
    const share = event.shiftKey ? 0.2 : 1;
    this.#aimByKey({
      bearing: bearing + x * TURN * share,
      power: clamp(power - y * POWER_STEP * share, LEAST_POWER, 1),
    });
    return true;
  }

  pull({ x, y }: Point): void {
    const power = Math.min(1, Math.hypot(x, y) / FULL_PULL);
    this.#skipAnimation();
    if (power < LEAST_POWER) this.#aim.value = undefined;
    else this.#aim.value = this.#lastAim = { bearing: bearingOf({ x: -x, y: -y }), power };
  }

  letGo(shoots: boolean): void {
    const aim = this.#aim.value;
    this.#aim.value = undefined;
    if (aim && shoots) this.#session.play(shotOf(aim));
  }

  #aimByKey(aim: Aim): void {
    const { state, phase } = this.#session;
    if (phase === 'over') return;
    const bearing = ((aim.bearing % 360) + 360) % 360;
    this.#skipAnimation();
    this.#aim.value = this.#lastAim = aim;
    announce(
      text.aim(Math.round(bearing), Math.round(100 * aim.power), !!firstHit(state.bodies, aim)),
    );
  }

  /** Turns clockwise to the middle of the next asteroid. */
  #aimAtNextAsteroid(): void {
    const [ball = TEE, ...asteroids] = this.#session.state.bodies;
    const { bearing, power } = this.#lastAim;
    const turns = asteroids
      .map(({ x, y }) => bearingOf({ x: x - ball.x, y: y - ball.y }) - bearing)
      .map((turn) => ((turn % 360) + 360) % 360)
      .map((turn) => (turn < 0.01 ? 360 : turn));
    this.#aimByKey({ bearing: bearing + Math.min(...turns), power });
  }

  #animateLastShot(): void {
    const { log } = this.#session;
    const { parent, move } = log.entry(log.cursor);
    this.#skipAnimation();
    this.#animationLife = childOf(this.#lifetime);
    const { bodies } = this.#session.stateAt(parent);
    this.#animation.value = new ShotAnimation(bodies, move, this.#animationLife.signal);
    this.#animation.value.playback.autoplay();
  }

  #skipAnimation(): void {
    this.#animationLife?.abort();
    this.#animation.value = undefined;
  }
}
