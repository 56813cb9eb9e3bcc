import { registerSW } from 'virtual:pwa-register';
import { notify } from '../kit/widgets/notice.js';
import { text } from './messages/index.js';

/** Keeps the whole page for use offline. A new release waits until the player asks for it. */
export function workOffline(): void {
  async function offerUpdate(): Promise<void> {
    // A first install waits for a moment too, which a page that is reloaded just then can see.
    const registration = await navigator.serviceWorker.getRegistration();
    if (!registration?.active || !registration.waiting) return;
    notify(text.updateReady, {
      stays: true,
      action: { label: text.update, run: () => void update() },
    });
  }
  const update = registerSW({ onNeedRefresh: () => void offerUpdate() });
}
