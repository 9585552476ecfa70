import { useEffect } from 'react';

/** Keeps the screen on. A browser drops the lock when the tab is hidden, and has none on a plain network address. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = (): void => {
      // Low battery refuses it, and then the screen just dims as usual.
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
