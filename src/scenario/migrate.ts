import { title } from '../input/words.ts';
import type { SavedStep } from '../play/rules.ts';
import type { Figure, Gone, Logged, Role, State, Task } from '../play/state.ts';
import { eventsOf } from '../play/story.ts';
import { Table } from '../play/table.ts';
import { isIn, isKnown } from './board.ts';
import { goneAs } from './figures.ts';
import { goalNow } from './goal.ts';
import { outcomeByRules } from './outcome.ts';
import type { Parts, ScenarioState, ScenarioTable, TypesOf } from './state.ts';
import { specialState } from './state.ts';
import { isHero, roleAndTeam } from './teams.ts';
import { comesOnReveal, fallsOn } from './timing.ts';

// What the games share in migrating a save of version 1, which had no scenario layer.

export type OldFigure<Now extends Figure> = Omit<Now, 'role' | 'team' | 'acted'>;
export type OldState = Pick<State, 'round' | 'answers' | 'dice' | 'entered' | 'outcome'>;

/** An event of version 1, with the fields that a migration reads. */
export type OldEvent = Logged<{ type: string; figure?: string; why?: string; coins?: number }>;

/** The fields that version 1 did not keep, and that follow from the rest of the state and from what led to it. */
type Derived = 'gone' | 'roundsDone' | 'spawned' | 'rooms' | keyof ReturnType<typeof specialState>;

/** A state as a game's own migration leaves it. It gives those of the derived fields that it did keep. */
export type Draft<Now extends ScenarioState> = Omit<Now, Derived> & Partial<Pick<Now, Derived>>;

/** What a scenario of version 1 lacks, as it has no special rules. */
export const NO_SPECIAL_RULES = { objectives: [], escorts: [], triggers: [], sections: [], markers: {}, treasure: [] };

export function withRole<Old extends OldFigure<Figure>>(figure: Old, acted: boolean): Old & Figure {
  const role: Role = figure.side === 'monsters' ? 'monster' : figure.owner === undefined ? 'hero' : 'summon';
  return { ...figure, ...roleAndTeam(role), acted };
}

function goneFrom({ figures, party }: ScenarioState, { events, before }: SavedStep, left: readonly OldEvent[]): Gone[] {
  const fell = eventsOf(events, 'fall').map(({ figure }) => figure);
  const known = before?.figures ?? [];
  const how = (id: string): Gone['how'] =>
    fell.includes(id) ? 'fell' : left.some(({ figure }) => figure === id) ? 'left' : 'removed';
  // One that came and fell within a step is in no state.
  const passing = fell
    .filter((id) => !known.some((figure) => figure.id === id))
    .map((id) => ({ id, name: title(id), ...roleAndTeam(party.includes(id) ? 'hero' : 'monster') }) as Figure);
  const all = [...(before?.gone ?? []), ...[...known, ...passing].map((figure) => goneAs(figure, how(figure.id)))];
  // Version 1 used ids again, and the last to have one keeps it.
  const byId = new Map(all.map((gone) => [gone.id, gone]));
  for (const { id } of figures) byId.delete(id);
  return [...byId.values()];
}

function spawnedBy<P extends Parts>({ scenario, state }: ScenarioTable<P>, before?: ScenarioState): number[] {
  const since = before?.spawnRound ?? 0;
  const rounds = Array.from({ length: state.spawnRound - since }, (_, at) => since + at + 1);
  return scenario.spawns.flatMap((spawn, index) => {
    const isOpened = spawn.room === undefined || state.rooms.includes(spawn.room);
    const hasCome = isOpened && (comesOnReveal(spawn) || rounds.some((round) => fallsOn(spawn, round)));
    return hasCome || before?.spawned.includes(index) ? [index] : [];
  });
}

/** Fills in the derived fields. `left` are the events in which a figure walked off the board. */
export function completeState<P extends Parts>(
  draft: Draft<P['state']>,
  moment: SavedStep<TypesOf<P>>,
  left: readonly OldEvent[],
): P['state'] {
  const { rules, scenario, before } = moment;
  const state = { ...specialState(scenario), ...draft } as P['state'];
  const table = new Table(rules, scenario, state);
  // Commands after the end left tasks that were never run, and must not run if the game is reopened.
  if (before?.outcome) state.agenda = before.agenda;
  const isMidRound = state.agenda.some((task: Task) => task.do === 'end-round');
  state.roundsDone ??= isMidRound ? state.round - 1 : state.round;
  state.gone = goneFrom(state, moment as unknown as SavedStep, left);
  const inView = (): string[] => scenario.rooms.filter(({ at }) => isKnown(table, at)).map(({ name }) => name);
  state.rooms ??= [...new Set([...(before?.rooms ?? []), ...inView()])];
  state.spawned ??= spawnedBy(table, before);
  const isThere = (figure: Figure): boolean => isHero(figure) && isIn(table, figure.at, goalNow(table).reach);
  const reached = before?.progress.reached ?? state.figures.find(isThere)?.id ?? state.progress.reached;
  if (reached !== undefined) state.progress = { ...state.progress, reached };
  // Where today's rules would not have ended it so, a correction to something else must not overturn the result.
  if (state.outcome && outcomeByRules(table)?.outcome !== state.outcome) state.ending = { said: state.outcome };
  return state;
}
