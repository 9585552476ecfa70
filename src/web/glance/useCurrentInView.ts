import { type RefObject, useRef } from 'react';
import { useScrolling } from '../ui/useScrolling.ts';
import type { OrderPlace } from './places.ts';

/** For the list of those places: keeps the one whose turn it is in view, or else the first. */
export function useCurrentInView(places: readonly OrderPlace[]): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null);
  const now = places.findIndex(({ entry }) => entry.status === 'now');
  useScrolling(
    () => list.current?.children[Math.max(now, 0)]?.scrollIntoView({ block: 'nearest', inline: 'center' }),
    [now],
  );
  return list;
}
