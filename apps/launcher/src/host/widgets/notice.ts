import { html, nothing, render } from 'lit-html';
import type { Action } from '../contract.js';
import { text } from '../messages/index.js';
import { icons } from './icons.js';

const SHOWN_FOR = 6000;

interface NoticeOptions {
  /** An error stays until it is closed. */
  readonly tone?: 'error';
  readonly action?: Omit<Action, 'icon'>;
}

let shown: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export function dismissNotice(): void {
  clearTimeout(timer);
  render(nothing, document.body);
}

/** Shows a sentence over the page, in place of the last one. Returns a way to end it early. */
export function notify(message: string, { tone, action }: NoticeOptions = {}): () => void {
  dismissNotice();
  shown = message;
  if (tone !== 'error') timer = setTimeout(dismissNotice, SHOWN_FOR);
  const act = (): void => {
    dismissNotice();
    action?.run();
  };
  render(
    html`<div class="notice" data-tone=${tone ?? nothing} role="alert">
      <p>${message}</p>
      ${action && html`<button class="button" @click=${act}>${action.label}</button>`}
      <button class="icon-button" aria-label=${text.close} @click=${dismissNotice}>
        ${icons.close}
      </button>
    </div>`,
    document.body,
  );
  return () => {
    if (shown === message) dismissNotice();
  };
}
