import { type Board, distancesFrom, FAR, TERRAINS, type Terrain, WALL } from '../../grid/board.ts';
import { NOWHERE } from '../../grid/grid.ts';
import { oncePer } from '../../input/cache.ts';
import type { Figure } from '../../play/state.ts';
import { keepSeen } from '../board.ts';
import { readMap, type ScenarioMap } from '../map.ts';
import type { Scenario } from '../scenario.ts';
import { type Parts, pending, type ScenarioTable } from '../state.ts';
import { cellsOf } from '../teams.ts';
import { drawingOf, undrawn, withDrawing } from './drawn.ts';
import { around, middleOf, sideBetween } from './plane.ts';
import type { Drawing, DrawingTask, Pen } from './schema.ts';
import { checksumOf } from './unmapped.ts';

// Reading and changing the drawing of a game.

const mapFor = oncePer((scenario: Scenario): ScenarioMap => readMap(scenario, { shape: 'hex' }));

/** The terrain of the whole map under a drawing, seen or not, with its doors closed. */
export function groundUnder<P extends Parts>(table: ScenarioTable<P>, drawing: Drawing): (at: string) => Terrain {
  const { grid, terrain } = mapFor(withDrawing(table.scenario, drawing)).whole;
  return (at) => (grid.cell(at) === NOWHERE ? 'wall' : TERRAINS[terrain[grid.cell(at)]!]!);
}

/** A test of whether a hex would lose its floor, or its place on the map, to that drawing. A shape in hand can shrink both. */
function lostTo<P extends Parts>(table: ScenarioTable<P>, drawing: Drawing): (at: string) => boolean {
  const [was, now] = [drawingOf(table), drawing].map((each) => mapFor(withDrawing(table.scenario, each)).whole);
  const isOnMap = ({ grid }: Board, at: string): boolean => grid.cell(at) !== NOWHERE;
  const isGround = (board: Board, at: string): boolean =>
    isOnMap(board, at) && board.terrain[board.grid.cell(at)] !== WALL;
  return (at) => [isOnMap, isGround].some((has) => has(was!, at) && !has(now!, at));
}

/** A figure that would have no floor under that drawing. */
export function strandedBy<P extends Parts>(table: ScenarioTable<P>, drawing: Drawing): Figure | undefined {
  const isLost = lostTo(table, drawing);
  return table.state.figures.find((figure) => cellsOf(figure).some(isLost));
}

export function isFloor(terrain: Terrain): boolean {
  return terrain !== 'wall' && terrain !== 'door';
}

export function penOf<P extends Parts>({ state }: ScenarioTable<P>): Pen {
  state.pen ??= {};
  return state.pen;
}

export function roomInHand<P extends Parts>({
  state,
}: ScenarioTable<P>): Extract<DrawingTask, { do: 'draw-room' }> | undefined {
  return pending(state, 'draw-room').at(-1);
}

/** The floor that has been drawn for the room in hand. */
export function freshFloor<P extends Parts>(table: ScenarioTable<P>): string[] {
  const before = table.state.pen?.before;
  if (!before) return [];
  const was = groundUnder(table, before);
  const hexes = Object.entries(drawingOf(table).terrain ?? {});
  // Sorted, as an undo may leave the same hexes in another order.
  return hexes
    .filter(([at, terrain]) => isFloor(terrain) && was(at) === 'wall')
    .map(([at]) => at)
    .sort();
}

/** Those hexes in groups that join with no door between. */
export function partsOf<P extends Parts>({ scenario }: ScenarioTable<P>, hexes: readonly string[]): string[][] {
  const { whole } = mapFor(scenario);
  const parts: string[][] = [];
  for (let left = hexes; left.length > 0; ) {
    const steps = distancesFrom(whole, [whole.grid.cell(left[0]!)]);
    const isJoined = (at: string): boolean => steps[whole.grid.cell(at)] !== FAR;
    parts.push(left.filter(isJoined));
    left = left.filter((at) => !isJoined(at));
  }
  return parts;
}

export function painted(drawing: Drawing, hexes: readonly string[], terrain: Terrain): Drawing {
  const isKept = (at: string): boolean => !hexes.includes(at);
  const { traps, starts, coins, locked } = drawing;
  const isCleared = terrain === 'floor' || !isFloor(terrain);
  return {
    ...drawing,
    terrain: { ...drawing.terrain, ...Object.fromEntries(hexes.map((at) => [at, terrain])) },
    ...(traps && { traps: Object.fromEntries(Object.entries(traps).filter(([at]) => isKept(at))) }),
    ...(locked && { locked: locked.filter(isKept) }),
    ...(starts && isCleared && { starts: starts.filter(isKept) }),
    ...(coins && isCleared && { coins: coins.filter(isKept) }),
  };
}

/** Walls or opens each side that those hexes have with one that passes the test. */
export function withSides(
  drawing: Drawing,
  hexes: readonly string[],
  kind: 'wall' | 'open',
  test: (beyond: string, at: string) => boolean,
): Drawing {
  const sides = hexes.flatMap((at) =>
    around(at).flatMap((next) => (test(next, at) ? [[sideBetween(at, next), kind]] : [])),
  );
  return sides.length === 0 ? drawing : { ...drawing, sides: { ...drawing.sides, ...Object.fromEntries(sides) } };
}

export function hasThinWall({ board }: Scenario, one: string, other: string): boolean {
  return (board.thinWalls ?? []).some((edge) => edge.includes(one) && edge.includes(other));
}

/** One list of hexes in the state follows the scenario's, from which it began. */
function following(now: readonly string[], was: readonly string[], is: readonly string[]): string[] {
  const [kept, added] = [[...now], [...is]];
  const gone = was.filter((at) => !added.includes(at) || !added.splice(added.indexOf(at), 1));
  for (const at of gone) {
    // What has been looted or unlocked stays so, wherever it is moved to.
    if (kept.includes(at)) kept.splice(kept.indexOf(at), 1);
    else added.shift();
  }
  return [...kept, ...added];
}

/** Takes a new drawing into the game. The terrain of `hexes` is as it says, whatever has happened there in play. */
export function redraw<P extends Parts>(
  table: ScenarioTable<P>,
  drawing: Drawing,
  hexes: readonly string[] = [],
): void {
  const { state, scenario: was } = table;
  const [pen, old] = [penOf(table), drawingOf(table)];
  const [before, after] = [groundUnder(table, old), groundUnder(table, drawing)];
  const [fresh, isLost] = [freshFloor(table), lostTo(table, drawing)];
  const kept = (cells: readonly string[]): string[] => cells.filter((at) => !isLost(at));
  pen.drawing = drawing;
  pen.unreported = true;
  table.scenario = withDrawing(was, drawing);
  const { scenario } = table;
  const drawn = Object.keys({ ...old.terrain, ...drawing.terrain });
  const changed = [...new Set([...hexes, ...drawn.filter((at) => before(at) !== after(at))])];
  const moved = Object.entries(drawing.places ?? {}).filter(([name, at]) => old.places?.[name] !== at);
  const renamed = new Map(moved.map(([name, at]) => [was.markers[name] ?? name, at]));
  const tiles = Object.entries(state.tiles)
    .filter(([at]) => !isLost(at))
    .map(([at, terrain]) =>
      moved.some(([name]) => name === at)
        ? [renamed.get(at), terrain]
        : [at, changed.includes(at) ? after(at) : terrain],
    );
  state.tiles = Object.fromEntries(tiles);
  state.treasure = kept(following(state.treasure, was.treasure, scenario.treasure));
  state.locked = following(state.locked, was.locked ?? [], scenario.locked ?? []);
  for (const figure of state.figures)
    if (figure.toward) figure.toward = figure.toward.map((at) => renamed.get(at) ?? at);
  table.rules.hooks.redrawn?.(table, changed, (coins) => kept(following(coins, was.coins ?? [], scenario.coins ?? [])));
  // New floor is in view, and so is all that a new wall cuts off.
  const shown = changed.flatMap((at) => (isFloor(after(at)) ? (before(at) === 'wall' ? at : []) : []));
  const inHand = pen.before ? freshFloor(table) : shown;
  state.seen = kept(state.seen).filter((at) => !fresh.includes(at) && !(changed.includes(at) && !isFloor(after(at))));
  keepSeen(table, partsOf(table, inHand).map(middleOf));
}

/** Reports the drawing, for whoever keeps it for the next game. */
export function report<P extends Parts>(table: ScenarioTable<P>, words = 'The map is noted.'): void {
  const { pen } = table.state;
  if (!pen?.unreported || pen.before) return;
  delete pen.unreported;
  const { places = {}, ...rest } = drawingOf(table);
  const given = Object.entries(places).filter(([name]) => !pen.guessed?.includes(name));
  const drawing = { ...rest, places: Object.fromEntries(given), over: checksumOf(undrawn(table.scenario).board) };
  if (!pen.unkept) table.emit({ type: 'drawing', words, drawing });
}
