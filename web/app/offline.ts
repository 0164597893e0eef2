/** Keeps the site for offline use. A new version waits until it is asked for, or until the last tab has closed. */
import { notices } from '../ui/notices.svelte.js';
import { entryWords } from '../base/link/words.js';
import { firstPicture } from '../base/first-picture.js';

/** The editor loads first. */
const DELAY_MS = 1_000;

export function keepOffline(): void {
  // Also what a tab meets when another has moved on to a new version.
  addEventListener('vite:preloadError', () => offerReload(entryWords.partMissing, () => location.reload()));
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  // Where the browser refuses, the site still works online.
  void firstPicture.then(() => setTimeout(() => void register().catch(() => undefined), DELAY_MS));
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  function offerIfWaiting() {
    const { waiting, active } = registration;
    if (waiting && active) offerReload(entryWords.updateReady, () => update(waiting));
  }
  const awaitInstall = () => registration.installing?.addEventListener('statechange', offerIfWaiting);
  registration.addEventListener('updatefound', awaitInstall);
  awaitInstall();
  offerIfWaiting();
}

function update(worker: ServiceWorker): void {
  if (worker.state !== 'installed') return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  worker.postMessage({ type: 'SKIP_WAITING' });
}

function offerReload(text: string, run: () => void): void {
  notices.show(text, { label: entryWords.reload, run });
}
