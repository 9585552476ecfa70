import {
  defeatOf,
  type Goal,
  isDueOnReveal,
  isNamed,
  mustFall,
  outcomeOf,
  type Standing,
} from '../../../play/scenario.ts';
import type { ActEvent } from '../acts.ts';
import type { Model } from '../model.ts';
import { sees } from '../perception.ts';
import { cellOf, darkOf, eyeOf, takeOff } from '../world.ts';
import { placesOf, type Table, worldOf } from './kit.ts';

function isPrey(goal: Goal, model: Model): boolean {
  return model.side === 'monsters' && mustFall(goal, model);
}

function standingOf(table: Table): Standing {
  const { scenario, state } = table;
  const { reach, exits } = placesOf(scenario);
  // A reinforcement that is sure to come, or that the goal names, is still to be beaten.
  const coming = scenario.spawns.filter(
    ({ room, model }, index) =>
      state.spare !== 0 && !state.spawned.includes(index) && (room === undefined || isNamed(scenario.goal, model)),
  );
  return {
    roundsDone: state.roundsDone,
    heroes: state.figures.filter(({ side }) => side === 'heroes').map((hero) => cellOf(worldOf(table), hero)),
    escaped: state.escaped,
    monsters: [...state.figures.filter(({ side }) => side === 'monsters'), ...coming.map(({ model }) => model)],
    reach,
    escape: exits,
  };
}

/** A place once reached stays reached, so that a goal can be to get somewhere and then get out. */
function goalLeft({ scenario: { goal }, state }: Table): Goal {
  return state.reached ? { ...goal, defeat: defeatOf(goal) ?? [], reach: undefined } : goal;
}

export function checkOutcome(table: Table): void {
  if (table.state.outcome) return;
  const outcome = outcomeOf(goalLeft(table), table.scenario.roundLimit, standingOf(table));
  if (outcome) table.end(outcome);
}

/** The Gnomes may leave by an exit once nothing else is asked of them. */
function mayEscape(table: Table): boolean {
  const goal = goalLeft(table);
  if (!goal.escape) return false;
  const rest = { ...goal, defeat: defeatOf(goal) ?? [], escape: undefined };
  return outcomeOf(rest, table.scenario.roundLimit, standingOf(table)) === 'won';
}

export function isEscaping(table: Table, model: Model): boolean {
  const { exits } = placesOf(table.scenario);
  return model.side === 'heroes' && exits.includes(cellOf(worldOf(table), model)) && mayEscape(table);
}

/** A model walks off the board. If the Gnomes had to defeat it, they have lost. */
export function leave(table: Table, model: Model): void {
  if (isEscaping(table, model)) table.state.escaped++;
  table.emit({ type: 'leave', figure: model.id });
  takeOff(worldOf(table), model);
  if (isPrey(table.scenario.goal, model)) table.end('lost');
  checkOutcome(table);
}

/** Notes the rooms and the goal that a Gnome has come to on those squares. */
export function noteSquares(table: Table, model: Model, squares: readonly string[]): void {
  if (model.side !== 'heroes') return;
  const { scenario, state } = table;
  const { layout, reach, rooms } = placesOf(scenario);
  const cells = squares.map((square) => layout.grid.cell(square));
  state.reached ||= cells.some((cell) => reach.includes(cell));
  for (const { name, cells: inside } of rooms) {
    if (state.rooms.includes(name) || !cells.some((cell) => inside.has(cell))) continue;
    if (state.round > 0) table.emit({ type: 'room', figure: model.id, room: name });
    reveal(table, name);
  }
}

/** A room becomes known, and brings on the Goblins that waited for that. */
export function reveal(table: Table, room: string): void {
  table.state.rooms.push(room);
  const due = table.scenario.spawns.flatMap((spawn, index) => (isDueOnReveal(spawn, room) ? index : []));
  table.next(...due.map((spawn) => ({ do: 'spawn', spawn }) as const));
}

/** Logs a model's actions, and gathers the squares entered for `noteSquares`. */
export function reporter(table: Table): { report: (event: ActEvent) => void; entered: string[] } {
  const entered: string[] = [];
  const report = (event: ActEvent): void => {
    table.emit(event);
    if (event.type === 'move') entered.push(...event.path);
  };
  return { report, entered };
}

/** The squares that a Gnome with a chart makes for. Of its prey it knows only where the adventure's map put them. */
export function goalOf(table: Table, gnome: Model): string[] | undefined {
  const { scenario, state } = table;
  const { layout, reach, exits } = placesOf(scenario);
  const cells = reach.length > 0 && !state.reached ? reach : mayEscape(table) ? exits : [];
  if (cells.length > 0) return cells.map((cell) => layout.grid.name(cell));
  if (!defeatOf(scenario.goal)) return [gnome.start];
  const lairs = state.figures.filter((model) => isPrey(scenario.goal, model) && !state.searched.includes(model.start));
  return lairs.length > 0 ? lairs.map(({ start }) => start) : undefined;
}

/** A Gnome that sees a square where its prey began has no more cause to go there. */
export function search(table: Table, gnome: Model): void {
  const world = worldOf(table);
  const { searched, figures } = table.state;
  for (const { start } of figures.filter((model) => isPrey(table.scenario.goal, model))) {
    if (searched.includes(start)) continue;
    if (sees(darkOf(world), eyeOf(world, gnome), world.cavern.grid.cell(start))) searched.push(start);
  }
}
