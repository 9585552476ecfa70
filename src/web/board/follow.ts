import type { Point } from '../../grid/grid.ts';
import type { Scene } from '../../grid/scene.ts';
import {
  apart,
  type Box,
  boxAround,
  centreOf,
  nameOf,
  PITCH,
  type Place,
  placesOf,
  turned,
} from '../../view/geometry.ts';
import { floorIn, terrainAt } from '../../view/terrain.ts';
import { BUTTON, type Camera, fitted, panned, pixelOf, type Size, stripOf } from './camera.ts';

/** Cells are 42 px across. */
export const TAPPABLE = 0.7;
/** A board that fits with cells of 38 px is shown whole. */
export const SMALLEST_WHOLE = 0.64;
/** To show all of a long move or a far shot, which is there to be read, cells may be 30 px. */
const SMALLEST_TOLD = 0.5;
const MARGIN = PITCH * 0.65;

/** What the camera is to show, in the drawing's units. */
export interface Action {
  /** What has just happened. The first point is always shown. */
  readonly told: readonly Point[];
  /** Shown too as far as they fit, in this order. */
  readonly wanted: readonly Point[];
}

/** The cells of what has just happened, and those that may be tapped next. */
export type Cues = Readonly<Record<'told' | 'offered', readonly string[]>>;

/**
 * Besides what is told, the camera takes in what is offered, the cells around, and then the other figures. A cell that is
 * no longer on the map, such as the start of a move off a tile that has gone, has nothing to show.
 */
export function actionOf({ shape, figures, map }: Scene, cues: Cues): Action {
  const onMap = (cells: readonly string[]): string[] =>
    placesOf(cells)
      .filter((place) => terrainAt(map, place) !== 'wall')
      .map(nameOf);
  const [told, offered] = [onMap(cues.told), onMap(cues.offered)];
  const pointsOf = (cells: readonly (string | Place)[]): Point[] => cells.map((cell) => centreOf(shape, cell));
  const standing = figures.map(({ at }) => at);
  const [lead] = pointsOf([told[0] ?? offered[0] ?? standing[0] ?? floorIn({ shape, map })[0] ?? 'A1']) as [Point];
  const nearest = (cells: readonly string[]): Point[] =>
    pointsOf(cells).sort((one, other) => apart(lead, one) - apart(lead, other));
  const nearby = floorIn({ shape, map }, boxAround([lead], PITCH))
    .map(nameOf)
    .filter((cell) => apart(lead, centreOf(shape, cell)) < 1.5 * PITCH);
  return { told: [lead, ...pointsOf(told)], wanted: [...nearest(offered), ...nearest(nearby), ...nearest(standing)] };
}

/** Whether a point's whole cell is in the frame, clear of the buttons. */
export function sees(camera: Camera, point: Point, size: Size, margin = PITCH / 2): boolean {
  const [width, height] = size;
  const [x, y] = pixelOf(camera, point);
  const inset = margin * camera.scale - 1;
  return Math.abs(x) <= width / 2 - inset && y >= inset - height / 2 && y <= height / 2 - stripOf(size) - inset;
}

/** Slides a cell out from under the buttons that float in the corner of a short frame. */
function offCorner(camera: Camera, point: Point, size: Size): Camera {
  const [x, y] = pixelOf(camera, point);
  const radius = (PITCH / 2) * camera.scale;
  const [across, down] = [x + radius - (size[0] / 2 - 2 * BUTTON), y + radius - (size[1] / 2 - BUTTON)];
  return stripOf(size) === 0 && across > 0 && down > 0 ? panned(camera, [-across, 0]) : camera;
}

/** The middle of a view along one axis. It holds what it must, wastes no room off the floor, and else stays where it was. */
function middleOf(
  was: number | undefined,
  span: number,
  must: readonly [number, number],
  floor: readonly [number, number],
): number {
  const within = (at: number, low: number, high: number): number =>
    low > high ? (low + high) / 2 : Math.min(high, Math.max(low, at));
  const onFloor = within(was ?? (must[0] + must[1]) / 2, floor[0] + span / 2, floor[1] - span / 2);
  return within(onFloor, must[1] - span / 2, must[0] + span / 2);
}

/** The camera that shows the action and is as near as can be to the one before. `zoom` is the player's own scale. */
export function following(
  before: Camera | undefined,
  { told, wanted }: Action,
  outline: readonly Point[],
  size: Size,
  turn: number,
  zoom?: number,
): Camera {
  const whole = fitted(outline, size, turn);
  if (zoom === undefined && whole.scale >= SMALLEST_WHOLE) {
    const isWhole =
      before && before.scale > whole.scale * 0.75 && outline.every((point) => sees(before, point, size, 0));
    return offCorner(isWhole && before.scale >= SMALLEST_WHOLE ? before : whole, told[0]!, size);
  }
  const [width, height] = [size[0], Math.max(1, size[1] - stripOf(size))];
  const upright = (points: readonly Point[]): Point[] => points.map((point) => turned(point, turn));
  const scaleFor = ({ left, top, right, bottom }: Box): number =>
    Math.min(width / (right - left), height / (bottom - top));
  const all = scaleFor(boxAround(upright(told), MARGIN));
  const scale = zoom ?? (all >= SMALLEST_TOLD ? Math.min(TAPPABLE, all) : TAPPABLE);

  const [first = [0, 0], ...rest] = upright([...told, ...wanted]);
  let box = boxAround([first], MARGIN);
  for (const [x, y] of rest) {
    const wider = {
      left: Math.min(box.left, x - MARGIN),
      top: Math.min(box.top, y - MARGIN),
      right: Math.max(box.right, x + MARGIN),
      bottom: Math.max(box.bottom, y + MARGIN),
    };
    if (scaleFor(wider) >= scale - 1e-9) box = wider;
  }
  const floor = boxAround(upright(outline));
  const strip = stripOf(size) / 2 / scale;
  const was = before && turned(before.centre, turn);
  const x = middleOf(was?.[0], width / scale, [box.left, box.right], [floor.left, floor.right]);
  const y = middleOf(was && was[1] - strip, height / scale, [box.top, box.bottom], [floor.top, floor.bottom]);
  return offCorner({ centre: turned([x, y + strip], -turn), scale, turn }, told[0]!, size);
}
