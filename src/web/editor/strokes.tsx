import { memo, type ReactNode } from 'react';
import type { Shape } from '../../grid/grid.ts';
import type { Scene } from '../../grid/scene.ts';
import {
  apart,
  outlinePath,
  type Place,
  placesBetween,
  sideBetween,
  sidePath,
  tilesPath,
} from '../../view/geometry.ts';
import { terrainAt } from '../../view/terrain.ts';
import type { Spot } from '../board/spot.ts';
import type { Tool } from './tools.tsx';

/** How many cells past the map's edge a tool that grows it can be tapped. */
export const MARGIN = 3;
/** A stroke counts for a side only this near to its middle, so that passing a corner walls nothing else. */
const SIDE_REACH = 14;
const MOST_GUIDES = 3000;

export function takesSides(tool: Tool | undefined): boolean {
  return tool?.takes === 'side' || tool?.takes === 'sides';
}

/** The part of a tap or a stroke that the tool can use. */
export function usable({ shape, map }: Scene, tool: Tool, spots: readonly Spot[]): Spot[] {
  const onMap = ({ column, row }: Place): boolean => map[row]?.[column] !== undefined;
  const fits = ({ place, beside, point }: Spot): boolean => {
    if (!takesSides(tool)) return tool.grows === true || onMap(place);
    const near = spots.length === 1 || !point || apart(point, sideBetween(shape, place, beside).middle) < SIDE_REACH;
    return near && onMap(place) && onMap(beside);
  };
  const kept = spots.filter(fits);
  if (tool.takes === 'pair' || tool.takes === 'box') return kept.length > 2 ? [kept[0]!, kept.at(-1)!] : kept;
  const keyOf = ({ place, beside }: Spot): string => JSON.stringify([place, takesSides(tool) && beside]);
  return [...new Map(kept.map((spot) => [keyOf(spot), spot])).values()];
}

/** What a stroke, or the first of two taps, has covered so far. */
export function Covered({ shape, tool, spots }: { shape: Shape; tool: Tool; spots: readonly Spot[] }): ReactNode {
  const places = spots.map(({ place }) => place);
  if (takesSides(tool)) {
    return (
      <path className="editor-sides" d={spots.map(({ place, beside }) => sidePath(shape, place, beside)).join('')} />
    );
  }
  const cells = tool.takes === 'box' ? placesBetween(places[0]!, places.at(-1)!) : places;
  return <path className="editor-cells" d={outlinePath(shape, cells)} />;
}

/** The cells that could become floor. */
export const Guides = memo(function Guides({ shape, map }: Pick<Scene, 'shape' | 'map'>): ReactNode {
  const far = { column: (map[0]?.length ?? 0) + MARGIN - 1, row: map.length + MARGIN - 1 };
  const solid = placesBetween({ column: -MARGIN, row: -MARGIN }, far).filter(
    (place) => terrainAt(map, place) === 'wall',
  );
  return <path className="editor-guides" d={(solid.length > MOST_GUIDES ? outlinePath : tilesPath)(shape, solid)} />;
});
