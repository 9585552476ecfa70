import { SYMBOLS, TERRAINS, type Terrain } from '../../grid/board.ts';
import { cellName, placeOf } from '../../grid/grid.ts';
import { rowsOf } from '../../grid/map.ts';
import { cached, oncePer } from '../../input/cache.ts';
import { own } from '../../input/tidy.ts';
import { mapCells } from '../markers.ts';
import type { Scenario } from '../scenario.ts';
import type { Room, Section } from '../schema.ts';
import type { ScenarioState } from '../state.ts';
import { sideBetween } from './plane.ts';
import { ASK, type Drawing, isUnmapped } from './schema.ts';

// The rules play on the scenario with the players' drawing worked in, as if its file had come with that map.

const MOST_DRAWINGS = 32;
const drawnFrom = new WeakMap<Scenario, Scenario>();
const drawnOn = oncePer((_: Scenario) => new Map<string, Scenario>());

/** The scenario with no drawing worked in. */
export function undrawn<Given extends Scenario>(scenario: Given): Given {
  return (drawnFrom.get(scenario) as Given | undefined) ?? scenario;
}

export function drawingOf({ scenario, state }: { scenario: Scenario; state: Pick<ScenarioState, 'pen'> }): Drawing {
  return state.pen?.drawing ?? scenario.drawing ?? {};
}

const symbolOf = (terrain: Terrain): string => SYMBOLS[TERRAINS.indexOf(terrain)]!;

/** A mend to what a section lays goes into that section, so that it comes no sooner. */
function mendSection(section: Section, { terrain = {} }: Drawing, laid: Set<string>): Section {
  if (section.map === undefined) return section;
  const { column: left, row: top } = placeOf(section.at ?? 'A1')!;
  const map = rowsOf(section.map).map((text, row) =>
    text.replace(/[^#]/g, (symbol, column: number) => {
      const at = cellName(left + column, top + row);
      laid.add(at);
      return terrain[at] ? symbolOf(terrain[at]) : symbol;
    }),
  );
  return { ...section, map };
}

function mendBoard({ board }: Scenario, drawing: Drawing, laid: ReadonlySet<string>): Scenario['board'] {
  const { terrain = {}, sides = {}, places = {}, rooms = {}, starts = [], coins = [] } = drawing;
  const rows = rowsOf(board.map).map((text) => [...text]);
  const named = [Object.keys(terrain), Object.keys(sides).flatMap((side) => side.split(' ')), Object.values(places)];
  for (const at of [...named, ...Object.values(rooms), starts, coins].flat()) {
    const { column, row } = placeOf(at)!;
    while (rows.length <= row) rows.push(['#']);
    const text = rows[row]!;
    while (text.length <= column) text.push('#');
    if (terrain[at] && !(text[column] === '#' && laid.has(at))) text[column] = symbolOf(terrain[at]);
  }
  const walls = new Set((board.thinWalls ?? []).map((edge) => sideBetween(...edge).toUpperCase()));
  for (const [side, kind] of Object.entries(sides)) {
    const spelt = sideBetween(...(side.split(' ') as [string, string]));
    if (kind === 'wall') walls.add(spelt);
    else walls.delete(spelt);
  }
  const thinWalls = [...walls].map((side) => side.split(' ') as [string, string]);
  return { ...board, map: rows.map((text) => text.join('')), thinWalls };
}

function mendRoom(room: Room, { rooms }: Drawing): Room {
  const parts = own(rooms, room.name);
  return parts ? { ...room, at: parts[0] ?? ASK, parts } : room;
}

function mendTraps({ traps = [] }: Scenario, { terrain = {}, traps: drawn = {} }: Drawing): Scenario['traps'] {
  return [
    ...traps.filter(({ at }) => !terrain[at]),
    ...Object.entries(drawn).map(([at, effects]) => ({
      at,
      conditions: effects.filter((effect) => effect !== 'damage'),
      ...(!effects.includes('damage') && { damage: 0 }),
    })),
  ];
}

function workIn(scenario: Scenario, drawing: Drawing): Scenario {
  const { unmapped, marked = {}, markers } = scenario;
  const placeFor = (name: string): string | undefined => own(drawing.places, name);
  const placed = mapCells(scenario, (at, path) => {
    const marker = marked[path.join('/')];
    return (
      placeFor(marker !== undefined && markers[marker] === at ? marker : isUnmapped(scenario, at) ? at : ASK) ?? at
    );
  });
  // Wherever its hex is, a figure waits for its room.
  const inRooms = <Key extends 'monsters' | 'objectives' | 'escorts'>(key: Key): Scenario[Key] =>
    placed[key].map((figure, index) => {
      const waiting = own(unmapped, String(scenario[key][index]!.at));
      const room = waiting?.kind === 'marker' ? undefined : waiting?.room;
      return room === undefined ? figure : { section: room, ...figure };
    }) as unknown as Scenario[Key];
  const isMarker = (name: string): boolean =>
    (own(unmapped, name)?.kind ?? 'marker') === 'marker' && !name.includes(' #');
  const laid = new Set<string>();
  const sections = scenario.sections.map((section) => mendSection(section, drawing, laid));
  const drawn: Scenario = {
    ...placed,
    sections,
    board: mendBoard(scenario, drawing, laid),
    rooms: placed.rooms.map((room) => mendRoom(room, drawing)),
    monsters: inRooms('monsters'),
    objectives: inRooms('objectives'),
    escorts: inRooms('escorts'),
    traps: mendTraps(scenario, drawing),
    ...(drawing.locked && { locked: [...new Set([...(placed.locked ?? []), ...drawing.locked])] }),
    coins: [...(placed.coins ?? []), ...(drawing.coins ?? [])],
    starts: [
      ...new Set([...(placed.starts ?? []).filter((at) => !isUnmapped(scenario, at)), ...(drawing.starts ?? [])]),
    ],
    markers: {
      ...markers,
      ...Object.fromEntries(Object.entries(drawing.places ?? {}).filter(([name]) => isMarker(name))),
    },
    ...(unmapped && { unmapped: Object.fromEntries(Object.entries(unmapped).filter(([name]) => !placeFor(name))) }),
  };
  drawnFrom.set(drawn, scenario);
  return drawn;
}

export function withDrawing<Given extends Scenario>(given: Given, drawing: Drawing): Given {
  const scenario = undrawn(given);
  return cached(drawnOn(scenario), JSON.stringify(drawing), MOST_DRAWINGS, () => workIn(scenario, drawing)) as Given;
}

const withOwnDrawing = oncePer((scenario: Scenario) =>
  (scenario.drawing ?? scenario.unmapped) ? withDrawing(scenario, scenario.drawing ?? {}) : undrawn(scenario),
);

export function asPlayed<Given extends Scenario>(scenario: Given, { pen }: Pick<ScenarioState, 'pen'>): Given {
  return pen?.drawing ? withDrawing(scenario, pen.drawing) : (withOwnDrawing(scenario) as Given);
}

/** The floor that a game starts without, as a rule brings it later and no door hides it. */
export function lateFloor({ drawing }: Scenario): Record<string, Terrain> {
  return Object.fromEntries(Object.values(drawing?.late ?? {}).flatMap((hexes) => hexes.map((at) => [at, 'wall'])));
}

/** What to tell of games that nobody plays, if some of the map is not known. */
export function standInNote(given: Scenario): string | undefined {
  const { rooms, unmapped = {} } = asPlayed(given, {});
  if (rooms.some(({ at, parts }) => at === ASK && !parts))
    return 'Plain floors stand in for the rooms that are not drawn, so these figures do not tell how hard the real scenario is.';
  return Object.values(unmapped).some(({ kind }) => kind !== 'start')
    ? 'Stand-in hexes are used for the figures and markers that have none.'
    : undefined;
}
