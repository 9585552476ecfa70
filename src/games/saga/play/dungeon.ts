import { type Board, copyBoard, isOpen, setEdge } from '../../../grid/board.ts';
import { directionOf } from '../../../grid/facing.ts';
import type { Grid } from '../../../grid/grid.ts';
import { type Door, readBoard, readDoors } from '../../../grid/map.ts';
import { cached, oncePer } from '../../../input/cache.ts';
import { type Foe, type GoalCells, goalCells, knownBoard, outcomeOf } from '../../../play/scenario.ts';
import type { Field, Figure } from '../field.ts';
import { Squares } from '../squares.ts';
import type { Scenario } from './scenario.ts';
import type { Model, SagaState, SagaTable } from './state.ts';

/** The board as the players know it. */
interface Layout {
  readonly squares: Squares;
  /** The doors in view, each with its index in the scenario. */
  readonly doors: readonly (Door & { readonly index: number })[];
}

interface Dungeon extends GoalCells {
  readonly board: Board;
  readonly doors: readonly Door[];
  readonly layouts: Map<string, Layout>;
}

const MOST_LAYOUTS = 64;

export const dungeonOf = oncePer((scenario: Scenario): Dungeon => {
  const board = readBoard(scenario.board, 'square');
  const doors = readDoors(board, scenario.board.doors);
  return { board, doors, ...goalCells(board, scenario), layouts: new Map() };
});

export function gridOf({ scenario }: SagaTable): Grid {
  return dungeonOf(scenario).board.grid;
}

function survey(dungeon: Dungeon, state: SagaState): Layout {
  const whole = copyBoard(dungeon.board);
  const doors = dungeon.doors.map((door, index): Layout['doors'][number] => {
    setEdge(whole, ...door.between, !state.open[index]);
    return { ...door, index, state: state.open[index] ? 'open' : door.state === 'locked' ? 'locked' : 'closed' };
  });
  const board = knownBoard(
    whole,
    state.seen.map((name) => whole.grid.cell(name)),
  );
  return {
    squares: new Squares(board),
    doors: doors.filter(({ between }) => between.some((cell) => isOpen(board, cell))),
  };
}

export function layoutOf({ scenario, state }: SagaTable): Layout {
  const dungeon = dungeonOf(scenario);
  return cached(dungeon.layouts, `${state.open} ${state.seen}`, MOST_LAYOUTS, () => survey(dungeon, state));
}

export function isKnown(table: SagaTable, at: string): boolean {
  const { board } = layoutOf(table).squares;
  return isOpen(board, board.grid.cell(at));
}

export function fieldOf(table: SagaTable): Field {
  const { squares, doors } = layoutOf(table);
  const figures = table.state.figures.map(
    ({ id, name, side, at, facing, behaviour, move, combat, armour, health, shots, boss }): Figure => {
      const cell = squares.board.grid.cell(at);
      return {
        id,
        name,
        side,
        cell,
        direction: directionOf(facing),
        behaviour,
        move,
        combat,
        armour,
        health,
        shots,
        boss,
      };
    },
  );
  return { squares, doors, figures, settings: table.scenario.rules };
}

export function figureIn({ figures }: Field, id: string): Figure | undefined {
  return figures.find((figure) => figure.id === id);
}

export function modelsOf({ state }: SagaTable, side: Model['side']): Model[] {
  return state.figures.filter((figure) => figure.side === side);
}

/** The monsters on the board, those in unopened rooms, and those of a spawn that is still to come and has an end. */
export function monstersLeft(table: SagaTable): Foe[] {
  const { scenario, state } = table;
  const coming = scenario.spawns.filter(({ rounds, until, from, every, room }) => {
    const last = rounds ? Math.max(...rounds) : until;
    if (last !== undefined) return last > state.spawned;
    return room !== undefined && (from ?? every) === undefined && !state.rooms.includes(room);
  });
  const arriving = state.agenda.flatMap((task) => (task.do === 'arrive' ? task : task.do === 'spawn' ? {} : []));
  return [
    ...modelsOf(table, 'monsters'),
    ...state.hidden.map((index) => scenario.monsters[index]!),
    ...coming,
    ...arriving,
  ];
}

/** Ends the game if it is won or lost. */
export function settle(table: SagaTable, roundsDone = table.state.round - 1): void {
  const { scenario, state } = table;
  const { board, reach, escape: exits } = dungeonOf(scenario);
  const heroes = modelsOf(table, 'heroes').map(({ at }) => board.grid.cell(at));
  const standing = { roundsDone, heroes, escaped: state.escaped, monsters: monstersLeft(table), reach, escape: exits };
  const outcome = outcomeOf(scenario.goal, scenario.roundLimit, standing);
  if (outcome && !state.outcome) table.end(outcome);
}

export function takeOff(table: SagaTable, model: Model): void {
  table.state.figures = table.state.figures.filter((other) => other !== model);
  settle(table);
}
