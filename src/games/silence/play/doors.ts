import { ahead, directionOf } from '../../../grid/facing.ts';
import type { Cell } from '../../../grid/grid.ts';
import { type Door, readCell } from '../../../grid/map.ts';
import { refuse } from '../../../input/error.ts';
import { list } from '../../../input/words.ts';
import type { Command } from '../../../play/rules.ts';
import type { DoorState } from '../cavern.ts';
import type { Model } from '../model.ts';
import { cellOf, setDoor } from '../world.ts';
import { act, actor, canAct, canSwing, type Rule, ready, swingAt } from './actions.ts';
import { type Table, worldOf } from './kit.ts';

/** A door as seen from one of its squares. */
interface Doorway {
  readonly index: number;
  readonly kind: Door['kind'];
  readonly state: DoorState;
  readonly near: Cell;
  readonly far: Cell;
}

function doorwaysAt(table: Table, near: Cell): Doorway[] {
  const { layout, grid, doors } = worldOf(table).cavern;
  return grid.steps.flatMap((step, side) => {
    const index = layout.doorways.get(4 * near + side);
    return index === undefined
      ? []
      : { index, kind: layout.doors[index]!.kind, state: doors[index]!, near, far: near + step };
  });
}

/** The doors at the square that a command names, or the one between its two. */
function doorwaysNamed(table: Table, { cell, value }: Command): Doorway[] {
  const { grid } = worldOf(table).cavern;
  const near = readCell(grid, cell!, []);
  const far = value === undefined ? undefined : readCell(grid, value, []);
  const found = doorwaysAt(table, near).filter((doorway) => far === undefined || doorway.far === far);
  const place = far === undefined ? `at ${grid.name(near)}` : `between ${grid.name(near)} and ${grid.name(far)}`;
  return found.length > 0 ? found : refuse([], `There is no door ${place}. Name a square beside one.`);
}

function onlyOne(table: Table, doorways: readonly Doorway[]): Doorway {
  const { grid } = worldOf(table).cavern;
  const beyond = list(
    doorways.map(({ far }) => grid.name(far)),
    'or',
  );
  return doorways.length === 1
    ? doorways[0]!
    : refuse([], `More than one door is there. Add ${beyond}, the square beyond.`);
}

/** The models that a person may act with now, the one whose turn it is first. */
function readyModels(table: Table, figure: string | undefined): Model[] {
  const { turn, waiting } = table.state;
  return (figure === undefined ? [turn?.figure, ...waiting] : [figure]).flatMap((id) => ready(table, id) ?? []);
}

/** Something that a model does to a door beside it. `bar` gives the reason why it cannot, if there is one. */
function doorAction(
  label: string,
  help: string,
  isAble: (table: Table, model: Model) => boolean,
  bar: (table: Table, model: Model, doorway: Doorway) => string | undefined,
  run: (table: Table, model: Model, doorway: Doorway, beyond: string) => void,
): Rule {
  const workable = (table: Table, figure: string | undefined): Doorway[] =>
    readyModels(table, figure)
      .filter((model) => isAble(table, model))
      .flatMap((model) => doorwaysAt(table, cellOf(worldOf(table), model)).filter((way) => !bar(table, model, way)));
  return {
    label,
    help,
    takes: ['cell'],
    mayTake: ['value'],
    offered: (table, figure) => workable(table, figure).length > 0,
    offers(table, part, { figure, cell }) {
      const { grid } = worldOf(table).cavern;
      const doorways = workable(table, figure);
      if (part === 'cell') return [...new Set(doorways.map(({ far }) => grid.name(far)))];
      const named = grid.cell(cell ?? '');
      const others = doorways.flatMap(({ near, far }) => (far === named ? near : near === named ? far : []));
      return part === 'value' ? [...new Set(others)].map((other) => grid.name(other)) : undefined;
    },
    run(table, command) {
      const world = worldOf(table);
      const named = doorwaysNamed(table, command).map(({ index }) => index);
      const beside = (model: Model): Doorway[] =>
        doorwaysAt(table, cellOf(world, model)).filter(({ index }) => named.includes(index));
      const found = readyModels(table, command.figure).find((model) => beside(model).length > 0);
      if (!found) refuse([], 'No model that can act now is at that door. To correct the door, use "set-door".');
      const model = actor(table, found.id);
      const possible = beside(model).filter((way) => !bar(table, model, way));
      if (possible.length === 0) refuse([], bar(table, model, beside(model)[0]!)!);
      const doorway = onlyOne(table, possible);
      run(table, model, doorway, world.cavern.grid.name(doorway.far));
    },
  };
}

const NEXT_STATE = { open: 'closed', closed: 'locked', locked: 'open', broken: 'locked' } as const;

export const doorCommands: Readonly<Record<string, Rule>> = {
  door: doorAction(
    'Open or shut a door',
    'The model at that door opens it, shuts it or unlocks it with its key, for one action: door D2',
    canAct,
    (_, { name, key }, { kind, state }) => {
      if (kind === 'archway' || state === 'broken') return 'That doorway is always open.';
      return state === 'locked' && !key ? `That door is locked, and ${name} has no key. Use "break".` : undefined;
    },
    (table, model, { state }, beyond) =>
      act(table, model, [{ do: state === 'open' ? 'shut' : state === 'locked' ? 'unlock' : 'open', beyond }]),
  ),
  lock: doorAction(
    'Lock a door',
    'The model at a closed, reinforced door locks it with its key, for one action: lock D2',
    canAct,
    (_, { name, key }, { kind, state }) => {
      if (kind !== 'reinforced') return 'Only a reinforced door has a lock.';
      if (state !== 'closed') return `That door is ${state}. Only a closed one can be locked.`;
      return key ? undefined : `${name} has no key.`;
    },
    (table, model, _, beyond) => act(table, model, [{ do: 'lock', beyond }]),
  ),
  break: doorAction(
    'Break a door',
    'The model at a locked door takes its swing at it: break D2',
    (_, model) => canSwing(model),
    (table, { name, facing }, { state, near, far }) => {
      if (state !== 'locked') return 'That door is not locked. Use "door".';
      const isBehind = ahead(worldOf(table).cavern.grid, near, directionOf(facing), far) < 0;
      return isBehind ? `That door is behind ${name}. Turn it with "face" first.` : undefined;
    },
    (table, model, _, beyond) => swingAt(table, model, { beyond }),
  ),
  'set-door': {
    label: 'Correct a door',
    help: 'Steps a door on from open to closed, to locked if it is reinforced, and to open again: set-door C2 D2',
    takes: ['cell'],
    mayTake: ['value'],
    correction: true,
    offered: (table, figure) => figure === undefined && table.state.doors.length > 0,
    offers(table, part, { cell }) {
      const { grid, layout } = worldOf(table).cavern;
      const doors = layout.doors.filter(({ kind }) => kind !== 'archway').map(({ between }) => between);
      const named = grid.cell(cell ?? '');
      const cells = part === 'cell' ? doors.flat() : doors.filter((ends) => ends.includes(named)).flat();
      return [...new Set(cells)].filter((end) => part === 'cell' || end !== named).map((end) => grid.name(end));
    },
    run(table, command) {
      const world = worldOf(table);
      const { index, kind, state, near, far } = onlyOne(table, doorwaysNamed(table, command));
      if (kind === 'archway') refuse([], 'An archway is always open.');
      const next = kind === 'wooden' && state === 'closed' ? 'open' : NEXT_STATE[state];
      setDoor(world, index, next, true);
      const { grid } = world.cavern;
      table.emit({ type: 'correction', what: `the door between ${grid.name(near)} and ${grid.name(far)} is ${next}` });
    },
  },
};
