import { registerSW } from 'virtual:pwa-register';
import { text } from './messages/index.js';
import { notify } from './widgets/notice.js';

/** Keeps the whole page for use offline. A new release waits until the player asks for it. */
export function workOffline(): void {
  const update = registerSW({
    onNeedRefresh() {
      notify(text.updateReady, {
        stays: true,
        action: { label: text.update, run: () => void update() },
      });
    },
  });
}
