import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import type { Point } from '../../grid/grid.ts';
import { type Box, cornersOf } from '../../view/geometry.ts';
import { type Camera, fitted, pixelOf, type Size, showing, tethered, zoomed } from './camera.ts';
import { type Action, following, SMALLEST_WHOLE, sees } from './follow.ts';
import { type Framed, resized, transformOf, useGlide, wantsNoMotion } from './useGlide.ts';

/** The sheet is drawn this much larger than the frame, so that a pan slides it and redraws nothing. */
const SHEET = 2;
/** While it glides, the sheet may be stretched or shrunk this far. */
const MOST_STRETCH = 1.5;
/** A map that would fit only with smaller cells than this opens on its figures instead. */
const SMALLEST_OPENING = 0.25;
/** What changes this soon after a tap on the board comes of that tap. */
const TAP_MS = 400;

export interface Rig {
  /** What the sheet is drawn for. */
  readonly camera: Camera;
  readonly size: Size;
  readonly sheetSize: Size;
  /** The player has asked for the whole board, on one that otherwise follows the action. */
  readonly isOverview: boolean;
  /** What is seen, which in a gesture runs ahead of what is drawn. */
  current(): Camera;
  slide(camera: Camera): void;
  settle(): void;
  zoom(factor: number, about?: Point): void;
  /** Shows the whole board or, if that was asked for before, goes back to the action. */
  fit(): void;
  turn(): void;
  show(point: Point): void;
  /** Holds the board still under a finger that has just tapped it. */
  tapped(): void;
}

interface Framing {
  readonly bounds: Box;
  /** Points round the floor, which fit more closely than the bounds when the board is aslant. */
  readonly outline: readonly Point[];
  /** The degrees of one turn. */
  readonly step: number;
  /** How far it is turned until the player turns it. */
  readonly turned: number;
  /** Where to open a map that is too large to fit. */
  readonly heart: Point;
  readonly fitKey: unknown;
  readonly action: Action | undefined;
}

/** A camera, with what it was set for. */
interface Shot extends Framed {
  readonly fitKey: unknown;
  readonly cue: string;
  /** The scale to which the player has zoomed. */
  readonly zoom?: number | undefined;
}

type Ref = RefObject<HTMLDivElement | null>;

/** The frame's size, and the tallest that it has been at this width. A sheet that changed size would lay out all its text again. */
function useSize(frame: Ref): { size: Size; tallest: number } {
  const [measured, setMeasured] = useState({ size: [0, 0] as Size, tallest: 0 });
  useLayoutEffect(() => {
    const element = frame.current!;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      setMeasured((old) => {
        if (old.size[0] === width && old.size[1] === height) return old;
        return { size: [width, height], tallest: old.size[0] === width ? Math.max(old.tallest, height) : height };
      });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [frame]);
  return measured;
}

/** The board follows the action if it is given one. Otherwise it stays fitted to its frame until the player moves it. */
export function useCamera(frame: Ref, sheet: Ref, framing: Framing): Rig {
  const { bounds, outline, step, turned, heart, fitKey, action } = framing;
  const { size, tallest } = useSize(frame);
  const [turning, setTurning] = useState({ from: turned, to: turned });
  if (turning.from !== turned) setTurning({ from: turned, to: turned });
  const wanted = turning.to;
  // An editor's board may change its shape.
  const turn = wanted - (wanted % step);
  const [shot, setShot] = useState<Shot>();
  const [isOverview, setOverview] = useState(false);
  const sliding = useRef<Camera>(undefined);
  const tapTime = useRef(Number.NEGATIVE_INFINITY);
  const edge = turn % 90 === 0 ? cornersOf(bounds) : outline;
  const whole = fitted(edge, size, turn);
  const cue = `${turn} ${action?.told} ${action?.wanted[0]}`;
  const shoot = (camera: Camera, isOwn: boolean, zoom = shot?.zoom): void => {
    const glides = shot?.camera.turn === turn && !isOwn && !wantsNoMotion();
    const stretches = glides && Math.abs(Math.log(camera.scale / shot.drawnAt)) < Math.log(MOST_STRETCH);
    setShot({ camera, drawnAt: stretches ? shot.drawnAt : camera.scale, fitKey, size, cue, isOwn, zoom });
  };

  const isNew = !shot || shot.fitKey !== fitKey;
  const tooLarge =
    whole.scale < SMALLEST_OPENING && Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top) > 2000;
  if (size[0] > 0 && !action && tooLarge && isNew) {
    shoot(tethered({ centre: heart, scale: 0.75, turn }, bounds, Math.min(...size) * 0.6), true);
  }
  if (size[0] > 0 && action && !isOverview && !sliding.current && (isNew || shot.cue !== cue || shot.size !== size)) {
    const before = shot && { ...resized(shot.camera, shot.size, size), turn };
    const isHeld =
      performance.now() - tapTime.current < TAP_MS &&
      before &&
      action.told.slice(0, 1).every((point) => sees(before, point, size));
    const stays = !isNew && (isHeld || (shot.isOwn && shot.cue === cue));
    // A map that has gained or lost a part is centred again if it fits.
    const from = isNew && whole.scale >= SMALLEST_WHOLE ? undefined : before;
    shoot(stays ? before! : following(from, action, edge, size, turn, shot?.zoom), stays && shot.isOwn);
  }
  const own = shot && !isOverview && (action || !isNew) ? { ...shot.camera, turn } : undefined;
  const camera = own ? (action ? own : tethered(own, bounds)) : whole;
  const drawn = own && shot ? { ...camera, scale: shot.drawnAt } : camera;
  const current = (): Camera => sliding.current ?? camera;
  const choose = (next: Camera): void => {
    // To drag the whole board about is not to ask for its tiny cells from then on.
    shoot(next, true, next.scale === camera.scale ? shot?.zoom : next.scale);
    setOverview(false);
  };
  useGlide(sheet, shot, () => setShot((now) => now && { ...now, drawnAt: now.camera.scale }));

  const place = (): number => {
    const [x, y] = pixelOf(current(), camera.centre);
    sheet.current!.style.transform = transformOf(drawn, current());
    return (
      Math.max((2 * Math.abs(x)) / size[0], (2 * Math.abs(y)) / size[1]) + 1 - (current().scale / drawn.scale) * SHEET
    );
  };
  useLayoutEffect(() => void place());

  const slide = (next: Camera): void => {
    sliding.current = tethered(next, bounds);
    // Once the sheet's edge would come into the frame, it is drawn afresh.
    if (place() > 0) choose(sliding.current);
  };
  return {
    camera: drawn,
    size,
    sheetSize: [size[0] * SHEET, tallest * SHEET],
    isOverview,
    current,
    slide,
    settle() {
      if (sliding.current) choose(sliding.current);
      sliding.current = undefined;
    },
    zoom: (factor, about = [0, 0]) => slide(zoomed(current(), factor, about, whole.scale * 0.6)),
    fit() {
      if (!action && tooLarge) return choose(whole);
      setShot(undefined);
      setOverview(action !== undefined && !isOverview);
    },
    turn: () => setTurning({ from: turned, to: (turn + step) % 360 }),
    show(point) {
      const next = own && showing(camera, point, size);
      if (next && next !== camera) choose(next);
    },
    tapped() {
      tapTime.current = performance.now();
    },
  };
}
