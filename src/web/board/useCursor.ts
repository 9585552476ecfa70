import { type KeyboardEvent, useState } from 'react';
import { CORNERS, type Point } from '../../grid/grid.ts';
import type { Overlay, Scene } from '../../grid/scene.ts';
import { beyond, centreOf, nameOf, type Place, placesOf, turned } from '../../view/geometry.ts';
import { floorIn } from '../../view/terrain.ts';
import type { Spot } from './spot.ts';
import type { Rig } from './useCamera.ts';

export const KEYS_HELP =
  'Arrow keys move from cell to cell, and Enter taps. N goes to the next figure or choice, and S to the next side of ' +
  'the cell. Plus and minus zoom, 0 fits the board and R turns it.';

export const ZOOM_STEP = 1.4;

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

interface Setting {
  readonly scene: Scene;
  readonly overlays: readonly Overlay[];
  readonly rig: Rig;
  allows(place: Place): boolean;
  onTap(spot: Spot): void;
}

interface Cursor {
  readonly spot: Spot;
  /** Whether the keys have been used since the board was last touched. */
  readonly shown: boolean;
  setShown(shown: boolean): void;
  moveTo(place: Place): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** The cell that the keyboard is on. Arrows go the way that they point on the screen, however the board is turned. */
export function useCursor({ scene, overlays, rig, allows, onTap }: Setting): Cursor {
  const [moved, moveTo] = useState<Place>();
  const [turns, setTurns] = useState(0);
  const [shown, setShown] = useState(false);
  const offered = overlays.flatMap((overlay) =>
    overlay.kind === 'cells' && overlay.mark === 'choice' ? overlay.cells : [],
  );
  const stops = [...new Set([...offered, ...scene.figures.map(({ at }) => at)])];
  const first = (): Place => placesOf(stops.slice(0, 1))[0] ?? floorIn(scene)[0] ?? { column: 0, row: 0 };
  const place = moved && allows(moved) ? moved : first();
  const spot = { place, beside: beyond(scene.shape, place, turns % CORNERS[scene.shape].length) };

  const go = (next: Place | undefined): void => {
    if (!next || !allows(next)) return;
    moveTo(next);
    rig.show(centreOf(scene.shape, next));
  };
  const actions: Readonly<Record<string, () => void>> = {
    enter: () => onTap(spot),
    ' ': () => onTap(spot),
    n: () => go(placesOf(stops)[(stops.indexOf(nameOf(place)) + 1) % stops.length]),
    s: () => setTurns(turns + 1),
    '+': () => rig.zoom(ZOOM_STEP),
    '=': () => rig.zoom(ZOOM_STEP),
    '-': () => rig.zoom(1 / ZOOM_STEP),
    0: rig.fit,
    r: rig.turn,
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const action = actions[event.key.toLowerCase()];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow ?? action)) return;
    event.preventDefault();
    setShown(true);
    moveTo(place);
    if (arrow) {
      const [across, down] = turned(arrow, -90 * Math.round(rig.camera.turn / 90));
      go({ column: place.column + Math.round(across), row: place.row + Math.round(down) });
    }
    action?.();
    rig.settle();
  };
  return { spot, shown, setShown, moveTo, onKeyDown };
}
