import { createElement } from './dom.js';

let region: HTMLElement | undefined;

/** Adds the live region. Screen readers only speak from one that was on the page beforehand. */
export function prepareAnnouncements(body: HTMLElement): void {
  region = createElement('div', {
    className: 'unseen announcements',
    ariaLive: 'polite',
  });
  body.append(region);
}

/** Has a screen reader say a sentence that is not on screen. The status line is spoken by itself. */
export function announce(sentence: string): void {
  // A new element is spoken even when its words repeat the last ones.
  region?.replaceChildren(createElement('p', { textContent: sentence }));
}
