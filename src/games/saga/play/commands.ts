import { OBSTACLE } from '../../../grid/board.ts';
import { readFacing } from '../../../grid/facing.ts';
import { MOST_FIGURES } from '../../../grid/figures.ts';
import { FACINGS, type Facing } from '../../../grid/grid.ts';
import { readCell } from '../../../grid/map.ts';
import { refuse } from '../../../input/error.ts';
import { list } from '../../../input/words.ts';
import { setHealth } from '../../../play/correct.ts';
import type { Command, CommandRule } from '../../../play/rules.ts';
import { correcting, forFigures, forTable, subject, USUAL } from '../../../play/usual.ts';
import { aims, enemiesOf, type Figure } from '../field.ts';
import { usableChart } from '../known.ts';
import { Outlook } from '../solve/outlook.ts';
import { namesOf } from '../stats.ts';
import { Walk } from '../walk.ts';
import { addMonster, setDoor, typeOf } from './arrivals.ts';
import { correct } from './correct.ts';
import { applyHits, moveTasks, step, wound } from './deeds.ts';
import { fieldOf, figureIn, gridOf, isKnown, layoutOf, settle, takeOff } from './dungeon.ts';
import { isAtExit, leave, likelyFacing } from './stand-in.ts';
import { type Model, note, type Saga, type SagaTable } from './state.ts';

const forHeroes = forFigures<Saga>(({ side }) => side === 'heroes');

function lookOf(table: SagaTable, { figure }: Command): Outlook {
  const field = fieldOf(table);
  return new Outlook(field, figureIn(field, figure!)!);
}

/** The name of a square in view. */
function knownSquare(table: SagaTable, typed: string): string {
  const at = gridOf(table).name(readCell(gridOf(table), typed, []));
  return isKnown(table, at) ? at : refuse([], `${at} is a wall, or has not been revealed. Name an open square.`);
}

function freeSquare(table: SagaTable, { cell, figure }: Pick<Command, 'cell' | 'figure'>): string {
  const at = knownSquare(table, cell!);
  const { grid, terrain } = layoutOf(table).squares.board;
  const other = table.state.figures.find((model) => model.at === at && model.id !== figure);
  if (other) refuse([], `${other.name} stands on ${at}. Name a free square.`);
  return terrain[grid.cell(at)] === OBSTACLE ? refuse([], `${at} holds furniture. Name a free square.`) : at;
}

function move(table: SagaTable, command: Command): void {
  const { field, figure, walk } = lookOf(table, command);
  const { grid } = field.squares.board;
  const at = freeSquare(table, command);
  const cell = grid.cell(at);
  if (!walk.reach.includes(cell)) {
    refuse(
      [],
      `${figure.name} cannot get to ${at} with a move of ${figure.move}. To put it there anyway, use "place".`,
    );
  }
  const facing = command.value === undefined ? likelyFacing(field, figure, cell) : readFacing(command.value);
  const path = walk.pathTo(cell).map((square) => grid.name(square));
  table.next(...moveTasks(field, figure, path, facing));
}

function turn(table: SagaTable, { id, at }: Model, facing: Facing): void {
  step(table, { do: 'step', figure: id, from: at, path: [], facing });
}

function canAttack(look: Outlook, enemy: Figure): boolean {
  return look.field.squares.touches(look.figure.cell, enemy.cell) || look.shot(enemy, look.figure.cell) !== undefined;
}

function attack(table: SagaTable, command: Command): void {
  const look = lookOf(table, command);
  const { field, figure } = look;
  const enemy = figureIn(field, command.target!)!;
  if (enemy.side === figure.side)
    refuse([], `${enemy.name} is on ${figure.name}'s side. Name an enemy, or use "damage".`);
  if (command.amount === undefined && !canAttack(look, enemy)) {
    refuse(
      [],
      `${figure.name} can neither fight nor shoot ${enemy.name} from there. Move first, or give the hits scored.`,
    );
  }
  if (!aims(field, figure, enemy.cell)) {
    turn(table, subject(table, command), likelyFacing({ ...field, figures: [figure, enemy] }, figure, figure.cell));
  }
  if (command.amount !== undefined) {
    table.emit({ type: 'attack', figure: figure.id, target: enemy.id });
    applyHits(table, table.figure(enemy.id)!, command.amount, figure.id);
    return;
  }
  const shot = field.squares.touches(figure.cell, enemy.cell) ? undefined : look.shot(enemy, figure.cell);
  table.next({ do: 'strike', figure: figure.id, target: enemy.id, ...(shot && { shot: { ...shot } }) });
}

/** Each door in view that can be opened or shut, once from either side. */
function doorways(
  table: SagaTable,
): { door: ReturnType<typeof layoutOf>['doors'][number]; near: string; far: string }[] {
  const grid = gridOf(table);
  return layoutOf(table)
    .doors.filter(({ kind }) => kind !== 'archway')
    .flatMap((door) =>
      door.between.map((cell, side) => ({ door, near: grid.name(cell), far: grid.name(door.between[1 - side]!) })),
    );
}

function useDoor(table: SagaTable, { cell, value }: Command): void {
  const name = (typed: string): string => gridOf(table).name(readCell(gridOf(table), typed, []));
  const at = name(cell!);
  const here = doorways(table).filter(({ near, far }) => near === at && (value === undefined || far === name(value)));
  if (here.length === 0) {
    const doors = doorways(table).flatMap(({ near, far }) => (near < far ? `${near}-${far}` : []));
    refuse(
      [],
      `There is no such door at ${at}. ${doors.length > 0 ? `The doors in view are ${list(doors)}.` : 'None is in view.'}`,
    );
  }
  if (here.length > 1) {
    const sides = here.map(({ far }) => far);
    refuse([], `${at} has more than one door. Add the square on its other side: ${list(sides, 'or')}.`);
  }
  setDoor(table, here[0]!.door, here[0]!.door.state !== 'open');
}

function add(table: SagaTable, command: Command): void {
  if (table.state.figures.length >= MOST_FIGURES)
    refuse([], `The board holds ${MOST_FIGURES} figures. Remove one first.`);
  const { name, behaviour } = typeOf(table, command.value!);
  usableChart(table.scenario.charts, behaviour, []);
  const { id, at } = addMonster(
    table,
    { type: name, at: freeSquare(table, { cell: command.cell }) },
    table.state.round,
  );
  note(table, `${table.name(id)} is added on ${at}.`);
}

function correctHealth(table: SagaTable, command: Command): void {
  const model = subject(table, command);
  setHealth(model, command.amount!);
  note(table, `${model.name} now has ${model.health} health.`);
  if (model.health === 0) takeOff(table, model);
}

export const commands: Readonly<Record<string, CommandRule<Saga>>> = {
  move: {
    ...USUAL.move,
    help: 'Moves a figure by the rules, with any free attacks: move dwarf C4 east',
    offered: forHeroes,
    offers(table, part, { figure }) {
      if (part === 'value') return FACINGS;
      const field = fieldOf(table);
      const mover = part === 'cell' ? figureIn(field, figure ?? '') : undefined;
      return mover && new Walk(field, mover).reach.map((cell) => gridOf(table).name(cell));
    },
    run: move,
  },
  face: {
    ...USUAL.face,
    help: 'Turns a figure, which is free: face dwarf north',
    run: (table, command) => turn(table, subject(table, command), readFacing(command.value!)),
  },
  attack: {
    ...USUAL.attack,
    help: 'Fights or shoots, rolling the dice unless you give the hits scored: attack dwarf zombie-1',
    offered: forHeroes,
    offers(table, part, command) {
      if (part !== 'target' || !table.figure(command.figure ?? '')) return undefined;
      const look = lookOf(table, command);
      return enemiesOf(look.field, look.figure).flatMap((enemy) => (canAttack(look, enemy) ? enemy.id : []));
    },
    run: attack,
  },
  door: {
    label: 'Open or shut a door',
    help: 'Opens or shuts the door beside a square: door E3',
    takes: ['cell'],
    mayTake: ['value'],
    offered: (table, figure) => figure === undefined && doorways(table).length > 0,
    offers(table, part, { cell }) {
      const inView = doorways(table).filter(({ near }) => isKnown(table, near));
      if (part === 'cell') return [...new Set(inView.map(({ near }) => near))];
      return inView.filter(({ near }) => near === cell).map(({ far }) => far);
    },
    run: useDoor,
  },
  spawn: {
    label: 'Spawn',
    help: "Rolls on the spawn table, for the square given or the scenario's: spawn",
    takes: [],
    mayTake: ['cell'],
    offered: forTable,
    run: (table, { cell }) => table.next({ do: 'spawn', ...(cell !== undefined && { at: knownSquare(table, cell) }) }),
  },
  escape: {
    label: 'Escape',
    help: 'A hero on an exit leaves the board: escape elf',
    takes: ['figure'],
    offered: forFigures((model, table) => isAtExit(table, model)),
    run(table, command) {
      const model = subject(table, command);
      if (!isAtExit(table, model)) refuse([], `${model.name} is not a hero on an exit. Move it there first.`);
      leave(table, model);
    },
  },
  damage: {
    ...USUAL.damage,
    help: 'Takes health from a figure, as a spell or a trap does: damage zombie-1 2',
    run: (table, command) => wound(table, subject(table, command), command.amount!),
  },
  heal: {
    ...USUAL.heal,
    help: 'Gives health back: heal dwarf 1',
    run(table, command) {
      const model = subject(table, command);
      const amount = Math.min(command.amount!, model.maxHealth - model.health);
      model.health += amount;
      table.emit({ type: 'heal', figure: model.id, amount });
    },
  },
  stats: {
    ...correcting(),
    label: 'Correct from the card',
    help: "Asks for the numbers on a figure's card, for all of its type: stats zombie-1",
    run: (table, { figure }) => table.next({ do: 'stats', figure: figure! }),
  },
  behaviour: {
    ...correcting('value'),
    label: 'Behaviour',
    help: 'Gives a figure, and all of its type, another chart: behaviour zombie-1 vicious',
    offers: ({ scenario }, part) => (part === 'value' ? scenario.charts.map(({ name }) => name) : undefined),
    run: (table, command) =>
      correct(table, subject(table, command), { behaviour: usableChart(table.scenario.charts, command.value!, []) }),
  },
  place: {
    ...USUAL.place,
    help: 'Puts a figure on a square, with no effects: place dwarf C4',
    run(table, command) {
      const model = subject(table, command);
      model.at = freeSquare(table, command);
      note(table, `${model.name} is placed on ${model.at}.`);
      settle(table);
    },
  },
  health: {
    ...USUAL.health,
    help: 'Sets the health that a figure has left: health dwarf 3',
    run: correctHealth,
  },
  remove: {
    ...USUAL.remove,
    help: 'Takes a figure off the board: remove zombie-1',
    run(table, command) {
      note(table, `${table.name(command.figure!)} is removed.`);
      takeOff(table, subject(table, command));
    },
  },
  add: {
    ...USUAL.add,
    label: 'Add a monster',
    help: 'Puts a monster on the board: add zombie C4',
    offers: ({ scenario }, part) => (part === 'value' ? namesOf(scenario.bestiary) : undefined),
    run: add,
  },
};
