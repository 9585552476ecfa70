import { type DependencyList, useEffect } from 'react';

/** An effect that scrolls. That lays the page out, so it waits for the next frame, which does so anyway. */
export function useScrolling(scroll: () => void, when: DependencyList): void {
  useEffect(() => {
    const frame = requestAnimationFrame(scroll);
    return () => cancelAnimationFrame(frame);
  }, when);
}
