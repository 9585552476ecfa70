import type { OrderEntry } from '../play/rules.ts';
import type { Figure } from '../play/state.ts';
import { drawsFirst } from './drawing/due.ts';
import { remindOfDoor } from './drawing/rooms.ts';
import { reviewGame } from './ending.ts';
import { note } from './entry.ts';
import { goneAs, leave, takesTurns } from './figures.ts';
import { isOnExit, mayEscape, notePlates } from './goal.ts';
import { ageHits } from './health.ts';
import { clearStart } from './starts.ts';
import type { FigureOf, Parts, ScenarioState, ScenarioTable } from './state.ts';
import { isHero } from './teams.ts';

export function setUp<P extends Parts>(table: ScenarioTable<P>): void {
  if (drawsFirst(table, { do: 'set-up' })) return;
  const { scenario, state } = table;
  const { hooks } = table.rules;
  table.next({ do: 'reveal' }, { do: 'begin' }, { do: 'round' });
  const heroes = scenario.heroes.filter(({ id }) => state.party.includes(id)).map((hero) => hooks.hero(table, hero));
  state.figures.unshift(...heroes);
  for (const hero of heroes) clearStart(table, hero);
  hooks.setUp?.(table);
  if (scenario.drawingSetAside) note(table, 'The map has changed since you drew on it, so that drawing is not used.');
}

export function begin<P extends Parts>(table: ScenarioTable<P>): void {
  table.state.moment = { time: 'set-up' };
  reviewGame(table);
}

export function round<P extends Parts>(table: ScenarioTable<P>): void {
  const { state } = table;
  const { hooks } = table.rules;
  if (state.round > 0) hooks.clearUp?.(table);
  for (const figure of state.figures) {
    figure.acted = !takesTurns(figure);
    if (figure.passed) figure.passed = undefined;
  }
  state.gone = state.gone.map((gone) => (gone.was && gone.was.round < state.round ? goneAs(gone, gone.how) : gone));
  state.moment = { time: 'round-start' };
  table.emit({ type: 'round', round: ++state.round });
  remindOfDoor(table);
  table.next(...hooks.round(table), { do: 'end-round' });
}

/** Gives a figure the turn. The game puts `{ do: 'end-turn' }` after what it does. */
export function beginTurn<P extends Parts>(table: ScenarioTable<P>, figure: FigureOf<P>): void {
  figure.acted = true;
  table.state.turn = figure.id;
  if (figure.passed) figure.passed = undefined;
  else table.state.moment = { time: 'turn-start', figure: figure.id };
  if (isHero(figure)) ageHits(table.state);
  table.emit({ type: 'turn', figure: figure.id });
}

/** The figure whose turn it is lets another go first. What happens as its turn starts does not happen again. */
export function passTurn<P extends Parts>(table: ScenarioTable<P>): void {
  const figure = table.figure(table.state.turn!);
  if (figure) Object.assign(figure, { acted: false, passed: true });
}

export function endTurn<P extends Parts>(table: ScenarioTable<P>): void {
  const id = table.state.turn!;
  const figure = table.figure(id);
  table.state.turn = undefined;
  const { hooks } = table.rules;
  if (figure && isOnExit(table, figure) && !hooks.stays?.(table, figure)) table.next({ do: 'escape', figure: id });
  if (figure) hooks.endTurn?.(table, figure);
  if (figure && isHero(figure)) lootTreasure(table, figure, figure.at);
  notePlates(table);
  table.state.moment = { time: 'turn-end', figure: id };
  table.emit({ type: 'end-turn', figure: id });
}

/** A figure takes the treasure on a cell, if there is any. */
export function lootTreasure<P extends Parts>(table: ScenarioTable<P>, { id }: Figure, at: string): boolean {
  const { state } = table;
  if (!state.treasure.includes(at)) return false;
  const found = state.treasure.filter((cell) => cell === at);
  state.treasure = state.treasure.filter((cell) => cell !== at);
  state.treasureLooted.push(...found);
  table.emit({ type: 'treasure', figure: id, at });
  return true;
}

/** A hero that ends its turn on an exit leaves once all else in the goal is done, which frees the cell for the next. */
export function leaveByExit<P extends Parts>(table: ScenarioTable<P>, task: { readonly figure: string }): void {
  const hero = table.figure(task.figure);
  if (hero && isOnExit(table, hero) && mayEscape(table)) leave(table, hero);
}

export function endRound<P extends Parts>(table: ScenarioTable<P>): void {
  const { state } = table;
  state.roundsDone = state.round;
  state.moment = { time: 'round-end' };
  table.emit({ type: 'end-round', round: state.round });
  table.next({ do: 'round' });
}

export function statusOf({ turn }: ScenarioState, { id, acted }: FigureOf<Parts>): OrderEntry['status'] {
  return id === turn ? 'now' : acted ? 'done' : 'waiting';
}
