import { createRandom } from '@grid-games/grid-core';
import { expect, it } from 'vitest';
import { v } from '../../../kit/index.js';
import { firstHit, shotOf } from './aim.js';
import { shoot, Simulation } from './physics.js';
import { FORMATIONS, isWithin, PLATFORM_RADIUS, RADIUS, TEE } from './platform.js';
import { asteroidsLeft, rules } from './rules.js';
import { setupForm } from './setup-form.js';

const ball = { id: 0, x: 0, y: 0 };
const energyOf = ({ bodies }) => bodies.reduce((sum, { vx, vy }) => sum + vx * vx + vy * vy, 0);
const randomShot = (random) =>
  shotOf({ bearing: 360 * random.fraction(), power: random.fraction() });

it('hands all of its speed to an asteroid that it meets head on', () => {
  const [after, asteroid] = shoot([ball, { id: 1, x: 30, y: 0 }], { x: 200, y: 0 });
  const [alone] = shoot([ball], { x: 200, y: 0 });
  expect(after.x).toBeCloseTo(30 - 2 * RADIUS, 0);
  expect(after.x + asteroid.x - 30).toBeCloseTo(alone.x, 6);
});

it('parts from an asteroid that it grazes at a right angle', () => {
  const simulation = new Simulation([ball, { id: 1, x: 30, y: 8 }], { x: 600, y: 0 });
  while (simulation.collisions === 0) simulation.step();
  const [one, other] = simulation.bodies;
  expect([one.vy < 0, other.vy > 0]).toEqual([true, true]);
  expect(one.vx * other.vx + one.vy * other.vy).toBeCloseTo(0, 12);
});

it('loses an asteroid that leaves the platform, and brings the ball back', () => {
  expect(shoot([ball, { id: 1, x: 60, y: 5 }], { x: 1000, y: 0 })).toEqual([{ id: 0, ...TEE }]);
});

it('brings the ball back beside an asteroid that lies on the tee', () => {
  const [back] = shoot([ball, { id: 1, ...TEE }], { x: 1000, y: 0 });
  expect(back).toEqual({ id: 0, x: 0, y: TEE.y - 30 });
});

it('never gains energy, and leaves every body on the platform and apart', () => {
  const random = createRandom('shots');
  for (let game = 0; game < 10; game++) {
    let state = rules.start({ formation: FORMATIONS[game % 2], seed: String(game) });
    expect(asteroidsLeft(state)).toBe(14);
    for (let shots = 0; shots < 6; shots++) {
      const shot = randomShot(random);
      const simulation = new Simulation(state.bodies, shot);
      let gained = 0;
      while (!simulation.isAtRest) {
        const before = energyOf(simulation);
        simulation.step();
        gained = Math.max(gained, energyOf(simulation) - before);
      }
      state = rules.play(state, shot);
      const { bodies } = state;
      const isInside = (body) => (other) => other !== body && isWithin(1.6 * RADIUS, body, other);
      expect(gained).toBeLessThan(1e-12);
      expect(bodies.filter((body) => !isWithin(PLATFORM_RADIUS, body, ball))).toEqual([]);
      expect(bodies.filter((body) => bodies.some(isInside(body)))).toEqual([]);
    }
  }
});

it('plays a stored game to the very same numbers in every release', () => {
  const shots = [
    { x: 40, y: -990 },
    { x: -500, y: -700 },
  ];
  const { bodies } = shots.reduce(rules.play, rules.start(setupForm.daily('2027-01-01')));
  expect([bodies.length, bodies[0], bodies.at(-1)]).toMatchInlineSnapshot(`
    [
      13,
      {
        "id": 0,
        "x": 0,
        "y": 72,
      },
      {
        "id": 14,
        "x": -38.826464960626474,
        "y": -29.076143076680616,
      },
    ]
  `);
});

it('takes every aim as a shot, and no shot beyond full power', () => {
  const isShot = (shot) => v.is(rules.moveSchema, shot);
  const bearings = Array.from({ length: 720 }, (_, half) => half / 2);
  expect(bearings.filter((bearing) => !isShot(shotOf({ bearing, power: 1 })))).toEqual([]);
  expect(
    [
      { x: 800, y: 601 },
      { x: 0.5, y: 0 },
    ].map(isShot),
  ).toEqual([false, false]);
});

it('foresees the asteroid that a shot meets first', () => {
  const bodies = [ball, { id: 1, x: 0, y: -80 }, { id: 2, x: 0, y: -40 }, { id: 3, x: 0, y: 20 }];
  expect(firstHit(bodies, { bearing: 0 })).toEqual({ asteroid: bodies[2], distance: 26 });
  expect(firstHit(bodies, { bearing: 90 })).toBeUndefined();
});
