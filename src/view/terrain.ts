import { SYMBOLS, TERRAINS, type Terrain } from '../grid/board.ts';
import type { Scene } from '../grid/scene.ts';
import { type Box, boxAround, centreOf, type Place } from './geometry.ts';

type Rows = Scene['map'];

export function terrainAt(map: Rows, { column, row }: Place): Terrain {
  return TERRAINS[SYMBOLS.indexOf(map[row]?.[column] ?? '#')] ?? 'wall';
}

export function allPlaces(map: Rows): Place[] {
  const places: Place[] = [];
  map.forEach((text, row) => {
    for (let column = 0; column < text.length; column++) places.push({ column, row });
  });
  return places;
}

export function floorOf(map: Rows): Place[] {
  return allPlaces(map).filter(({ column, row }) => map[row]![column] !== '#');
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
