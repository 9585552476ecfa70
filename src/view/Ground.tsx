import { memo, type ReactNode, use } from 'react';
import { SYMBOLS, TERRAINS } from '../grid/board.ts';
import type { Scene } from '../grid/scene.ts';
import { around, type Box, centreOf, nameOf, outlinePath, type Place, tilesPath, turned } from './geometry.ts';
import { LookContext, type Palette, upright } from './look.ts';
import { TERRAIN_SIGNS } from './signs.ts';
import { floorIn, placesIn, terrainAt } from './terrain.ts';

type Rows = Scene['map'];
const FEATURES = Object.keys(TERRAIN_SIGNS) as (keyof Palette['terrain'])[];

function having(map: Rows, places: readonly Place[], terrain: keyof Palette['terrain']): Place[] {
  const symbol = SYMBOLS[TERRAINS.indexOf(terrain)];
  return places.filter(({ column, row }) => map[row]![column] === symbol);
}

interface LayerProps {
  readonly map: Rows;
  /** Only cells about here are drawn. */
  readonly within?: Box;
}

/** The rock, the floor and the tints of terrain: a few paths, whatever the size of the map. */
export const Ground = memo(function Ground({ map, within }: LayerProps): ReactNode {
  const { shape, palette, id } = use(LookContext);
  const floor = floorIn({ shape, map }, within);
  const isPillar = (place: Place): boolean => {
    if (map[place.row]![place.column] !== '#') return false;
    const open = around(shape, place).map((next) => terrainAt(map, next) !== 'wall');
    return open.filter(Boolean).length > open.length / 2 || open.some((is, at) => is && open[at + open.length / 2]);
  };
  const edge = outlinePath(shape, floor);
  const pillars = outlinePath(shape, placesIn({ shape, map }, within).filter(isPillar));
  const tints = FEATURES.map((terrain) => outlinePath(shape, having(map, floor, terrain)));
  const rock = `url(#${id}rock)`;
  return (
    <>
      <pattern id={`${id}rock`} width={7} height={7} patternUnits="userSpaceOnUse" patternTransform="rotate(40)">
        <rect width={7} height={7} fill={palette.rock} />
        <path d="M3.5,0v7" stroke={palette.hatch} strokeWidth={1.3} />
      </pattern>
      <path d={pillars} fill={rock} />
      <path d={edge} fill="none" stroke={rock} strokeWidth={30} />
      <path d={edge} fill="none" stroke={palette.wall} strokeWidth={9} />
      <path d={edge} fill={palette.floor} />
      {FEATURES.map(
        (terrain, at) => tints[at] && <path key={terrain} d={tints[at]} fill={palette.terrain[terrain][0]} />,
      )}
    </>
  );
});

/** The joints between cells, and the signs of terrain. */
export const Paving = memo(function Paving({ map, within }: LayerProps): ReactNode {
  const { shape, palette, turn } = use(LookContext);
  const floor = floorIn({ shape, map }, within);
  // The signs are laid out on the turned board and drawn unturned.
  const signs = (terrain: keyof Palette['terrain']): string =>
    having(map, floor, terrain)
      .map((place) => `M${turned(centreOf(shape, place), turn).map(Math.round)}${TERRAIN_SIGNS[terrain]}`)
      .join('');
  return (
    <g fill="none">
      <path d={tilesPath(shape, floor)} stroke={palette.joint} strokeWidth={1.5} />
      <g transform={upright([0, 0], turn)} strokeWidth={2.4}>
        {FEATURES.map((terrain) => (
          <path key={terrain} d={signs(terrain)} stroke={palette.terrain[terrain][1]} />
        ))}
      </g>
    </g>
  );
});

/** Each cell's name. A large one, for a board seen from afar, takes the middle of a plain cell. */
export const Names = memo(function Names({ map, within, large }: LayerProps & { large: boolean }): ReactNode {
  const { shape, palette } = use(LookContext);
  const named = floorIn({ shape, map }, within).filter((place) => !large || terrainAt(map, place) === 'floor');
  return (
    <g fill={palette.faint} fontSize={large ? 17 : 11} fontWeight={500}>
      {named.map(({ column, row }) => (
        <Name key={`${column} ${row}`} column={column} row={row} y={large ? 6 : -13} />
      ))}
    </g>
  );
});

const Name = memo(function Name({ y, ...place }: Place & { y: number }): ReactNode {
  const { shape, turn } = use(LookContext);
  return (
    <text transform={upright(centreOf(shape, place), turn)} y={y}>
      {nameOf(place)}
    </text>
  );
});
