/** Sounds are synthesised, so there is nothing to load. One stored setting mutes every game. */
import * as v from 'valibot';
import { Settings } from './storage/settings.js';

const VOLUME = 0.07;
/** A note that starts at full volume clicks. In seconds. */
const ATTACK = 0.004;
/** An exponential fade cannot reach zero. */
const SILENCE = 0.0001;

/** One plucked note. Pitches are in hertz, and times in seconds. */
export interface Note {
  readonly pitch: number;
  /** The pitch that it slides to. */
  readonly endPitch?: number;
  readonly length: number;
  readonly delay?: number;
  readonly wave?: OscillatorType;
}

export const WIN_SOUND: readonly Note[] = [523, 659, 784, 1047].map((pitch, beat) => ({
  pitch,
  length: 0.4,
  delay: beat * 0.09,
}));

const settings = new Settings('sound', { muted: v.fallback(v.boolean(), false) });

let audio: AudioContext | undefined;

export function isMuted(): boolean {
  return settings.values.muted;
}

export function setMuted(muted: boolean): void {
  settings.change({ muted });
}

function pluck(context: AudioContext, note: Note): void {
  const { pitch, endPitch = pitch, length, delay = 0, wave = 'sine' } = note;
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { type: wave, frequency: pitch });
  const envelope = new GainNode(context, { gain: 0 });
  oscillator.frequency.setValueAtTime(pitch, start);
  oscillator.frequency.exponentialRampToValueAtTime(endPitch, start + length);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME, start + ATTACK);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, start + length);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}

/** Plays some notes, unless sound is muted or the browser has none. */
export function playSound(notes: readonly Note[]): void {
  if (isMuted() || typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  // Browsers hold sound back until the player has touched the page, and iOS after a call.
  if (audio.state !== 'running') void audio.resume();
  for (const note of notes) pluck(audio, note);
}
