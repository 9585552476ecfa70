import { narrow } from '../../../decide/narrow.ts';
import { FAR, OBSTACLE } from '../../../grid/board.ts';
import { directionsToward } from '../../../grid/facing.ts';
import { MOST_FIGURES } from '../../../grid/figures.ts';
import { type Cell, FACINGS, type Facing } from '../../../grid/grid.ts';
import { count, idFrom, title } from '../../../input/words.ts';
import { isDueOnReveal } from '../../../play/scenario.ts';
import { lookUpSpawn } from '../spawn.ts';
import { findMonster, givenStats, type Monster, withStats } from '../stats.ts';
import { gridOf, isKnown, layoutOf, modelsOf } from './dungeon.ts';
import type { Scenario } from './scenario.ts';
import type { Placement } from './schema.ts';
import { type Model, note, type SagaTable, type Task, type TaskOf } from './state.ts';

/** A type of monster, with the corrections made in this game. */
export function typeOf({ scenario, state }: SagaTable, name: string): Monster {
  return findMonster([...state.corrected, ...scenario.bestiary], name, []);
}

function towardHeroes(table: SagaTable, cell: Cell): Facing {
  const grid = gridOf(table);
  const heroes = modelsOf(table, 'heroes').map(({ at }) => grid.cell(at));
  const [nearest = cell] = narrow(heroes, [{ rule: 'nearest', value: (hero) => grid.distance(cell, hero) }]);
  return FACINGS[directionsToward(grid, cell, nearest)[0]!]!;
}

export function addMonster(table: SagaTable, given: Placement, actsIn: number): Model {
  const { scenario, state } = table;
  const type = typeOf(table, given.type);
  const stats = withStats(type, given);
  const own = givenStats(given);
  const taken = new Set([...state.figures, ...scenario.heroes, ...scenario.monsters].map(({ id }) => id));
  const stem = idFrom(type.name);
  let number = 1;
  while (taken.has(`${stem}-${number}`)) number++;
  const model: Model = {
    id: given.id ?? `${stem}-${number}`,
    name: given.name ?? title(given.id ?? `${type.name} ${number}`),
    type: type.name,
    side: 'monsters',
    at: given.at,
    facing: given.facing ?? towardHeroes(table, gridOf(table).cell(given.at)),
    ...stats,
    shots: stats.shots.map((shot) => ({ ...shot })),
    maxHealth: stats.health,
    actsIn,
    ...(given.id === undefined && { number }),
    ...(own.length > 0 && { own }),
  };
  state.figures.push(model);
  return model;
}

/** That square if it is free, else the nearest that are. */
function nearestFree(table: SagaTable, at: string): readonly string[] {
  const { squares } = layoutOf(table);
  const { grid, terrain } = squares.board;
  const taken = new Set(table.state.figures.map((figure) => grid.cell(figure.at)));
  const isFree = (cell: Cell): boolean => !taken.has(cell) && terrain[cell] !== OBSTACLE;
  if (isFree(grid.cell(at))) return [at];
  const distances = squares.distances([grid.cell(at)], table.scenario.rules.distance);
  const free = grid.cells().filter((cell) => distances[cell] !== FAR && isFree(cell));
  return narrow(free, [{ rule: 'nearest', value: (cell) => distances[cell]! }]).map((cell) => grid.name(cell));
}

export function spawnTasks(spawns: Scenario['spawns']): Task[] {
  return spawns.flatMap(({ type, at, count: times = 1 }) =>
    Array.from({ length: times }, (): Task => (type === undefined ? { do: 'spawn', at } : { do: 'arrive', type, at })),
  );
}

/** Sets out all that has come into view. */
export function reveal(table: SagaTable): void {
  const { scenario, state } = table;
  const rooms = scenario.rooms.filter(({ name, at }) => !state.rooms.includes(name) && isKnown(table, at));
  const found = state.hidden.filter((index) => isKnown(table, scenario.monsters[index]!.at));
  state.hidden = state.hidden.filter((index) => !found.includes(index));
  const figures = found.map((index) => addMonster(table, scenario.monsters[index]!, state.round).id);
  const names = rooms.map(({ name }) => name);
  state.rooms.push(...names);
  if (names.length + figures.length > 0) table.emit({ type: 'reveal', rooms: names, figures });
  table.next(...spawnTasks(scenario.spawns.filter((spawn) => names.some((name) => isDueOnReveal(spawn, name)))));
}

export function setDoor(
  table: SagaTable,
  { index, between }: { index: number; between: readonly Cell[] },
  open: boolean,
): void {
  const { state } = table;
  const names = between.map((cell) => gridOf(table).name(cell));
  state.open[index] = open;
  // Both sides stay known if it is shut again.
  state.seen = [...new Set([...state.seen, ...names])].sort();
  table.emit({ type: 'door', between: names, open });
  reveal(table);
}

export function openDoor(table: SagaTable, { figure, between }: TaskOf<'open'>): void {
  const cells = between.map((name) => gridOf(table).cell(name));
  const door = layoutOf(table).doors.find((other) => other.between.every((cell) => cells.includes(cell)));
  if (door?.state === 'closed' && between.includes(table.figure(figure)?.at ?? '')) setDoor(table, door, true);
}

export function spawnSquares(table: SagaTable): string[] {
  return [...new Set(table.scenario.spawns.map(({ at }) => at))].filter((at) => isKnown(table, at));
}

export function rollForSpawn(table: SagaTable, task: TaskOf<'spawn'>): void {
  const dice = [...table.roll('monster-dice', 2, 'Roll to spawn: the Hero die, then the Monster die')];
  const third = (): number => {
    dice.push(...table.roll('monster-dice', 1, 'Roll a third die for this spawn'));
    return dice[2]!;
  };
  const spawn = lookUpSpawn(dice, third, table.state.factions);
  table.emit({ type: 'spawn-roll', dice, ...spawn });
  table.next(spawn ? { do: 'arrive', type: spawn.monster, ...(task.at && { at: task.at }) } : task);
}

/** Why no more of that type can come, if none can. */
function shortage(table: SagaTable, type: string): string | undefined {
  const { miniatures = [] } = table.scenario;
  const monsters = modelsOf(table, 'monsters');
  const all = typeof miniatures === 'number' ? miniatures : MOST_FIGURES - table.scenario.heroes.length;
  if (monsters.length >= all) return `the board holds ${count(monsters.length, 'monster')}, and no more are allowed`;
  const limit = typeof miniatures === 'number' ? undefined : miniatures.find((entry) => entry.type === type);
  const used = monsters.filter((monster) => monster.type === type).length;
  return limit && used >= limit.count ? 'no miniature of it is left' : undefined;
}

export function arrive(table: SagaTable, { type, at }: TaskOf<'arrive'>): void {
  const { scenario, state } = table;
  const pick = (kind: 'tie' | 'decide', text: string, cells: readonly string[]): string | undefined =>
    cells.length === 0
      ? undefined
      : table.choose({ kind, text, choices: cells.map((id) => ({ id, label: id, cell: id })) });
  const lack = shortage(table, type);
  if (lack) {
    note(table, `No ${type} spawns: ${lack}.`);
    return;
  }
  const square = at ?? pick('decide', `On which spawn square does the ${type} appear?`, spawnSquares(table));
  if (square === undefined || !isKnown(table, square)) {
    note(table, `No spawn square for the ${type} is in view. To bring it in, add it on a square of your choice.`);
    return;
  }
  const free = pick('tie', `${square} is taken. Where does the ${type} appear?`, nearestFree(table, square));
  if (free === undefined) {
    note(table, `No ${type} spawns: no square is free.`);
    return;
  }
  const { id } = addMonster(table, { type, at: free }, state.round + Number(scenario.rules.spawnsWait));
  table.emit({ type: 'spawn', figure: id, at: free });
}
