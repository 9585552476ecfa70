import { defined } from '../input/tidy.ts';
import type { Given } from './amounts.ts';
import { amountIn, roundNow } from './amounts.ts';
import { isKnown } from './board.ts';
import { askForHexes } from './drawing/locate.ts';
import type { Arrival } from './events.ts';
import type { Listed } from './hooks.ts';
import type { Timing, Traits } from './schema.ts';
import type { Parts, ScenarioState, ScenarioTable, TaskOf } from './state.ts';
import { comesOnReveal, fallsOn } from './timing.ts';
import { CHOSEN, type Effects } from './triggers/schema.ts';

export function arrivals<P extends Parts>(newcomers: readonly P['newcomer'][]): TaskOf<P>[] {
  return newcomers.map((newcomer) => ({ do: 'arrive', newcomer }));
}

/** Of those that a rule brings under one id, the first to come has it. The others answer to it, as to a tag. */
export function arrive<P extends Parts>(table: ScenarioTable<P>, { newcomer }: { newcomer: P['newcomer'] }): void {
  const { id, arrival, tags = [] } = newcomer;
  const { figures, gone } = table.state;
  const isBrought = id !== undefined && (arrival === 'spawned' || arrival === 'summoned');
  const isUsed = isBrought && [...figures, ...gone].some((figure) => figure.id === id);
  table.rules.hooks.arrive(table, isUsed ? { ...newcomer, id: undefined, tags: [id, ...tags] } : newcomer);
}

export function setOut<P extends Parts>(
  table: ScenarioTable<P>,
  newcomers: readonly P['newcomer'][],
  opener?: string,
): void {
  const { hooks } = table.rules;
  if (hooks.setOut) hooks.setOut(table, newcomers, opener);
  else table.next(...arrivals<P>(newcomers));
}

/** What a listed monster or spawn would bring now, with the traits that every game gives one. */
export function newcomersOf<P extends Parts>(
  table: ScenarioTable<P>,
  placement: Listed<P>,
  arrival: Arrival,
): readonly P['newcomer'][] {
  const { team, tags, damage, asleep, untouchable } = placement;
  const newcomers = table.rules.hooks.newcomers(table, placement, arrival);
  if ((team ?? tags ?? damage ?? asleep ?? untouchable) === undefined) return newcomers;
  const traits = defined({ team, tags, damage, asleep, untouchable });
  return newcomers.map((newcomer) => Object.assign({}, traits, newcomer));
}

/** Whether the section that it comes with, if any, has been read. */
export function isInPlay({ rooms }: ScenarioState, { section }: Traits): boolean {
  return section === undefined || rooms.includes(section);
}

/** Calls for the spawns that pass a test. Nothing spawns where the players cannot see. */
export function spawn<P extends Parts>(table: ScenarioTable<P>, isDue: (timing: Timing) => boolean): void {
  const { scenario, state } = table;
  const spawns: number[] = [];
  scenario.spawns.forEach((placement, index) => {
    if (isDue(placement) && isInPlay(state, placement)) spawns.push(index);
  });
  bringSpawns(table, { do: 'spawn', spawns });
}

export function bringSpawns<P extends Parts>(table: ScenarioTable<P>, task: { do: 'spawn'; spawns: number[] }): void {
  const { scenario, state } = table;
  const comes = (placement: Listed<P>): boolean => newcomersOf(table, placement, 'spawned').length > 0;
  if (scenario.unmapped && askForHexes(table, task.spawns.map((index) => scenario.spawns[index]!).filter(comes), task))
    return;
  const coming = task.spawns.flatMap((index) => {
    const placement = scenario.spawns[index]!;
    if (!state.spawned.includes(index)) state.spawned.push(index);
    return isKnown(table, placement.at) ? newcomersOf(table, placement, 'spawned') : [];
  });
  setOut(table, coming);
}

export function spawnForRound<P extends Parts>(table: ScenarioTable<P>): void {
  const { state } = table;
  const isOpened = ({ room }: Timing): boolean => room === undefined || state.rooms.includes(room);
  state.spawnRound = state.round;
  spawn(table, (timing) => !comesOnReveal(timing) && fallsOn(timing, roundNow(state)) && isOpened(timing));
}

/** The spawn cells in view. */
export function spawnCells<P extends Parts>(table: ScenarioTable<P>): string[] {
  const spawns = table.scenario.spawns.filter((placement) => isInPlay(table.state, placement));
  return [...new Set(spawns.map(({ at }) => at))].filter((at) => isKnown(table, at));
}

export const MOST_AT_ONCE = 20;

/** The monsters that a trigger's `spawn` brings now. */
export function spawnedBy<P extends Parts>(
  table: ScenarioTable<P>,
  effect: Effects['spawn'],
  values?: Given,
): P['newcomer'][] {
  const { count: given = 1, summoned, each: _each, in: _in, ...placement } = effect;
  const count = given === CHOSEN ? 1 : given;
  return Array.from({ length: Math.min(MOST_AT_ONCE, amountIn(table, count, values)) }, () =>
    newcomersOf(table, placement, summoned ? 'summoned' : 'spawned'),
  ).flat();
}
