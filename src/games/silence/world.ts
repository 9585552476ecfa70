import { findChart } from '../../decide/chart-schema.ts';
import { directionOf } from '../../grid/facing.ts';
import type { Cell } from '../../grid/grid.ts';
import { type Cavern, cavernOf, type DoorState } from './cavern.ts';
import { type Role, USUAL_ROLE } from './charts.ts';
import type { Model } from './model.ts';
import { type Dark, type Eye, range, sees } from './perception.ts';
import type { Settings } from './settings.ts';

/** The whole truth about a board. In a game its lists are the state's own, so what changes them changes the game. */
export interface World {
  cavern: Cavern;
  readonly doors: DoorState[];
  readonly keys: string[];
  readonly models: Model[];
  readonly settings: Settings;
  readonly charts: readonly Role[];
}

export function copyWorld(world: World): World {
  const models = world.models.map((model) => ({ ...model }));
  return { ...world, doors: [...world.doors], keys: [...world.keys], models };
}

export function cellOf({ cavern }: Pick<World, 'cavern'>, model: Model): Cell {
  return cavern.grid.cell(model.at);
}

export function eyeOf(world: Pick<World, 'cavern'>, model: Model): Eye {
  return { cell: cellOf(world, model), direction: directionOf(model.facing), perception: model.perception };
}

export function modelAt(world: World, square: string): Model | undefined {
  return world.models.find((model) => model.at === square);
}

export function roleOf({ charts }: Pick<World, 'charts'>, model: Model): Role {
  return findChart(charts, model.role ?? USUAL_ROLE[model.side], []);
}

export function setDoor(world: World, door: number, state: DoorState): void {
  world.doors[door] = state;
  world.cavern = cavernOf(world.cavern.layout, world.doors);
}

export function darkOf(world: World): Dark {
  if (!world.settings.modelsBlockSight) return world;
  const standing = new Set(world.models.filter(({ prone }) => !prone).map((model) => cellOf(world, model)));
  return { cavern: world.cavern, settings: world.settings, blocks: (cell) => standing.has(cell) };
}

export function seesModel(world: World, viewer: Model, target: Model): boolean {
  return sees(darkOf(world), eyeOf(world, viewer), cellOf(world, target));
}

export function enemiesSeen(world: World, viewer: Model): Model[] {
  const [dark, eye] = [darkOf(world), eyeOf(world, viewer)];
  return world.models.filter((model) => model.side !== viewer.side && sees(dark, eye, cellOf(world, model)));
}

/** A model looks, and remembers where the nearest enemy that it sees is. */
export function look(world: World, viewer: Model): Model[] {
  const seen = enemiesSeen(world, viewer);
  const away = (model: Model): number => range(world, cellOf(world, viewer), cellOf(world, model));
  if (seen.length > 0) viewer.lastSeen = seen.reduce((best, next) => (away(next) < away(best) ? next : best)).at;
  return seen;
}

export function allLook(world: World): void {
  for (const model of world.models) look(world, model);
}

/** Each enemy that sees a model where it now is remembers the place. */
export function beWatched(world: World, model: Model): void {
  const [dark, cell] = [darkOf(world), cellOf(world, model)];
  for (const watcher of world.models) {
    if (watcher.side !== model.side && sees(dark, eyeOf(world, watcher), cell)) watcher.lastSeen = model.at;
  }
}

/** Takes a model off the board. Its Guards keep to the square, and those who saw it go stop looking for it. */
export function takeOff(world: World, model: Model): void {
  for (const other of world.models) {
    if (other.ward === model.id) other.ward = model.at;
    if (other.lastSeen === model.at && seesModel(world, other, model)) delete other.lastSeen;
  }
  world.models.splice(world.models.indexOf(model), 1);
  allLook(world);
}
