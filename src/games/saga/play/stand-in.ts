import { narrow } from '../../../decide/narrow.ts';
import { FAR } from '../../../grid/board.ts';
import { type Cell, FACINGS, type Facing } from '../../../grid/grid.ts';
import { mustFall } from '../../../play/scenario.ts';
import { enemiesOf, type Field, type Figure } from '../field.ts';
import { activate } from '../solve/activate.ts';
import { pickFacings } from '../solve/criteria.ts';
import { optionsOf } from '../solve/options.ts';
import { Outlook } from '../solve/outlook.ts';
import { setDoor } from './arrivals.ts';
import { moveTasks, optionTasks } from './deeds.ts';
import { dungeonOf, fieldOf, figureIn, gridOf, layoutOf, monstersLeft, takeOff } from './dungeon.ts';
import type { Model, SagaTable, TaskOf } from './state.ts';

/** How a figure would most likely end a move: facing the nearest enemy, or with none, the way it went. */
export function likelyFacing(field: Field, figure: Figure, cell: Cell): Facing {
  const look = new Outlook(field, figure);
  const near = enemiesOf(field, figure).filter((enemy) => look.distance(enemy, cell) < FAR);
  const [enemy] = narrow(near, [{ rule: 'nearest', value: (other) => look.distance(other, cell) }]);
  const given = enemy ? { cell, target: enemy } : { cell: figure.cell, target: { ...figure, cell } };
  return FACINGS[pickFacings(look, given.cell, given.target)[0]!]!;
}

function mustFight(table: SagaTable): boolean {
  return monstersLeft(table).some((monster) => mustFall(table.scenario.goal, monster));
}

/** The shut doors on whose near side a square lies, and whose far side cannot be walked to. */
function waysOn(table: SagaTable, distances: Uint16Array): ReturnType<typeof layoutOf>['doors'] {
  return layoutOf(table).doors.filter(({ between }) => between.filter((cell) => distances[cell] === FAR).length === 1);
}

/** The squares that the goal sends a hero to or, while none can be walked to, the doors that lead on. */
function errandOf(table: SagaTable, distances: Uint16Array): Cell[] {
  const { reach, escape: exits } = dungeonOf(table.scenario);
  const fighting = mustFight(table);
  const places = (exits.length > 0 ? exits : reach).filter((cell) => distances[cell] !== FAR);
  const doors = waysOn(table, distances).flatMap(({ between }) => between.filter((cell) => distances[cell] !== FAR));
  if (fighting) return doors.length > 0 ? doors : places;
  return places.length > 0 || reach.length + exits.length === 0 ? places : doors;
}

/** A stand-in attacks when its chart can, hunts while the goal is to defeat something, and else pushes on. */
export function standIn(table: SagaTable, id: string): void {
  const field = fieldOf(table);
  const figure = figureIn(field, id)!;
  const activation = activate(new Outlook(field, figure), table.scenario.charts);
  const option = optionsOf(activation)[0]!;
  const busy = option.attack !== undefined || (option.focus.length > 0 && mustFight(table));
  const goals = busy ? [] : errandOf(table, field.squares.distances([figure.cell]));
  if (goals.length === 0) {
    table.next(...optionTasks(field, figure, option));
    return;
  }
  const { walk } = activation.look;
  const steps = walk.stepsTo(goals);
  const left = steps[figure.cell] === FAR ? field.squares.distances(goals) : steps;
  const cell = narrow(walk.reach, [{ rule: 'nearest', value: (square) => left[square]! }])[0]!;
  const path = walk.pathTo(cell).map((square) => field.squares.board.grid.name(square));
  table.next(...moveTasks(field, figure, path, likelyFacing(field, figure, cell)), { do: 'errand-done', figure: id });
}

export function isAtExit(table: SagaTable, { side, at }: Model): boolean {
  return side === 'heroes' && dungeonOf(table.scenario).escape.includes(gridOf(table).cell(at));
}

export function leave(table: SagaTable, model: Model): void {
  table.emit({ type: 'escape', figure: model.id });
  table.state.escaped++;
  takeOff(table, model);
}

export function finishErrand(table: SagaTable, { figure }: TaskOf<'errand-done'>): void {
  const model = table.figure(figure);
  if (!model) return;
  const { reach, survive } = table.scenario.goal;
  if (isAtExit(table, model) && !mustFight(table) && !reach && table.state.round > (survive ?? 0)) {
    leave(table, model);
    return;
  }
  const cell = gridOf(table).cell(model.at);
  const door = waysOn(table, layoutOf(table).squares.distances([cell])).find(({ between }) => between.includes(cell));
  if (door) setDoor(table, door, true);
}
