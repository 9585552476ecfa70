import { narrow } from '../../../decide/narrow.ts';
import { distancesFrom, FAR, OBSTACLE } from '../../../grid/board.ts';
import { MOST_FIGURES } from '../../../grid/figures.ts';
import { title } from '../../../input/words.ts';
import { setMaxHealth } from '../../../play/correct.ts';
import { isNamed } from '../../../play/scenario.ts';
import { numberedId } from '../defaults.ts';
import type { Model } from '../model.ts';
import { STATS } from '../sheets.ts';
import { allLook, modelAt, roleOf, takeOff } from '../world.ts';
import { checkOutcome } from './goal.ts';
import { type Table, type TaskOf, worldOf } from './kit.ts';

/** The first of those squares that is empty, or else the empty one nearest to them. */
function emptySquare(table: Table, squares: readonly string[]): string | undefined {
  const world = worldOf(table);
  const first = squares.find((square) => !modelAt(world, square));
  if (first !== undefined) return first;
  const { grid, board } = world.cavern;
  const taken = new Set(world.models.map(({ at }) => grid.cell(at)));
  const away = distancesFrom(
    board,
    squares.map((square) => grid.cell(square)),
  );
  const free = grid.cells().filter((cell) => away[cell]! < FAR && board.terrain[cell] !== OBSTACLE && !taken.has(cell));
  const [nearest] = narrow(free, [{ rule: 'nearest', value: (cell) => away[cell]! }]);
  return nearest === undefined ? undefined : grid.name(nearest);
}

/** Gives a model the numbers of its sheet that were corrected in this game. */
export function applyCorrections(table: Table, model: Model): void {
  const corrected = table.state.sheets.find(({ name }) => name === model.type);
  for (const stat of STATS) {
    const value = corrected?.[stat];
    if (value === undefined) continue;
    if (stat === 'stamina') model.left = Math.max(0, model.left + value - model.stamina);
    if (stat !== 'endurance') model[stat] = value;
    else setMaxHealth(model, value);
  }
}

function arrive(table: Table, model: Model, returns: boolean): void {
  const { figures } = table.state;
  // A Ward that has already fallen leaves its Guard the square where it comes in.
  if (worldOf(table).cavern.grid.cell(model.ward) < 0 && !table.figure(model.ward)) model.ward = model.at;
  applyCorrections(table, model);
  figures.push(model);
  allLook(worldOf(table));
  table.emit({ type: 'arrive', figure: model.id, at: model.at, returns });
}

/** Puts a new model like that one on an empty square, under the next number. */
export function addModel(table: Table, like: Model, at: string): void {
  const { state, scenario } = table;
  const isTaken = (id: string): boolean => [...scenario.models, ...state.figures].some((model) => model.id === id);
  const [id, number] = numberedId(like.type, state.numbered, isTaken);
  state.numbered = number;
  arrive(table, { ...like, id, name: title(id), at, start: at, weapons: [...like.weapons] }, false);
}

export function spawn(table: Table, { spawn: index }: TaskOf<'spawn'>): void {
  const { state, scenario } = table;
  const { model } = scenario.spawns[index]!;
  const at = emptySquare(table, [model.at]);
  if (!state.spawned.includes(index)) state.spawned.push(index);
  if (at === undefined || state.spare === 0 || state.figures.length + state.slain.length >= MOST_FIGURES) return;
  if (state.spare !== undefined) state.spare--;
  addModel(table, model, at);
}

export function returnSlain(table: Table): void {
  const { state, scenario } = table;
  state.slain = state.slain.filter((model) => {
    const at = emptySquare(table, scenario.returnAt.length > 0 ? scenario.returnAt : [model.start]);
    if (at !== undefined) arrive(table, { ...model, at }, true);
    return at === undefined;
  });
}

/** A model dies, and drops its key. A Goblin that returns comes back whole, remembering nothing. */
export function fall(table: Table, model: Model): void {
  const { state, scenario } = table;
  table.emit({ type: 'fall', figure: model.id, at: model.at });
  if (model.key) state.keys.push(model.at);
  takeOff(worldOf(table), model);
  const isCommon = model.side === 'monsters' && !roleOf(scenario, model).agent && !isNamed(scenario.goal, model);
  if (scenario.returning && isCommon) {
    const { lastSeen: _seen, struckFrom: _struck, bumped: _bumped, leg: _leg, doorsAsSeen: _doors, ...rest } = model;
    state.slain.push({ ...rest, health: model.maxHealth, left: model.stamina, prone: false, key: false });
  }
  checkOutcome(table);
}

export function hurt(table: Table, model: Model, amount: number, by?: string): void {
  model.health -= amount;
  table.emit({ type: 'damage', figure: model.id, amount, ...(by !== undefined && { by }) });
  if (model.health <= 0) fall(table, model);
}
