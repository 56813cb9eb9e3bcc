/** A stopped clock must give no time to think, so a paused game shows nothing of its position. */
import './pause-cover.css';
import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import { after } from '../../core/lifetime.js';
import { icons } from '../../kit/widgets/icons.js';
import { text } from '../messages/index.js';
import type { Round } from '../round/round.js';

/** The second half of a double click comes within this many milliseconds of the first. */
const DOUBLE_CLICK_TIME = 500;

/** A click resumes the game, and does no more, even as a double click. The status has a button for keys. */
export function pauseCover({ view, lifetime }: Round): () => TemplateResult | undefined {
  const isLifting = signal(false);
  function lift(): void {
    view.viewport.focus();
    if (!view.scenes.isPaused) return;
    view.scenes.setPaused(false);
    isLifting.value = true;
    after(DOUBLE_CLICK_TIME, () => (isLifting.value = false), lifetime);
  }
  return () =>
    view.scenes.isPaused || isLifting.value
      ? html`<div class="pause-cover" aria-hidden="true" @click=${lift}>
          ${icons.play}${text.paused}
        </div>`
      : undefined;
}
