/** What games are built from. A game imports this file, its own package and grid-core. */
export { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals-core';
export { transfer } from 'comlink';
export { html, nothing, render, svg, type TemplateResult } from 'lit-html';
export { guard } from 'lit-html/directives/guard.js';
export { live } from 'lit-html/directives/live.js';
export * as v from 'valibot';

export { formatTime } from '../core/clock.js';
export { dependOn } from '../core/depend-on.js';
export { after, childOf, onEnd, watch } from '../core/lifetime.js';
export { MoveLog, START, type Entry } from '../core/move-log.js';
export { randomSeed } from '../core/random-seed.js';
export type { Rules } from '../core/rules.js';
export { takeSeat, type TakenSeat } from '../core/seats.js';
export type { ReadonlyLog, Session } from '../core/session.js';
export { Timeline } from '../core/timeline.js';

export { announce } from '../platform/announce.js';
export { createElement } from '../platform/dom.js';
export { bytesOf, download, pngOf, textOf } from '../platform/files.js';
export { animate, draw } from '../platform/frames.js';
export { inPlayersLanguage } from '../platform/language.js';
export { hasTouch, matchesMedia, prefersDark, prefersReducedMotion } from '../platform/media.js';
export { playSound, WIN_SOUND, type Note } from '../platform/sound.js';
export { findPicture, keepPicture } from '../platform/storage/pictures.js';
export { Settings } from '../platform/storage/settings.js';
export { WorkerClient } from '../platform/workers/client.js';

export * from './contract.js';
export { wordErrors } from './errors.js';
export { job, type Job } from './jobs.js';
export { directionOfKey, keyOf, runKey, stepByKey } from './keys.js';
export type { ErrorMessages } from './messages/en.js';
export { text as kitText } from './messages/index.js';
export { listenToMouseButtons } from './mouse-buttons.js';
export { clamp, percentOf } from './numbers.js';
export { playAction, speedChoice, stepButtons } from './playback-controls.js';
export { Playback } from './playback.js';
export { listenToPointer, type Drag, type Pointer } from './pointer.js';
export { Scenes, type Scene, type Status } from './scenes.js';
export { pointSchema } from './schemas.js';
export * from './setup-form.js';
export { Viewport, type Box } from './viewport.js';
export * from './widgets/controls.js';
export { icon, icons } from './widgets/icons.js';
export { notify } from './widgets/notice.js';
export { clockReadout, type Readout } from './widgets/readout.js';
export * from './widgets/sections.js';
