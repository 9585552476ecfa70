import type { Point } from '../../grid/grid.ts';
import type { Edge } from '../../grid/scene.ts';
import { nameOf, type Place } from '../../view/geometry.ts';

/** Where a tap or a key landed. */
export interface Spot {
  readonly place: Place;
  /** Across the nearest side. */
  readonly beside: Place;
  /** In the drawing's units, if it was a finger. */
  readonly point?: Point;
}

export function edgeOf({ place, beside }: Spot): Edge {
  return [nameOf(place), nameOf(beside)];
}
