import { Playback, playSound, watch, type Note } from '../../../kit/index.js';
import { FALL_STEPS } from '../board/drawing.js';
import { Simulation, STEPS_PER_SECOND, type MovingBody, type Shot } from '../model/physics.js';
import type { Body } from '../model/platform.js';

const KNOCK: Note[] = [{ pitch: 340, endPitch: 190, length: 0.07, wave: 'triangle' }];
const FALL: Note[] = [{ pitch: 880, endPitch: 260, length: 0.35 }];

interface Frame {
  readonly bodies: readonly MovingBody[];
  readonly collisions: number;
}

function framesOf(bodies: readonly Body[], shot: Shot): Frame[] {
  const simulation = new Simulation(bodies, shot);
  const isFalling = ({ fallen }: MovingBody): boolean => fallen > 0 && fallen < FALL_STEPS;
  const frames: Frame[] = [];
  while (!simulation.isAtRest || simulation.bodies.some(isFalling)) {
    const { collisions } = simulation;
    frames.push({ bodies: simulation.bodies.map((body) => ({ ...body })), collisions });
    simulation.step();
  }
  return frames;
}

/** Plays a shot out, with its sounds. The rules have settled its outcome already. */
export class ShotAnimation {
  readonly playback: Playback;
  readonly #frames: readonly Frame[];

  constructor(bodies: readonly Body[], shot: Shot, lifetime: AbortSignal) {
    this.#frames = framesOf(bodies, shot);
    const track = { length: this.#frames.length, speed: () => STEPS_PER_SECOND };
    this.playback = new Playback(track, lifetime);
    const soundOn = (count: () => number | undefined, notes: Note[]): void =>
      watch(count, (value) => value && playSound(notes), lifetime);
    soundOn(() => this.#frames[this.playback.step]?.collisions, KNOCK);
    soundOn(() => this.bodies?.filter(({ fallen }) => fallen > 0).length, FALL);
  }

  /** There are none once the shot is over. */
  get bodies(): readonly MovingBody[] | undefined {
    return this.#frames[this.playback.step]?.bodies;
  }
}
