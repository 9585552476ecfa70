import { DOOR, distancesFrom, FAR, WALL } from '../../grid/board.ts';
import { refuse } from '../../input/error.ts';
import { own } from '../../input/tidy.ts';
import { capital, match } from '../../input/words.ts';
import type { Choice } from '../../play/prompt.ts';
import { boardOf, cellOf, cellsOfPlaces, mapOf, nameCell, terrainAt } from '../board.ts';
import { note } from '../entry.ts';
import { figureAt } from '../figures.ts';
import { mapCells } from '../markers.ts';
import { listed } from '../schema.ts';
import { heroesToCome } from '../starts.ts';
import { type Parts, pending, type ScenarioTable, type TaskOf } from '../state.ts';
import { drawingOf, undrawn } from './drawn.ts';
import { isInView, roomToDraw } from './rooms.ts';
import { isUnmapped, type Unmapped } from './schema.ts';
import { isFloor, penOf, redraw, report } from './sheet.ts';
import { isDoorPath } from './unmapped.ts';

// Asking, once, for the hex of a marker, a figure or a treasure.

export const STAND_IN = 'stand-in';
const PASS = 'pass';

function hexesInView<P extends Parts>(table: ScenarioTable<P>): string[] {
  const { grid, terrain } = boardOf(table);
  return grid.cells().flatMap((cell) => (terrain[cell] === WALL ? [] : grid.name(cell)));
}

/** Whether the players can be asked for it now: its room is in view, and they have not just said that it is not. */
function canLocate<P extends Parts>(table: ScenarioTable<P>, name: string): boolean {
  const { scenario, state } = table;
  const room = scenario.rooms.find((each) => each.name === own(scenario.unmapped, name)?.room);
  const passed = own(state.pen?.passed, name);
  return (!room || isInView(table, room)) && (passed === undefined || passed < hexesInView(table).length);
}

/** The names that stand for hexes in a part of a scenario, and that can be asked for. */
export function unmappedIn<P extends Parts>(table: ScenarioTable<P>, part: unknown): string[] {
  const { unmapped } = table.scenario;
  const found = new Set<string>();
  if (unmapped) mapCells(part, (at) => (own(unmapped, at) && found.add(at) ? at : at));
  return [...found].filter((name) => canLocate(table, name));
}

/** If a part of the scenario names hexes that are still to be given, asks for the first, and then runs `task` again. */
export function askForHexes<P extends Parts>(table: ScenarioTable<P>, part: unknown, task: TaskOf<P>): boolean {
  const [name] = unmappedIn(table, part);
  if (name !== undefined) table.next({ do: 'locate', name }, task);
  return name !== undefined;
}

/** The hex of a marker, if it has one. */
export function markerCell<P extends Parts>(
  { scenario: { markers } }: ScenarioTable<P>,
  typed: string,
): string | undefined {
  return own(markers, match(typed, Object.keys(markers)) ?? typed);
}

/** The same as `askForHexes`, for a marker that a card names, and that the scenario need not list. */
export function askForMarker<P extends Parts>(table: ScenarioTable<P>, typed: string, task: TaskOf<P>): boolean {
  const name = match(typed, Object.keys(table.scenario.unmapped ?? {})) ?? typed;
  const isWanted = markerCell(table, name) === undefined && canLocate(table, name);
  if (isWanted) table.next({ do: 'locate', name }, task);
  return isWanted;
}

export function describe<P extends Parts>({ scenario }: ScenarioTable<P>, name: string): Unmapped {
  return own(undrawn(scenario).unmapped, name) ?? { kind: 'marker', label: `marker ${name}` };
}

/** A figure that is listed for this party, and is not on the board yet. */
export interface Waiting {
  readonly at: string;
  readonly name: string;
  readonly role: 'hero' | 'monster' | 'objective' | 'escort';
  readonly rank?: string | undefined;
  readonly section?: string | undefined;
}

export function waitingFigures<P extends Parts>(table: ScenarioTable<P>): Waiting[] {
  const { scenario, state } = table;
  const fixtures = (['objective', 'escort'] as const).flatMap((role) =>
    scenario[`${role}s`]
      .filter(({ id }) => state.unplaced.includes(id))
      .flatMap(({ id, name = table.name(id), at, section }) =>
        listed(at).map((hex) => ({ at: hex, name, role, section })),
      ),
  );
  return [
    ...heroesToCome(table).map(({ id, at, name = table.name(id) }): Waiting => ({ at, name, role: 'hero' })),
    ...state.hidden.flatMap((index) => {
      const placement = scenario.monsters[index]!;
      return table.rules.hooks.newcomers(table, placement, 'placed').map((coming): Waiting => {
        const { name = coming.type!, rank } = coming as { name?: string; rank?: string };
        return { at: placement.at, name, role: 'monster', rank, section: placement.section };
      });
    }),
    ...fixtures,
  ];
}

/** The hexes on which it could be. */
export function hexesFor<P extends Parts>(table: ScenarioTable<P>, name: string): string[] {
  const { kind } = describe(table, name);
  const { marked = {} } = table.scenario;
  const door =
    describe(table, name).door ??
    Object.keys(marked).some((path) => marked[path] === name && isDoorPath(path.split(/[/\d]+/).filter(Boolean)));
  const { whole } = mapOf(table);
  const isDoor = (at: string): boolean => whole.terrain[cellOf(table, at)] === DOOR;
  if (door) return hexesInView(table).filter(isDoor);
  const waiting = waitingFigures(table);
  const isFigure = waiting.some(({ at }) => at === name);
  const taken = new Set(isFigure ? waiting.map(({ at }) => at) : kind === 'treasure' ? table.state.treasure : []);
  const mayBeDoor = kind === 'objective' || (kind === 'marker' && !isFigure);
  return hexesInView(table).filter(
    (at) => !taken.has(at) && (mayBeDoor || (isFloor(terrainAt(table, at)) && !(kind === 'start' && isDoor(at)))),
  );
}

/** Heroes stand together, and all else as far from them as its room allows. */
function standInHex<P extends Parts>(table: ScenarioTable<P>, name: string, hexes: readonly string[]): string {
  const { kind, room } = describe(table, name);
  const inside = cellsOfPlaces(table, listed(room));
  const used = new Set([...Object.values(drawingOf(table).places ?? {}), ...Object.values(table.scenario.markers)]);
  const heroes = table.state.figures.filter(({ role }) => role === 'hero');
  const steps = distancesFrom(
    boardOf(table),
    heroes.map(({ at }) => cellOf(table, at)),
  );
  const merit = (at: string): number =>
    (terrainAt(table, at) === 'floor' && !figureAt(table, at) && !used.has(at) ? 2 * FAR : 0) +
    (inside.has(cellOf(table, at)) ? FAR : 0) +
    (kind === 'start' ? 0 : steps[cellOf(table, at)]! % FAR);
  return hexes.reduce((best, at) => (merit(at) > merit(best) ? at : best));
}

function wordWanted<P extends Parts>(table: ScenarioTable<P>, name: string): string {
  const { kind, label } = describe(table, name);
  const figure = waitingFigures(table).find(({ at }) => at === name);
  if (figure?.role === 'hero') return `${figure.name}'s starting hex`;
  if (kind === 'marker') return label;
  if (figure) return figure.rank && figure.rank !== 'boss' ? `the ${figure.rank} ${figure.name}` : figure.name;
  return kind === 'spot' ? `the hex for ${label}` : `the ${label}`;
}

export function place<P extends Parts>(table: ScenarioTable<P>, name: string, at: string): void {
  const [pen, drawing] = [penOf(table), drawingOf(table)];
  delete pen.stroke;
  if (pen.guessed) pen.guessed = pen.guessed.filter((other) => other !== name);
  redraw(table, { ...drawing, places: { ...drawing.places, [name]: nameCell(table, cellOf(table, at)) } });
}

/** A figure that the book does not have there is out of this game. */
function leaveOut<P extends Parts>({ scenario, state }: ScenarioTable<P>, name: string): void {
  const fixtures = [...scenario.objectives, ...scenario.escorts].filter(({ at }) => listed(at).includes(name));
  state.hidden = state.hidden.filter((index) => scenario.monsters[index]!.at !== name);
  state.unplaced = state.unplaced.filter((id) => !fixtures.some((given) => given.id === id));
  state.treasure = state.treasure.filter((at) => at !== name);
}

export function locate<P extends Parts>(table: ScenarioTable<P>, task: { do: 'locate'; name: string }): void {
  const { name } = task;
  if (!isUnmapped(table.scenario, name) && (own(drawingOf(table).places, name) ?? markerCell(table, name))) return;
  if (!canLocate(table, name)) return;
  const room = roomToDraw(table);
  if (room) {
    table.next(room, task);
    return;
  }
  const { kind } = describe(table, name);
  const [hexes, wanted] = [hexesFor(table, name), wordWanted(table, name)];
  if (kind === 'start' && hexes.length === 0) refuse([], `That leaves no floor for ${wanted}. Add some first.`);
  const mayComeLater = kind === 'marker' || kind === 'spot';
  const choices: Choice[] = [
    ...(kind === 'start' ? [] : [{ id: PASS, label: mayComeLater ? 'It is not in view' : 'Leave it out' }]),
    ...(hexes.length > 0 ? [{ id: STAND_IN, label: 'Use a stand-in hex' }] : []),
    ...hexes.map((at) => ({ id: at, label: at, cell: at })),
  ];
  // A letter may be printed on several hexes, and each after the first has a number.
  const reasons =
    kind === 'marker' && /\(\d+\)$/.test(name)
      ? ['The next hex with that letter. If the book has no other, give the same hex again.']
      : [];
  const text = `Where is ${wanted}?`;
  const chosen = table.choose({ kind: 'map', text, reasons, choices, default: hexes.length > 0 ? STAND_IN : PASS });
  const pen = penOf(table);
  if (chosen === PASS) {
    pen.passed = { ...pen.passed, [name]: hexesInView(table).length };
    if (mayComeLater) return;
    leaveOut(table, name);
    note(table, `${capital(describe(table, name).label)} is left out.`);
    return;
  }
  const at = chosen === STAND_IN ? standInHex(table, name, hexes) : chosen;
  place(table, name, at);
  if (chosen === STAND_IN) {
    pen.guessed = [...(pen.guessed ?? []), name];
    note(table, `Nobody said where ${wanted} is, so ${at} stands in for its hex.`);
  } else if (pending(table.state, 'reveal').length + pending(table.state, 'set-up').length === 0) report(table);
}
