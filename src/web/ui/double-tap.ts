// The second tap of a double tap would land on whatever the first has brought up. So for a moment, a small patch covers
// the spot that was tapped and takes it. The rest of the screen answers at once.

const DOUBLE_TAP_MS = 350;

const shield = Object.assign(document.createElement('div'), { className: 'tap-shield' });
let spot: { x: number; y: number } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Covers the spot of the tap in hand. A key has none. */
export function shieldTap(): void {
  if (!spot) return;
  // Outside an open dialog, nothing takes a tap.
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  if (dialog || shield.parentNode !== document.body) {
    shield.remove();
    // Only a popover can leave a dialog's box, but showing one lays the page out at once.
    shield.popover = dialog ? 'manual' : null;
    (dialog ?? document.body).append(shield);
  }
  Object.assign(shield.style, { left: `${spot.x}px`, top: `${spot.y}px` });
  // Safari 16 has no popovers, and there it covers only the dialog.
  if (dialog) shield.showPopover?.();
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
}

/**
 * Shields each link, and each button but those that are tapped in runs. A click's `detail` cannot tell a second tap, as
 * iOS never counts them.
 */
export function watchForDoubleTaps(): void {
  const onPointer = ({ clientX, clientY }: PointerEvent): void => {
    spot = { x: clientX, y: clientY };
  };
  const onKey = (): void => {
    spot = undefined;
  };
  addEventListener('pointerdown', onPointer, true);
  addEventListener('keydown', onKey, true);
  shield.addEventListener('mousedown', (event) => event.preventDefault());
  addEventListener('click', (event) => {
    const isIn = (selector: string): boolean =>
      event.composedPath().some((node) => node instanceof Element && node.matches(selector));
    const repeats = isIn('[data-repeats], .stepper-controls, .board');
    if (isIn('a[href], .button.primary') || (isIn('button') && !repeats)) shieldTap();
  });
}
