import { doorState } from '../grid/map.ts';
import type { CommandRule, Rules, Setup, Tasks } from '../play/rules.ts';
import type { CommonEvent, State } from '../play/state.ts';
import { type SharedCommand, sharedCommands } from './commands.ts';
import { asPlayed, lateFloor } from './drawing/drawn.ts';
import { locate } from './drawing/locate.ts';
import { drawRoom, whichRoom } from './drawing/rooms.ts';
import { afterChange, askEnding, clearEnding, reconsider, reviewGame } from './ending.ts';
import { type ScenarioEvent, wordScenarioEvent } from './events.ts';
import { succumb } from './health.ts';
import type { Hooks } from './hooks.ts';
import { unmark } from './markers.ts';
import { reveal, uncover } from './rooms.ts';
import { begin, endRound, endTurn, leaveByExit, round, setUp } from './round.ts';
import { arrive, bringSpawns, spawnForRound } from './spawns.ts';
import type { FirstState, Parts, ScenarioTable, ScenarioTask, TypesOf } from './state.ts';
import { specialState } from './state.ts';
import { ruleCommands } from './triggers/commands.ts';
import { fire, resume, runEffect } from './triggers/fire.ts';
import type { OwnView } from './view.ts';
import { withScenario } from './view.ts';
import { warningsIn } from './warnings.ts';

type Choices = NonNullable<Setup['choices']>;

/** What a game adds to the shared scenario. */
export interface OwnRules<P extends Parts>
  extends Pick<
    Rules<TypesOf<P>>,
    'schema' | 'parse' | 'chances' | 'choices' | 'party' | 'copy' | 'aside' | 'position' | 'migrations'
  > {
  readonly hooks: Hooks<P>;
  /** Adds the game's own fields to the first state. A choice called `party` has taken the first so many heroes. */
  start(scenario: P['scenario'], shared: FirstState, choices: Choices): P['state'];
  readonly tasks: {
    readonly [Name in P['task']['do']]: (table: ScenarioTable<P>, task: Extract<P['task'], { do: Name }>) => void;
  };
  readonly commands: Readonly<Record<string, CommandRule<TypesOf<P>>>>;
  /** Where one of the shared commands differs in this game. */
  readonly overrides?: Partial<Record<SharedCommand, Partial<CommandRule<TypesOf<P>>>>>;
  /** The sentence for one of its own events, or a better one for a shared event. */
  word(table: ScenarioTable<P>, event: P['event'] | ScenarioEvent | CommonEvent): string | undefined;
  view(table: ScenarioTable<P>): OwnView;
}

function start(scenario: Parts['scenario'], base: State, choices: Choices): FirstState {
  const { heroes, monsters, rooms, starts = [] } = scenario;
  const party = heroes.slice(0, Number(choices.party ?? heroes.length));
  const inView = [...party, ...rooms.filter(({ revealed, section }) => revealed && !section)].map(({ at }) => at);
  const own = {
    figures: [],
    agenda: [{ do: 'set-up' as const }],
    party: party.map(({ id }) => id),
    roundsDone: 0,
    tiles: lateFloor(scenario),
    seen: [...new Set([...inView, ...starts])],
    doors: (scenario.board.doors ?? []).map(doorState),
    rooms: [],
    hidden: [...monsters.keys()],
    spawned: [],
    spawnRound: 0,
  };
  return Object.assign({}, base, own, specialState(scenario)) as FirstState;
}

function wordDestroyed<P extends Parts>(table: ScenarioTable<P>, event: CommonEvent): string | undefined {
  const figure = event.type === 'fall' ? table.figure(event.figure) : undefined;
  return figure?.role === 'objective' ? `${figure.name} is destroyed.` : undefined;
}

type SharedTasks<P extends Parts> = {
  readonly [Name in ScenarioTask['do']]: (
    table: ScenarioTable<P>,
    task: Extract<ScenarioTask<P['newcomer']>, { do: Name }>,
  ) => void;
};

/** The whole rules of a game that stands on the shared scenario. */
export function scenarioRules<P extends Parts>({ overrides = {}, ...own }: OwnRules<P>): Rules<TypesOf<P>> {
  const { hooks } = own;
  const tasks: SharedTasks<P> = {
    'set-up': setUp,
    round,
    spawns: spawnForRound,
    spawn: bringSpawns,
    'which-room': whichRoom,
    'draw-room': drawRoom,
    locate,
    read: (table, { section }) => uncover(table, section),
    reveal(table, task) {
      reveal(table, task);
      // Triggers wait for this task, which may have nothing to tell.
      if (table.scenario.triggers.length > 0 && table.state.round > 0) reviewGame(table);
    },
    arrive,
    'end-turn': endTurn,
    escape: leaveByExit,
    'end-round': endRound,
    begin,
    succumb,
    fire,
    effect: runEffect,
    fired(table) {
      reviewGame(table);
      resume(table);
    },
    'ask-ending': askEnding,
    reconsider,
  };
  const shared = Object.entries({ ...sharedCommands<P>(hooks.words), ...ruleCommands<P>() }).map(
    ([name, rule]) => [name, { ...rule, ...overrides[name as SharedCommand] }] as const,
  );
  // A screen lists commands in this order: what happens in play, and then corrections.
  const all = [...Object.entries(own.commands), ...shared];
  const rank = ([name, { correction }]: (typeof all)[number]): number =>
    correction
      ? 2 + Number(name in own.commands)
      : Number(!['move', 'face', 'attack', 'damage', 'heal'].includes(name));
  return {
    ...own,
    start(given, base, choices) {
      const scenario = asPlayed(given, {});
      return own.start(scenario, start(scenario, base, choices), choices);
    },
    asPlayed,
    tasks: { ...tasks, ...own.tasks } as Tasks<TypesOf<P>>,
    commands: Object.fromEntries(all.sort((one, other) => rank(one) - rank(other))),
    beforeCommand(table, command, rule) {
      if (command.cell !== undefined) command.cell = unmark(table.scenario, command.cell);
      clearEnding(table, rule.correction === true);
    },
    warnings: (scenario) => warningsIn(scenario, hooks),
    afterChange,
    word: (table, event) =>
      wordDestroyed(table, event as CommonEvent) ??
      own.word(table, event) ??
      wordScenarioEvent(event as ScenarioEvent, (id) => table.name(id), hooks.words),
    view: (table) => withScenario(table, own.view(table)),
  };
}
