import { v, type Rules, type Session } from '../../../kit/index.js';
import { FULL_POWER, shoot, type Shot } from './physics.js';
import { FORMATIONS, restingBodies, type Body, type Setup } from './platform.js';

export interface State {
  /** The ball, then the asteroids that are left. */
  readonly bodies: readonly Body[];
  readonly shots: number;
}

export type BowlingSession = Session<Setup, State, Shot>;

const whole = v.pipe(v.number(), v.integer());

export const asteroidsLeft = ({ bodies }: State): number => bodies.length - 1;

export const rules: Rules<Setup, State, Shot> = {
  setupSchema: v.object({ formation: v.picklist(FORMATIONS), seed: v.string() }),
  moveSchema: v.pipe(
    v.object({ x: whole, y: whole }),
    v.check(({ x, y }) => x * x + y * y <= FULL_POWER * FULL_POWER),
  ),
  start: (setup) => ({ bodies: restingBodies(setup), shots: 0 }),
  play: (state, shot) =>
    asteroidsLeft(state) === 0
      ? state
      : { bodies: shoot(state.bodies, shot), shots: state.shots + 1 },
  phase(state) {
    if (asteroidsLeft(state) === 0) return 'over';
    return state.shots === 0 ? 'ready' : 'playing';
  },
  result: ({ shots }, { formation }) => ({ category: formation, won: true, count: shots }),
};
