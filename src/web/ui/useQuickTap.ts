import { type ComponentProps, useRef } from 'react';

/**
 * For a button that is tapped many times in a row. A touch that never moved acts as it lifts, a frame sooner than its
 * click would, and that click is called off. All else, such as keys, a mouse or a finger that slid, goes by the click.
 */
export function useQuickTap(act: () => void): ComponentProps<'button'> {
  const isStill = useRef(false);
  return {
    onClick: act,
    onTouchStart: ({ touches }) => {
      isStill.current = touches.length === 1;
    },
    onTouchMove: () => {
      isStill.current = false;
    },
    onTouchEnd: (event) => {
      if (!isStill.current || !event.cancelable || event.currentTarget.disabled) return;
      event.preventDefault();
      act();
    },
  };
}
