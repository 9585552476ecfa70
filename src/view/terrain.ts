import { SYMBOLS, TERRAINS, type Terrain } from '../grid/board.ts';
import type { Scene } from '../grid/scene.ts';
import { type Box, boxAround, centreOf, columnPitch, PITCH, type Place, placesBetween } from './geometry.ts';

type Rows = Scene['map'];

export function terrainAt(map: Rows, { column, row }: Place): Terrain {
  return TERRAINS[SYMBOLS.indexOf(map[row]?.[column] ?? '#')] ?? 'wall';
}

/** The cells of the map, or only those about a part of the drawing. */
export function placesIn({ shape, map }: Pick<Scene, 'shape' | 'map'>, within?: Box): Place[] {
  const { left = 0, top = 0, right = Infinity, bottom = Infinity } = within ?? {};
  const across = columnPitch(shape);
  const first = { column: Math.max(0, Math.floor(left / across)), row: Math.max(0, Math.floor(top / PITCH)) };
  const last = {
    column: Math.min((map[0]?.length ?? 0) - 1, Math.ceil(right / across)),
    row: Math.min(map.length - 1, Math.ceil(bottom / PITCH)),
  };
  return first.column > last.column || first.row > last.row ? [] : placesBetween(first, last);
}

export function floorIn(scene: Pick<Scene, 'shape' | 'map'>, within?: Box): Place[] {
  return placesIn(scene, within).filter(({ column, row }) => scene.map[row]![column] !== '#');
}

const WALL_ROOM = 54;

/** All that there is to see, with its walls. Unopened rooms take no space. */
export function boundsOf({ shape, map }: Pick<Scene, 'shape' | 'map'>): Box {
  const ends = map.flatMap((text, row) => {
    const [first, last] = [text.search(/[^#]/), text.search(/[^#]#*$/)];
    // A row's second cell may sit half a hex from its first.
    const columns = first < 0 ? [] : [first, Math.min(first + 1, last), last];
    return columns.map((column) => centreOf(shape, { column, row }));
  });
  return boxAround(ends, WALL_ROOM);
}
