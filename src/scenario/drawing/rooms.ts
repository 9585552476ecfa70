import { across, DOOR, distancesFrom, FAR, isOpen, neighbours } from '../../grid/board.ts';
import { type Cell, NOWHERE } from '../../grid/grid.ts';
import { refuse } from '../../input/error.ts';
import { own } from '../../input/tidy.ts';
import { capital } from '../../input/words.ts';
import type { Choice } from '../../play/prompt.ts';
import { boardOf, cellOf, cellsOfPlaces, isKnown, mapOf } from '../board.ts';
import { note } from '../entry.ts';
import type { Room } from '../schema.ts';
import { heroesToCome } from '../starts.ts';
import type { Parts, ScenarioTable } from '../state.ts';
import { isFriendly } from '../teams.ts';
import { drawingOf } from './drawn.ts';
import { around, middleOf } from './plane.ts';
import { ASK, type Drawing, type DrawingTask } from './schema.ts';
import { freshFloor, groundUnder, hasThinWall, isFloor, partsOf, penOf, redraw, strandedBy } from './sheet.ts';
import { withStandInFloor } from './stand-in.ts';

// Drawing a room as it opens.

type Task<Name> = Extract<DrawingTask, { do: Name }>;

function isUndrawn({ at, parts }: Room): boolean {
  return at === ASK && parts === undefined;
}

export function isInView<P extends Parts>(table: ScenarioTable<P>, { name, at, revealed, section }: Room): boolean {
  const { rooms } = table.state;
  return rooms.includes(name) || (revealed === true && (!section || rooms.includes(section))) || isKnown(table, at);
}

export function roomToDraw<P extends Parts>(table: ScenarioTable<P>): Task<'draw-room'> | undefined {
  const room = table.scenario.rooms.find((each) => isUndrawn(each) && isInView(table, each));
  return room && { do: 'draw-room', room: room.name };
}

export function hasOtherRooms<P extends Parts>(table: ScenarioTable<P>): boolean {
  return (
    table.scenario.rooms.some((room) => room.at !== ASK && isInView(table, room)) || table.state.figures.length > 0
  );
}

/** Whether a door has floor on one side alone. */
export function leadsNowhere<P extends Parts>(table: ScenarioTable<P>, door: Cell): boolean {
  const { whole } = mapOf(table);
  const sides = whole.grid.steps.map((_, side) => across(whole, door, side) !== NOWHERE);
  const [first, ...others] = neighbours(whole, door);
  if (sides.filter((isFloored, side) => isFloored && !sides.at(side - 1)).length > 1) return false;
  const steps = distancesFrom(whole, first === undefined ? [] : [first]);
  return others.every((cell) => steps[cell] !== FAR);
}

/** An open door with nothing drawn behind it, in a scenario whose rooms the players draw. */
export function doorToAsk<P extends Parts>(table: ScenarioTable<P>): Task<'which-room'> | undefined {
  if (!table.scenario.rooms.some(({ at, parts }) => at === ASK || parts)) return undefined;
  const [{ grid, terrain }, board] = [mapOf(table).whole, boardOf(table)];
  for (let cell = terrain.indexOf(DOOR); cell >= 0; cell = terrain.indexOf(DOOR, cell + 1)) {
    const door = grid.name(cell);
    if (isOpen(board, cell) && !table.state.pen?.blind?.includes(door) && leadsNowhere(table, cell))
      return { do: 'which-room', door };
  }
  return undefined;
}

/** The undrawn rooms that the room before a door leads to or, where the scenario does not say, all that it might. */
function roomsBehind<P extends Parts>(table: ScenarioTable<P>, door: string): Room[] {
  const { rooms } = table.scenario;
  const beside = neighbours(mapOf(table).whole, cellOf(table, door));
  const here = rooms.filter(({ name }) => beside.some((cell) => cellsOfPlaces(table, [name]).has(cell)));
  const ledTo = (from: readonly Room[]): Set<string> => new Set(from.flatMap(({ leadsTo = [] }) => leadsTo));
  const [next, listed, near] = [ledTo(here), ledTo(rooms), ledTo(rooms.filter((room) => isInView(table, room)))];
  const tests = [
    ({ name }: Room): boolean => next.has(name),
    ({ name }: Room): boolean => near.has(name) || !listed.has(name),
    (): boolean => true,
  ];
  const undrawn = rooms.filter(isUndrawn);
  return tests.map((test) => undrawn.filter(test)).find((found) => found.length > 0) ?? [];
}

/** With no enemy left, a party whose room leads on by no door would wait there for ever. */
export function remindOfDoor<P extends Parts>(table: ScenarioTable<P>): void {
  const { scenario, state } = table;
  if (!scenario.rooms.some(isUndrawn) || !state.figures.every(isFriendly) || boardOf(table).terrain.includes(DOOR))
    return;
  const isAhead = (name: string): boolean => scenario.rooms.some((room) => room.name === name && isUndrawn(room));
  if (scenario.rooms.some((room) => isInView(table, room) && room.leadsTo?.some(isAhead)))
    note(table, 'The scenario has another room, but no door is drawn. If the book has one, mend the map.');
}

export function wordRoom({ name, section, door }: Room): string {
  const number = section?.replace(/^section\s*/i, '');
  const notes = [door && `door ${door}`, number && !name.includes(number) && `section ${number}`].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

function noteBlind<P extends Parts>(table: ScenarioTable<P>, door: string): void {
  const pen = penOf(table);
  pen.blind = [...(pen.blind ?? []), door];
}

export function whichRoom<P extends Parts>(table: ScenarioTable<P>, { door }: Task<'which-room'>): void {
  if (doorToAsk(table)?.door !== door) return;
  const rooms = roomsBehind(table, door).sort((one, other) => Number(one.door ?? 0) - Number(other.door ?? 0) || 0);
  if (rooms.length === 0) {
    noteBlind(table, door);
    note(table, `The scenario lists no more rooms. If the book has floor behind the door at ${door}, mend the map.`);
    return;
  }
  const choices = rooms.map((room) => ({ id: room.name, label: capital(wordRoom(room)) }));
  const none = { id: '(none)', label: 'None of these' };
  const text = `Which room is behind the door at ${door}?`;
  const room = rooms.length === 1 ? rooms[0]!.name : table.choose({ kind: 'map', text, choices: [...choices, none] });
  if (room === none.id) noteBlind(table, door);
  else table.next({ do: 'draw-room', room, door });
}

/** Why the room in hand cannot be taken as drawn, if it cannot. */
export function faultOf<P extends Parts>(table: ScenarioTable<P>, { door }: Task<'draw-room'>): string | undefined {
  const floor = freshFloor(table);
  if (floor.length === 0) return 'The room has no floor yet. Draw its outline, or stamp a tile.';
  const [was, is] = [table.state.pen!.before!, drawingOf(table)].map((drawing) => groundUnder(table, drawing));
  // A door that has been cleared to floor is new floor too.
  const isNew = (at: string): boolean => isFloor(is!(at)) && !isFloor(was!(at));
  if (door && !around(door).some((at) => isNew(at) && !hasThinWall(table.scenario, door, at)))
    return `The new floor does not touch the door at ${door}. Move it, or add floor there.`;
  return floor.length < heroesToCome(table).length
    ? 'The heroes do not fit on this floor. Draw the rest of it.'
    : undefined;
}

/** Notes where the room lies. Floor that no door hides must wait for its room in a later game. */
function finish<P extends Parts>(table: ScenarioTable<P>, { name, revealed, section }: Room): void {
  const [pen, drawing, floor] = [penOf(table), drawingOf(table), freshFloor(table)];
  const was = groundUnder(table, pen.before ?? drawing);
  const isJoined = floor.some((at) =>
    around(at).some((next) => isFloor(was(next)) && !hasThinWall(table.scenario, at, next)),
  );
  const late = isJoined && !(revealed && !section) && { late: { ...drawing.late, [name]: floor } };
  redraw(table, { ...drawing, rooms: { ...drawing.rooms, [name]: partsOf(table, floor).map(middleOf) }, ...late });
  delete pen.before;
  delete pen.stroke;
}

/** A stand-in takes the place of what was drawn of the room, unless a figure stands on that or a hex has been given since. */
function underStandIn<P extends Parts>(table: ScenarioTable<P>, before: Drawing): Drawing {
  const drawing = drawingOf(table);
  const isPlaced = Object.entries(drawing.places ?? {}).some(([name, at]) => own(before.places, name) !== at);
  return isPlaced || strandedBy(table, before) ? drawing : before;
}

export function drawRoom<P extends Parts>(table: ScenarioTable<P>, task: Task<'draw-room'>): void {
  const { scenario, state } = table;
  const room = scenario.rooms.find(({ name }) => name === task.room)!;
  if (!isUndrawn(room)) return;
  const isBegun = freshFloor(table).length > 0;
  const hasBoard = hasOtherRooms(table);
  const others: Choice[] = [
    { id: 'stand-in', label: 'Use a plain stand-in floor' },
    ...(hasBoard ? [{ id: 'none', label: task.door ? 'No new room' : 'No new floor' }] : []),
  ];
  const chosen = table.choose({
    kind: 'map',
    text: `Draw ${wordRoom(room)}${room.tile ? `, on tile ${room.tile}` : ''}${task.door ? `, behind the door at ${task.door}` : ''}.`,
    choices: [{ id: 'done', label: 'The room is drawn' }, ...others.slice(0, isBegun ? 1 : undefined)],
    default: isBegun ? 'done' : 'stand-in',
    auto: faultOf(table, task) ? 'stand-in' : 'done',
  });
  const fault = chosen === 'done' && faultOf(table, task);
  if (fault) refuse([], fault);
  const pen = penOf(table);
  if (chosen === 'stand-in') {
    pen.before ??= drawingOf(table);
    pen.unkept = true;
    redraw(table, withStandInFloor(table, underStandIn(table, pen.before), task, hasBoard && !isBegun));
    note(table, `Nobody drew ${room.name}, so a plain floor stands in for it. Moves there will not match the book.`);
  }
  if (chosen === 'none' && task.door) {
    noteBlind(table, task.door);
    delete state.pen!.before;
    delete state.pen!.stroke;
  } else finish(table, room);
}
