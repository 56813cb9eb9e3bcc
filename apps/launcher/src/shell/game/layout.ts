import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { html, render, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { dependOn } from '../../core/depend-on.js';
import { after, watch } from '../../core/lifetime.js';
import { createElement } from '../../platform/dom.js';
import { draw } from '../../platform/frames.js';
import { prefersReducedMotion } from '../../platform/media.js';
import { text } from '../messages/index.js';
import { mainRow } from '../round/controls.js';
import type { Round } from '../round/round.js';
import { topBar } from './bar.js';
import { drawFrame, readout } from './frame.js';
import { lessonOffer, levelControl, starGoals } from './level.js';
import { pauseCover } from './pause-cover.js';
import { statusOf } from './status.js';

/** How often the readouts are drawn while the clock runs, in milliseconds. */
const TICK = 250;
/** The board has this many milliseconds to celebrate, before the result card comes. */
const CELEBRATION = 900;

function drawReadouts({ session, view, lifetime }: Round): HTMLElement {
  const element = createElement('div', { className: 'readouts' });
  const ticks = signal(0);
  draw(
    () => render(dependOn(ticks, view.scenes.current.readouts().map(readout)), element),
    lifetime,
  );
  watch(
    () => session.running && [ticks.value],
    (runs, running) => runs && after(TICK - (session.elapsed % TICK), () => ticks.value++, running),
    lifetime,
  );
  return element;
}

function drawPanel(round: Round): HTMLElement {
  const open = round.openPanel;
  const element = createElement('div', { className: 'panel-holder' });
  const goals = computed(() => starGoals(round));
  // These belong to the game, and wait with it while another scene has the board.
  const aims = (): unknown[] =>
    round.view.scenes.isPlaying ? [lessonOffer(round), goals.value] : [];
  function content(): TemplateResult | undefined {
    // What stands beside the board can tell of the position too.
    if (round.view.scenes.isPaused && !open.value?.isPage)
      return open.value && html`<p class="hint">${text.resumeToUse}</p>`;
    return (
      open.value?.render() ?? html`<div class="stack">${aims()} ${round.view.playPanel?.()}</div>`
    );
  }
  draw(
    () => render(keyed(open.value, html`<div class="panel">${content()}</div>`), element),
    round.lifetime,
  );
  return element;
}

/** Whether the game has only just ended. */
function followCelebration({ session, lifetime }: Round): ReadonlySignal<boolean> {
  const isCelebrating = signal(false);
  session.on('finished', () => (isCelebrating.value = !prefersReducedMotion()), lifetime);
  watch(
    () => isCelebrating.value,
    (is, meanwhile) => is && after(CELEBRATION, () => (isCelebrating.value = false), meanwhile),
    lifetime,
  );
  return isCelebrating;
}

/**
 * Draws everything that stands round a board. The readouts and the panel are drawn apart from the
 * rest, so that a tick of the clock or a move draws no more than it changes.
 */
export function drawLayout(round: Round, root: HTMLElement): void {
  const open = round.openPanel;
  const [readouts, panel] = [drawReadouts(round), drawPanel(round)];
  const isCelebrating = followCelebration(round);
  const cover = pauseCover(round);
  const bar = computed(() => topBar(round));
  const detail = computed(() => round.view.detail?.());
  const level = computed(() => levelControl(round, detail.value));
  drawFrame(root, round.view.viewport, round.lifetime, () => ({
    ...statusOf(round, isCelebrating.value ? 'coming' : open.value ? 'line' : 'card'),
    tab: open.value ? (open.value.isPage ? 'page' : 'panel') : 'play',
    isApart: open.value?.isApart,
    isPaused: round.view.scenes.isPaused,
    cover: cover(),
    bar: bar.value,
    level: level.value,
    readouts,
    panel,
    tools: mainRow(round),
  }));
  watch(
    () => open.value,
    (opened) => opened?.opened?.(),
    round.lifetime,
  );
}
