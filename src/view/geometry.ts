import { CORNERS, cellName, type Point, placeOf, type Shape } from '../grid/grid.ts';

/** From one cell's centre to the next, in the drawing's units. */
export const PITCH = 60;
const UNIT: Readonly<Record<Shape, Point>> = { hex: [52 / 3, PITCH / 2], square: [PITCH / 2, PITCH / 2] };

/** A cell by column and row from 0. Unlike a name, it can lie above or to the left of the map. */
export interface Place {
  readonly column: number;
  readonly row: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function nameOf({ column, row }: Place): string {
  return column < 0 || row < 0 ? '' : cellName(column, row);
}

export function placesOf(names: readonly string[]): Place[] {
  return names.flatMap((name) => placeOf(name) ?? []);
}

function latticeOf(shape: Shape, { column, row }: Place): Point {
  return shape === 'hex' ? [3 * column, 2 * row + (column & 1)] : [2 * column, 2 * row];
}

export function fromLattice(shape: Shape, [x, y]: Point): Point {
  return [Math.round(x * UNIT[shape][0] * 10) / 10, Math.round(y * UNIT[shape][1] * 10) / 10];
}

export function centreOf(shape: Shape, cell: Place | string): Point {
  const place = typeof cell === 'string' ? (placeOf(cell) ?? { column: 0, row: 0 }) : cell;
  return fromLattice(shape, latticeOf(shape, place));
}

/** Columns across and half rows down, clockwise from north. */
// biome-ignore format: a table
const STEPS: Readonly<Record<Shape, readonly Point[]>> = {
  hex: [[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]],
  square: [[0, -2], [1, 0], [0, 2], [-1, 0]],
};

export function beyond(shape: Shape, { column, row }: Place, side: number): Place {
  const [across, down] = STEPS[shape][side]!;
  return { column: column + across, row: row + ((down + (shape === 'hex' ? column & 1 : 0)) >> 1) };
}

export function around(shape: Shape, place: Place): Place[] {
  return STEPS[shape].map((_, side) => beyond(shape, place, side));
}

export function apart(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** The cell under a point, and the neighbour across the side that is nearest to it. */
export function locate(shape: Shape, point: Point): { place: Place; beside: Place } {
  const byNearness = (places: Place[]): Place[] =>
    places.sort((one, other) => apart(centreOf(shape, one), point) - apart(centreOf(shape, other), point));
  const guess = { column: Math.round(point[0] / columnPitch(shape)) + 0, row: Math.round(point[1] / PITCH) + 0 };
  const place = byNearness([guess, ...around(shape, guess)])[0]!;
  return { place, beside: byNearness(around(shape, place))[0]! };
}

export function columnPitch(shape: Shape): number {
  return centreOf(shape, { column: 1, row: 0 })[0];
}

/** The middle of the side between two cells, the angle that it lies at, and its length. */
export function sideBetween(shape: Shape, one: Place | string, other: Place | string): Side {
  const [[x1, y1], [x2, y2]] = [centreOf(shape, one), centreOf(shape, other)];
  const angle = Math.round((Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI) + 90;
  return { middle: [(x1 + x2) / 2, (y1 + y2) / 2], angle, length: shape === 'hex' ? 2 * UNIT.hex[0] : PITCH };
}

interface Side {
  readonly middle: Point;
  readonly angle: number;
  readonly length: number;
}

export function sidePath(shape: Shape, one: Place | string, other: Place | string): string {
  const { middle, angle, length } = sideBetween(shape, one, other);
  const [x, y] = turned([length / 2, 0], angle);
  return `M${(middle[0] - x).toFixed(1)},${(middle[1] - y).toFixed(1)}l${(2 * x).toFixed(1)},${(2 * y).toFixed(1)}`;
}

/** Each cell as its own polygon, shrunk about its centre. */
export function tilesPath(shape: Shape, places: readonly Place[], size = 1): string {
  const corners = CORNERS[shape].map(([x, y]) => fromLattice(shape, [x * size, y * size]));
  const from = ([x, y]: Point, at: number): string =>
    `${+(x - corners[at]![0]).toFixed(1)},${+(y - corners[at]![1]).toFixed(1)}`;
  const tile = `m${corners[0]}l${corners.slice(1).map(from).join(' ')}z`;
  return places.map((place) => `M${centreOf(shape, place)}${tile}`).join('');
}

/** Any two numbers within 8,192 of 0 as one small integer. */
function pack(x: number, y: number): number {
  return ((x + 8192) << 14) | (y + 8192);
}

/** The border of a set of cells as closed loops, so that a large region costs no more than its edge. */
export function outlinePath(shape: Shape, places: readonly Place[]): string {
  const inside = new Set(places.map(({ column, row }) => pack(column, row)));
  const corners = CORNERS[shape];
  const onward = new Map<number, number[]>();
  for (const key of inside) {
    const place = { column: (key >> 14) - 8192, row: (key & 16383) - 8192 };
    for (let side = 0; side < corners.length; side++) {
      const { column, row } = beyond(shape, place, side);
      if (inside.has(pack(column, row))) continue;
      const [x, y] = latticeOf(shape, place);
      const [from, to] = [corners[side]!, corners[(side + 1) % corners.length]!];
      const start = pack(x + from[0], y + from[1]);
      onward.set(start, [...(onward.get(start) ?? []), pack(x + to[0], y + to[1])]);
    }
  }
  let path = '';
  for (const [start, ends] of onward) {
    while (ends.length > 0) {
      let corner = start;
      do {
        path += `${corner === start ? 'M' : 'L'}${fromLattice(shape, [(corner >> 14) - 8192, (corner & 16383) - 8192])}`;
        corner = onward.get(corner)!.pop()!;
      } while (corner !== start);
      path += 'z';
    }
  }
  return path;
}

/** A point turned clockwise about the origin. */
export function turned([x, y]: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  let [left, top] = points[0] ?? [0, 0];
  let [right, bottom] = [left, top];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** Every cell of the rectangle with these two corners. */
export function placesBetween(one: Place, other: Place): Place[] {
  const places: Place[] = [];
  for (let column = Math.min(one.column, other.column); column <= Math.max(one.column, other.column); column++) {
    for (let row = Math.min(one.row, other.row); row <= Math.max(one.row, other.row); row++) {
      places.push({ column, row });
    }
  }
  return places;
}
