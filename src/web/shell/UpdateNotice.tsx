import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Workbox } from 'workbox-window';
import { withDatabase } from '../storage/database.ts';
import { Button } from '../ui/Button.tsx';
import { createStore, useStore } from './store.ts';

/** Takes up the new version, once one is there. */
const update = createStore<(() => void) | undefined>(undefined);
export const offlineReady = createStore(false);

/** Browsers have a service worker only over HTTPS and on localhost. */
export function workOffline(): void {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const worker = new Workbox('./sw.js');
  const reload = (): void => void withDatabase(async () => {}).then(() => location.reload());
  worker.addEventListener('waiting', () =>
    update.set(() => {
      worker.addEventListener('controlling', reload);
      worker.messageSkipWaiting();
    }),
  );
  // When another tab takes the update, this one still waits for its own player.
  worker.addEventListener('controlling', () => update.get() && update.set(reload));
  void navigator.serviceWorker.ready.then(() => offlineReady.set(true));
  worker.register().catch(() => offlineReady.set(false));
}

export function UpdateNotice(): ReactNode {
  const take = useStore(update);
  if (!take) return null;
  return (
    <aside className="notice" aria-label="Update">
      <RefreshCw size={20} aria-hidden />
      <p className="grow">A new version is ready. Your games are kept.</p>
      <Button tone="quiet" onClick={() => update.set(undefined)}>
        Later
      </Button>
      <Button onClick={take}>Update</Button>
    </aside>
  );
}
