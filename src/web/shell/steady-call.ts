import { useCallback, useRef } from 'react';

/** One function for as long as its component lasts, which calls the latest given. It lets a `memo` skip a render. */
export function useSteadyCall<Given extends unknown[]>(call: (...given: Given) => void): (...given: Given) => void {
  const latest = useRef(call);
  latest.current = call;
  return useCallback((...given: Given) => latest.current(...given), []);
}
