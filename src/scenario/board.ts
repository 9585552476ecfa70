import {
  type Board,
  copyBoard,
  DOOR,
  distancesFrom,
  FAR,
  isOpen,
  setEdge,
  TERRAINS,
  type Terrain,
  WALL,
} from '../grid/board.ts';
import { doorIn, isShut } from '../grid/doors.ts';
import type { Cell } from '../grid/grid.ts';
import { type Door, readCell } from '../grid/map.ts';
import { cached } from '../input/cache.ts';
import { layTiles, placeCells, readMap, type ScenarioMap } from './map.ts';
import type { Scenario } from './scenario.ts';
import type { Parts, ScenarioState, ScenarioTable } from './state.ts';

/** The board as the players know it. The rest of the map is wall. */
export interface KnownBoard {
  readonly board: Board;
  /** The doors in view that lie between cells, each with its place in the scenario's list. */
  readonly doors: readonly (Door & { readonly index: number })[];
  readonly links: readonly (readonly [Cell, Cell])[];
}

/** A map with what has been worked out on it: the cells of its places, and the boards that games have made of it. */
interface PlayedMap extends ScenarioMap {
  readonly places: Map<string, ReadonlySet<Cell>>;
  readonly boards: Map<string, KnownBoard>;
  /** The board last asked for, and what it was made from. */
  latest: (Pick<ScenarioState, 'tiles' | 'seen' | 'doors'> & { known: KnownBoard }) | undefined;
}

const MOST_BOARDS = 64;
const MOST_PLACES = 1000;
const maps = new WeakMap<Scenario, PlayedMap>();

export function mapOf<P extends Parts>({ scenario, rules: { hooks } }: ScenarioTable<P>): PlayedMap {
  const known = maps.get(scenario);
  if (known) return known;
  const map = { ...readMap(scenario, hooks), places: new Map(), boards: new Map(), latest: undefined };
  maps.set(scenario, map);
  return map;
}

/** The cells of these rooms and cells. */
export function cellsOfPlaces<P extends Parts>(
  table: ScenarioTable<P>,
  places: readonly string[] = [],
): ReadonlySet<Cell> {
  const map = mapOf(table);
  const find = (): Set<Cell> => new Set(places.flatMap((place) => placeCells(map, table.scenario.rooms, place, [])));
  return cached(map.places, places.length === 1 ? places[0]! : places.join('\n'), MOST_PLACES, find);
}

export function isIn<P extends Parts>(
  table: ScenarioTable<P>,
  at: string,
  places: readonly string[] | undefined,
): boolean {
  return places !== undefined && cellsOfPlaces(table, places).has(cellOf(table, at));
}

/** All that joins those cells, with the doors that lead on. */
function joinedTo(whole: Board, from: readonly Cell[]): Board {
  const { grid } = whole;
  const distances = distancesFrom(whole, from);
  const terrain = whole.terrain.map((kind, cell) => {
    const leadsOn = kind === DOOR && grid.steps.some((step) => distances[cell + step] !== FAR);
    return distances[cell] !== FAR || leadsOn ? kind : WALL;
  });
  const edges = whole.edges.map((walls, cell) =>
    walls === 0
      ? 0
      : grid.steps.reduce(
          (kept, step, side) => (terrain[cell] || terrain[cell + step] ? kept : kept & ~(1 << side)),
          walls,
        ),
  );
  return { grid, terrain, edges };
}

/** All that can be seen from those cells. A link shows what lies at its far end. */
function seenFrom(whole: Board, cells: readonly Cell[], links: KnownBoard['links']): Board {
  const board = joinedTo(whole, cells);
  const beyond = links.filter(([one, other]) => isOpen(board, one) !== isOpen(board, other));
  return beyond.length === 0 ? board : seenFrom(whole, [...cells, ...beyond.flat()], links);
}

function survey<P extends Parts>(table: ScenarioTable<P>): KnownBoard {
  const { scenario, state } = table;
  const map = mapOf(table);
  const whole = copyBoard(map.board);
  const { grid } = whole;
  layTiles(whole, state.tiles);
  const doors = map.doors.map((door, index) => doorIn({ ...door, index }, state.doors[index]!));
  for (const door of doors) setEdge(whole, ...door.between, isShut(door.state));
  const links = (scenario.board.links ?? [])
    .map(([one, other]) => [grid.cell(one), grid.cell(other)] as const)
    .filter((link) => link.every((end) => isOpen(whole, end)));
  const from = state.seen.map((at) => grid.cell(at)).filter((cell) => isOpen(whole, cell));
  const board = table.rules.hooks.openMap ? whole : seenFrom(whole, from, links);
  return {
    board,
    doors: doors.filter(({ between }) => between.some((cell) => isOpen(board, cell))),
    links: links.filter(([one]) => isOpen(board, one)),
  };
}

export function knownOf<P extends Parts>(table: ScenarioTable<P>): KnownBoard {
  const { tiles, seen, doors } = table.state;
  const map = mapOf(table);
  const last = map.latest;
  if (last?.tiles === tiles && last.seen === seen && last.doors.every((state, at) => state === doors[at])) {
    return last.known;
  }
  const known = cached(map.boards, JSON.stringify([tiles, seen, doors]), MOST_BOARDS, () => survey(table));
  map.latest = { tiles, seen, doors: [...doors], known };
  return known;
}

export function boardOf<P extends Parts>(table: ScenarioTable<P>): Board {
  return knownOf(table).board;
}

/** A cell of the border, which is always wall. */
const OFF_THE_MAP: Cell = 0;

export function cellOf<P extends Parts>(table: ScenarioTable<P>, at: string): Cell {
  const map = mapOf(table);
  return map.isUnmapped(at) ? OFF_THE_MAP : readCell(map.board.grid, at, []);
}

export function nameCell<P extends Parts>(table: ScenarioTable<P>, cell: Cell): string {
  return mapOf(table).board.grid.name(cell);
}

export function terrainAt<P extends Parts>(table: ScenarioTable<P>, at: string): Terrain {
  return TERRAINS[boardOf(table).terrain[cellOf(table, at)]!]!;
}

/** In view, and neither wall nor closed door. */
export function isKnown<P extends Parts>(table: ScenarioTable<P>, at: string): boolean {
  return isOpen(boardOf(table), cellOf(table, at));
}

export function setTerrain({ state }: { state: ScenarioState }, at: string, terrain: Terrain): void {
  state.tiles = Object.assign({}, state.tiles, { [at]: terrain });
}

/** These cells stay known, whatever is shut or built later. */
export function keepSeen({ state }: { state: ScenarioState }, cells: readonly string[]): void {
  state.seen = [...new Set([...state.seen, ...cells])].sort();
}
