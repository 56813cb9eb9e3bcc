import { html, nothing, render } from 'lit-html';
import type { Action } from '../contract.js';
import { text } from '../../shell/messages/index.js';
import { button, iconButton } from './controls.js';
import { icons } from './icons.js';

const SHOWN_FOR = 6000;

interface NoticeOptions {
  /** An error stays until it is closed, or the player moves on to another game or screen. */
  readonly tone?: 'error';
  /** Stays until it is closed, and comes back when later notices are gone. */
  readonly stays?: boolean;
  readonly action?: Omit<Action, 'icon'>;
}

type Notice = NoticeOptions & { readonly message: string };

let passing: Notice | undefined;
let staying: Notice | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function close(notice: Notice | undefined): void {
  if (notice === staying) staying = undefined;
  if (notice === passing) {
    passing = undefined;
    clearTimeout(timer);
  }
  draw();
}

function draw(): void {
  const notice = passing ?? staying;
  const act = (): void => {
    close(notice);
    notice?.action?.run();
  };
  render(
    notice &&
      html`<div class="notice" data-tone=${notice.tone ?? nothing} role="alert">
        <p>${notice.message}</p>
        ${notice.action && button({ label: notice.action.label, run: act })}
        ${iconButton({ icon: icons.close, label: text.close, run: () => close(notice) })}
      </div>`,
    document.body,
  );
}

export function dismissNotice(): void {
  close(passing);
}

/** Shows a sentence over the page, in place of the last one. Returns a way to end it early. */
export function notify(message: string, options: NoticeOptions = {}): () => void {
  const notice = { ...options, message };
  dismissNotice();
  if (options.stays) staying = notice;
  else passing = notice;
  if (!options.stays && options.tone !== 'error') timer = setTimeout(dismissNotice, SHOWN_FOR);
  draw();
  return () => close(notice);
}
