import { isOpen, neighbours, type Terrain, WALL } from '../../grid/board.ts';
import { NOWHERE } from '../../grid/grid.ts';
import { refuse } from '../../input/error.ts';
import { defined } from '../../input/tidy.ts';
import { readWord } from '../../input/words.ts';
import { boardOf, keepSeen } from '../board.ts';
import { figureAt } from '../figures.ts';
import type { Parts, ScenarioTable } from '../state.ts';
import { hexesNeeded } from './check.ts';
import { drawingOf, withDrawing } from './drawn.ts';
import { around, MIDDLE, middleOf, withinOutline } from './plane.ts';
import type { Drawing, Stroke } from './schema.ts';
import { tileHexes } from './shapes.ts';
import {
  groundUnder,
  hasThinWall,
  isFloor,
  painted,
  penOf,
  redraw,
  roomInHand,
  strandedBy,
  withSides,
} from './sheet.ts';

// What each tool does to the drawing.

const MOST_CORNERS = 60;

export interface Asked {
  readonly words: readonly string[];
  readonly hexes: readonly string[];
}

/** New floor is walled off from other rooms, as the edge of a tile is. */
function withFloor<P extends Parts>(
  table: ScenarioTable<P>,
  under: Drawing,
  hexes: readonly string[],
  walledFrom: Drawing | undefined,
): Drawing {
  const ground = groundUnder(table, under);
  const fresh = hexes.filter((at) => ground(at) === 'wall');
  const other = walledFrom && groundUnder(table, walledFrom);
  return withSides(
    painted(under, fresh, 'floor'),
    fresh,
    'wall',
    (next) => other !== undefined && isFloor(other(next)),
  );
}

/** Where a tile goes that has no door and no hex to go by. */
function middleInView<P extends Parts>(table: ScenarioTable<P>, under: Drawing): string {
  const [{ grid, terrain }, ground] = [boardOf(table), groundUnder(table, under)];
  const floor = grid
    .cells()
    .flatMap((cell) => (terrain[cell] !== WALL && isFloor(ground(grid.name(cell))) ? grid.name(cell) : []));
  return floor.length > 0 ? middleOf(floor) : MIDDLE;
}

/** Play may have gone on since the shape in hand was last changed. */
function reshape<P extends Parts>(table: ScenarioTable<P>, drawing: Drawing): void {
  const stranded = strandedBy(table, drawing);
  if (stranded) refuse([], `${stranded.name} is on ${stranded.at}, which would lose its floor. Move it first.`);
  redraw(table, drawing);
}

/** An outline or a tile takes the place of the one in hand, until it is lifted or another tool is used. */
export function shape<P extends Parts>(table: ScenarioTable<P>, stroke: Stroke): void {
  const [pen, { under }] = [penOf(table), stroke];
  pen.stroke = stroke;
  if ('corners' in stroke) {
    if (stroke.corners.length > MOST_CORNERS)
      refuse([], `An outline has at most ${MOST_CORNERS} corners. Draw the rest as another.`);
    reshape(table, withFloor(table, under, withinOutline(stroke.corners), pen.before));
    return;
  }
  const isFirst = pen.before !== undefined && JSON.stringify(pen.before.terrain) === JSON.stringify(under.terrain);
  const door = isFirst ? roomInHand(table)?.door : undefined;
  const near = middleInView(table, under);
  reshape(table, withFloor(table, under, tileHexes(stroke, near, door, groundUnder(table, under)), under));
}

export function stamp<P extends Parts>(
  table: ScenarioTable<P>,
  inHand: Stroke | undefined,
  { words, hexes }: Asked,
): void {
  const held = inHand && 'tile' in inHand ? inHand : undefined;
  const [tile = held?.tile ?? table.scenario.rooms.find(({ name }) => name === roomInHand(table)?.room)?.tile, turns] =
    words;
  if (tile === undefined) refuse([], 'Name the tile, and how many sixths of a circle it is turned: draw tile L1a 2');
  // Its rows run across the board as that is shown.
  const asPrinted = (6 - Math.floor(((drawingOf(table).turn ?? 0) + 30) / 60)) % 6;
  const turn =
    turns === undefined ? (held?.turn ?? asPrinted) : Number(readWord(turns, [...'012345'], 'a number of turns'));
  shape(table, defined({ under: held?.under ?? drawingOf(table), tile, turn, near: hexes[0] ?? held?.near }));
}

function isFloorInView<P extends Parts>(table: ScenarioTable<P>, at: string): boolean {
  const board = boardOf(table);
  return board.grid.cell(at) !== NOWHERE && isOpen(board, board.grid.cell(at));
}

/** Refuses to take away a hex that the game needs, or to lay a door on its own. */
function checkPaint<P extends Parts>(table: ScenarioTable<P>, at: string, terrain: Terrain): void {
  const { scenario, state } = table;
  const { open, unwalled, doors } = hexesNeeded(withDrawing(scenario, { ...drawingOf(table), locked: [] }));
  if (terrain !== 'door' && doors.includes(at))
    refuse([], `A special rule works the door at ${at}, so it must stay a door.`);
  // A door that no floor in view leads to would not be seen.
  if (terrain === 'door' && !around(at).some((next) => isFloorInView(table, next)))
    refuse([], `No floor is beside ${at}. Put a door on a hex at the edge of a room.`);
  if (isFloor(terrain)) return;
  const standing = figureAt(table, at);
  if (standing && (terrain === 'wall' || standing.role !== 'objective'))
    refuse([], `${standing.name} is on ${at}. Move it first.`);
  const starts = withDrawing(scenario, { ...drawingOf(table), starts: [] }).starts ?? [];
  if ([...open, ...starts, ...state.treasure, ...(terrain === 'wall' ? unwalled : [])].includes(at))
    refuse([], `The scenario sets out a figure or a treasure on ${at}, so it must stay open.`);
}

/** What has been seen stays in view on both sides of a new wall, and a room is still found by an open hex. */
function shutOff<P extends Parts>(
  table: ScenarioTable<P>,
  drawing: Drawing,
  hexes: readonly string[],
  areGone: boolean,
): Drawing {
  const board = boardOf(table);
  const beside = (at: string): string[] =>
    isFloorInView(table, at) ? neighbours(board, board.grid.cell(at)).map((cell) => board.grid.name(cell)) : [];
  const before = table.state.pen?.before;
  const isOld = before ? (at: string): boolean => isFloor(groundUnder(table, before)(at)) : (): boolean => true;
  keepSeen(table, hexes.flatMap(beside).filter(isOld));
  const moved = table.scenario.rooms.flatMap(({ name, at, parts = [at] }) => {
    if (!areGone || !parts.some((part) => hexes.includes(part))) return [];
    const open = (part: string): string[] =>
      beside(part)
        .filter((next) => !hexes.includes(next))
        .slice(0, 1);
    return [[name, parts.flatMap((part) => (hexes.includes(part) ? open(part) : part))] as const];
  });
  return moved.length === 0 ? drawing : { ...drawing, rooms: { ...drawing.rooms, ...Object.fromEntries(moved) } };
}

export function paint<P extends Parts>(
  table: ScenarioTable<P>,
  tool: Terrain | 'corridor' | 'locked-door',
  { words, hexes }: Asked,
): void {
  const terrain = tool === 'corridor' ? 'floor' : tool === 'locked-door' ? 'door' : tool;
  const under = drawingOf(table);
  for (const at of hexes) checkPaint(table, at, terrain);
  // A door or a corridor is laid over the walls around it.
  const joins = terrain === 'door' || tool === 'corridor';
  const laid = joins || tool === 'wall' ? under : withFloor(table, under, hexes, table.state.pen?.before);
  const isWalled = (next: string, at: string): boolean =>
    (joins || tool === 'wall') && hasThinWall(table.scenario, at, next);
  let drawing = withSides(painted(laid, hexes, terrain), hexes, 'open', isWalled);
  if (!isFloor(terrain)) drawing = shutOff(table, drawing, hexes, true);
  if (terrain === 'trap' && words.length > 0) {
    const effects = words.map((word) => readWord(word, table.rules.hooks.trapEffects ?? [], 'what a trap does'));
    drawing = {
      ...drawing,
      traps: { ...drawing.traps, ...Object.fromEntries(hexes.map((at) => [at, [...new Set(effects)]])) },
    };
  }
  if (tool === 'locked-door') drawing = { ...drawing, locked: [...new Set([...(drawing.locked ?? []), ...hexes])] };
  const wereLocked = table.state.locked;
  redraw(table, drawing, hexes);
  // A door that is laid anew is as the next game will find it, whatever play has done to the one before.
  const locks = (table.scenario.locked ?? []).filter((at) => hexes.includes(at));
  table.state.locked = [...wereLocked.filter((at) => !hexes.includes(at)), ...locks];
}

export function side<P extends Parts>(
  table: ScenarioTable<P>,
  kind: 'wall' | 'open',
  [one, other, more]: readonly string[],
): void {
  if (more || !other || !around(one!).includes(other))
    refuse([], 'A thin wall lies between two hexes that touch. Give those two.');
  const drawing = withSides(drawingOf(table), [one!], kind, (next) => next === other);
  redraw(table, kind === 'wall' ? shutOff(table, drawing, [one!, other], false) : drawing);
}

export function lay<P extends Parts>(table: ScenarioTable<P>, key: 'starts' | 'coins', hexes: readonly string[]): void {
  const drawing = drawingOf(table);
  const bare = hexes.find((at) => !isFloor(groundUnder(table, drawing)(at)));
  if (bare) refuse([], `${bare} has no floor. Draw that first.`);
  redraw(table, { ...drawing, [key]: [...new Set([...(drawing[key] ?? []), ...hexes])] });
}
