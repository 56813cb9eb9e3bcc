import { notify } from '../kit/widgets/notice.js';
import { text } from './messages/home/index.js';

/** Names a cache of earlier releases' files, and the lock that each tab holds while it may need them. */
const keptName = ({ scope }: ServiceWorkerRegistration): string => `kept-${scope}`;

/** A release that takes over deletes the last one's files, which other tabs have yet to load. */
async function keepFiles(registration: ServiceWorkerRegistration): Promise<void> {
  const precache = await caches.open(`workbox-precache-v2-${registration.scope}`);
  const kept = await caches.open(keptName(registration));
  for (const request of await precache.keys()) {
    const response = await precache.match(request);
    if (response) await kept.put(request, response);
  }
}

/** Reloads this tab, and no other, once a release that was waiting has taken over. */
function updateTo(worker: ServiceWorker): void {
  const reloadIfDone = (): unknown =>
    /^(activated|redundant)$/.test(worker.state) && location.reload();
  worker.addEventListener('statechange', reloadIfDone);
  worker.postMessage({ type: 'SKIP_WAITING' });
  reloadIfDone();
}

/** Keeps the whole page for use offline. A new release waits until the player asks for it. */
export async function workOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  const kept = keptName(registration);
  void navigator.locks.request(kept, { ifAvailable: true }, (lock) => lock && caches.delete(kept));

  function offerUpdate(): void {
    const { active, waiting } = registration;
    // A first install waits for a moment too.
    if (!active || !waiting) return;
    void navigator.locks.request(kept, { mode: 'shared' }, () => new Promise(() => undefined));
    // The update goes ahead even where there is no room for the copies.
    const update = (): void => updateTo(waiting);
    const action = {
      label: text.update,
      run: () => void keepFiles(registration).then(update, update),
    };
    notify(text.updateReady, { stays: true, actions: [action] });
  }

  const followInstall = (): void =>
    registration.installing?.addEventListener('statechange', offerUpdate);
  registration.addEventListener('updatefound', followInstall);
  followInstall();
  offerUpdate();
}
