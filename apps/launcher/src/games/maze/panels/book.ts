import { html, signal, type Panel, type TemplateResult } from '../../../kit/index.js';
import { report, text } from '../messages/index.js';

/** The Book tab. All that it needs is loaded when it is first opened. */
export function bookPanel(lifetime: AbortSignal): Panel {
  const view = signal<() => TemplateResult>();
  return {
    id: 'book',
    title: text.book,
    isPage: true,
    isApart: true,
    opened: () =>
      void import('./book-view.js').then(
        ({ bookView }) => (view.value ??= bookView(lifetime)),
        report,
      ),
    render: () => html`${view.value?.()}`,
  };
}
