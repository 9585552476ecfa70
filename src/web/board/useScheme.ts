import { useSyncExternalStore } from 'react';
import type { Scheme } from '../../view/look.ts';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

function watch(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  prefersDark.addEventListener('change', onChange);
  return () => {
    observer.disconnect();
    prefersDark.removeEventListener('change', onChange);
  };
}

function read(): Scheme {
  const { theme } = document.documentElement.dataset;
  return theme === 'dark' || (theme !== 'light' && prefersDark.matches) ? 'dark' : 'light';
}

/** The player's theme, or else the device's. */
export function useScheme(): Scheme {
  return useSyncExternalStore(watch, read);
}
