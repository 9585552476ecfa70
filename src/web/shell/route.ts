import { createStore, useStore } from './store.ts';

/** The parts of the address after `#/`. The first names the screen: `['play', id]`. */
export type Route = readonly string[];

function readRoute(): Route {
  // Unlike decodeURIComponent, this takes a link that was cut off in the middle of an escape.
  const decode = (part: string): string => new URLSearchParams(`=${part}`).get('')!;
  return location.hash.slice(1).split('/').filter(Boolean).map(decode);
}

const route = createStore(readRoute());
addEventListener('hashchange', () => route.set(readRoute()));

export function useRoute(): Route {
  return useStore(route);
}

export function href(...parts: Route): string {
  return `#/${parts.map(encodeURIComponent).join('/')}`;
}

export function go(...parts: Route): void {
  location.hash = href(...parts);
}

/** Goes there in place of this page, so that Back skips this one. */
export function redirect(...parts: Route): void {
  location.replace(href(...parts));
}
