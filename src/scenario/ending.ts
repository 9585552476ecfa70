import { refuse } from '../input/error.ts';
import { defined } from '../input/tidy.ts';
import type { Outcome, State } from '../play/state.ts';
import { note } from './entry.ts';
import { goalNow, isMet } from './goal.ts';
import type { Decided } from './outcome.ts';
import { outcomeByRules } from './outcome.ts';
import { visitAll } from './rooms.ts';
import { stagesOf } from './scenario.ts';
import { listed } from './schema.ts';
import type { Parts, ScenarioTable } from './state.ts';
import { isHero } from './teams.ts';
import { setOff } from './triggers/fire.ts';
import { timeOf } from './triggers/schema.ts';
import { holdStanding } from './triggers/stats.ts';
import { namerOf, wordGoal } from './words.ts';

/** Whether the game has ended, or had until the command in hand. */
export function isOver({ outcome, agenda }: State): boolean {
  return outcome !== undefined || agenda.some((task) => task.do === 'reconsider');
}

/** Goes on to the next goal of a sequence, for as long as the one in hand is met. */
function advance<P extends Parts>(table: ScenarioTable<P>): void {
  const { scenario, state } = table;
  const stages = stagesOf(scenario);
  while (state.progress.stage < stages.length - 1 && isMet(table)) {
    const { stage, arrived } = state.progress;
    const before = { progress: state.progress, gone: state.gone.filter(({ was }) => was).map(({ id }) => id) };
    state.progress = { stage: stage + 1, since: state.roundsDone, ...(arrived && { arrived: [...arrived] }), before };
    table.emit({ type: 'next-goal', words: wordGoal(goalNow(table), namerOf(table)) });
    visitAll(table);
  }
}

/** Whether the table, and not the rules, says when that ending has come. A scenario's own ways to end still hold. */
function isForTable<P extends Parts>({ scenario, state: { ending } }: ScenarioTable<P>): boolean {
  return (
    ending.said === 'play' || (scenario.goal === 'table' && ending.ruled === undefined && ending.lostBy === undefined)
  );
}

/** The ending that has come. In some games a round is played out first, while any hero is there to play it. */
function endingNow<P extends Parts>(table: ScenarioTable<P>, decided: Decided | undefined): Decided | undefined {
  const { state, rules } = table;
  const { said } = state.ending;
  const cause = said === 'lost' && !state.figures.some(isHero) ? 'no hero is left' : 'the table says so';
  if (said !== undefined && said !== 'play') return { outcome: said, cause };
  const isPlayedOut = rules.hooks.endsWithRound && state.roundsDone < state.round && state.figures.some(isHero);
  return isForTable(table) || isPlayedOut ? undefined : decided;
}

function judge<P extends Parts>(table: ScenarioTable<P>): void {
  const { ending, agenda } = table.state;
  if (isOver(table.state)) return;
  advance(table);
  const decided = outcomeByRules(table);
  const now = endingNow(table, decided);
  if (now) table.end(now.outcome, now.cause);
  else if (isForTable(table)) {
    const outcome = worthAsking(table, decided);
    if (outcome && outcome !== ending.asked && !agenda.some((task) => task.do === 'ask-ending'))
      table.next({ do: 'ask-ending', outcome });
    if (!outcome && ending.asked) ending.asked = undefined;
  } else if (decided?.outcome !== ending.coming) {
    ending.coming = undefined;
    if (!decided || decided.outcome === 'draw') return;
    ending.coming = decided.outcome;
    table.emit({ type: 'goal', ...defined(decided) });
  }
}

/** With no hero left the table is asked again each round, and so it is past the round limit: nothing else would stop it. */
function worthAsking<P extends Parts>(table: ScenarioTable<P>, decided: Decided | undefined): Outcome | undefined {
  const { scenario, state } = table;
  if (!state.figures.some(isHero)) return decided?.outcome === 'won' ? 'won' : 'lost';
  if (state.roundsDone >= scenario.roundLimit && state.roundsDone === state.round) return 'draw';
  return scenario.goal === 'table' && decided?.outcome === 'won' ? 'won' : undefined;
}

const QUESTIONS: Readonly<Record<Outcome, string>> = {
  won: 'No enemy is left. Is the scenario over?',
  lost: 'No hero is left. How did it end?',
  draw: 'The round limit is reached. Is the scenario over?',
};

export const SAYINGS = [
  { id: 'won', label: 'We won' },
  { id: 'lost', label: 'We lost' },
  { id: 'keep-playing', label: 'Keep playing' },
] as const;

export function askEnding<P extends Parts>(table: ScenarioTable<P>, { outcome }: { readonly outcome: Outcome }): void {
  const { state } = table;
  if (worthAsking(table, outcomeByRules(table)) !== outcome) return;
  const anyHero = state.figures.some(isHero);
  const choices = [
    ...SAYINGS.filter(({ id }) => anyHero || id !== 'keep-playing'),
    ...(outcome === 'draw' ? [{ id: 'draw', label: 'A draw' }] : []),
  ];
  const text = anyHero ? QUESTIONS[outcome] : QUESTIONS.lost;
  const said = table.choose({
    kind: 'decide',
    text,
    choices,
    default: anyHero ? 'keep-playing' : outcome,
    auto: outcome,
  });
  state.ending.asked = outcome;
  if (said === 'keep-playing') return;
  state.ending.said = said as Outcome;
  judge(table);
}

/** Follows all that changes anything: takes in where figures stand, sets off triggers, and ends the game if it is over. */
export function reviewGame<P extends Parts>(table: ScenarioTable<P>): void {
  const { state } = table;
  const { moment } = state;
  state.moment = undefined;
  holdStanding(table);
  visitAll(table);
  if (state.round === 0 && !moment) return;
  setOff(table, moment);
  if (state.round > 0 && !state.agenda.some((task) => task.do === 'fired')) judge(table);
}

/** What can meet a goal or lose a game, where no special rule is watching. */
const DECISIVE = new Set(['fall', 'leave', 'treasure', 'round', 'end-round', 'arrive', 'absent', 'reveal', 'note']);

function bearsOnGoal<P extends Parts>(table: ScenarioTable<P>, { type }: { readonly type: string }): boolean {
  if (type !== 'move' && type !== 'end-turn') return DECISIVE.has(type);
  const { reach, escape: exits, plates, escort } = goalNow(table);
  return (reach ?? exits ?? plates ?? escort) !== undefined || table.rules.hooks.openMap === true;
}

/** Most tasks bear on no goal, and simulated games run millions of them. */
export function afterChange<P extends Parts>(table: ScenarioTable<P>, first?: number): void {
  const { scenario, state, events } = table;
  let matters = first === undefined || scenario.triggers.length + scenario.escorts.length > 0 || !!scenario.lose;
  for (let at = first ?? 0; !matters && at < events.length; at++) matters = bearsOnGoal(table, events[at]!);
  if (matters) reviewGame(table);
  else state.moment = undefined;
}

/** A command after the end is carried out in full, and the ending is then looked at again. */
export function clearEnding<P extends Parts>(table: ScenarioTable<P>, isCorrection: boolean): void {
  const { scenario, state } = table;
  const { outcome, ending } = state;
  for (const trigger of state.triggers) trigger.firedThisTurn = undefined;
  // A way to lose that still holds after a correction is found again.
  if (isCorrection && ending.lostBy !== undefined && !timeOf(listed(scenario.lose)[ending.lostBy]!))
    delete ending.lostBy;
  if (outcome === undefined) return;
  state.outcome = undefined;
  table.next({ do: 'reconsider', outcome });
}

export function reconsider<P extends Parts>(table: ScenarioTable<P>, before: { readonly outcome: Outcome }): void {
  advance(table);
  const now = endingNow(table, outcomeByRules(table));
  if (now?.outcome === before.outcome) table.state.outcome = now.outcome;
  else if (now) table.end(now.outcome, now.cause);
  else table.emit({ type: 'reopen' });
}

/** The table's word on the ending. After "keep playing", only the table ends the game. */
export function sayEnding<P extends Parts>(table: ScenarioTable<P>, saying: (typeof SAYINGS)[number]['id']): void {
  const { state } = table;
  if (saying === 'keep-playing' && !state.figures.some(isHero))
    refuse([], 'No hero is left to play on. Put one back first.');
  state.ending = saying === 'keep-playing' ? { said: 'play', asked: 'won' } : { ...state.ending, said: saying };
  if (saying === 'keep-playing') note(table, 'From here on, the table says when the game is over.');
  else judge(table);
}
