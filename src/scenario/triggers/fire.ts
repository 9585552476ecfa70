import { oncePer } from '../../input/cache.ts';
import { defined } from '../../input/tidy.ts';
import { capital } from '../../input/words.ts';
import { roundNow } from '../amounts.ts';
import { askForHexes } from '../drawing/locate.ts';
import { isUnmapped } from '../drawing/schema.ts';
import { note } from '../entry.ts';
import { PLAIN_CAUSES } from '../events.ts';
import type { Scenario } from '../scenario.ts';
import { listed } from '../schema.ts';
import { newcomersOf } from '../spawns.ts';
import type { Involved, Parts, ScenarioState, ScenarioTable, ScenarioTask, TriggerMoment } from '../state.ts';
import { pending } from '../state.ts';
import { namerOf } from '../words.ts';
import { SHARED_EFFECTS } from './effects.ts';
import { timeOf, triggerName, verbOf, type When } from './schema.ts';
import { isShown } from './status.ts';
import { find } from './when.ts';
import { wordEffect, wordTrigger, wordWhen } from './words.ts';

/** A trigger that fires more often than this before the next turn is taken to be setting itself off. */
const MOST_FIRINGS = 100;

type Firing = Extract<ScenarioTask, { do: 'fire' }>;

function firing<P extends Parts>(
  table: ScenarioTable<P>,
  trigger: number,
  it: Involved | undefined,
  counted: number | undefined,
): Firing {
  const { when } = table.scenario.triggers[trigger]!;
  const cause = table.silent ? '' : wordWhen(when!, namerOf(table), it && table.name(it.id), roundNow(table.state));
  return { do: 'fire', trigger, cause, ...defined({ it, counted }) };
}

function isSettingOut({ agenda }: ScenarioState): boolean {
  return agenda.some((task) => task.do === 'reveal' || task.do === 'arrive');
}

/** A trigger or a way to lose, by its place in the scenario, with the moment at which it is tested. */
interface Watch {
  readonly index: number;
  readonly when: When;
  readonly time: ReturnType<typeof timeOf>;
  readonly repeat: boolean | undefined;
}

function watchesIn(rules: readonly { when?: When; repeat?: boolean }[]): Watch[] {
  return rules.flatMap(({ when, repeat }, index) => (when ? { index, when, time: timeOf(when), repeat } : []));
}

const watchesOf = oncePer(({ triggers, lose }: Scenario) => ({
  triggers: watchesIn(triggers),
  losses: watchesIn(listed(lose).map((when) => ({ when }))),
}));

function isTestedAt({ time }: Watch, moment: TriggerMoment | undefined): boolean {
  return time === undefined || time === moment?.time;
}

/** The firings that are due of one trigger. One with no moment fires as its test comes to hold. */
function dueOf<P extends Parts>(
  table: ScenarioTable<P>,
  { index, when, time, repeat }: Watch,
  moment: TriggerMoment | undefined,
): Firing[] {
  const status = table.state.triggers[index]!;
  if ((status.fired > 0 && !repeat) || !isShown(table, index)) return [];
  if (!repeat && table.state.agenda.some((task) => task.do === 'fire' && (task as Firing).trigger === index)) return [];
  // A room or a wave is set out whole before its figures are counted, or a rule is applied to them.
  if (time === undefined && !when.falls && !when.drops && isSettingOut(table.state)) return [];
  // Falls that come about while it is off are not made up for.
  if (status.off && !when.falls) return [];
  const found = find(table, when, moment?.figure);
  const before = time === undefined ? (status.held ?? 0) : (found?.times ?? 1) - 1;
  if (time === undefined && (found?.times ?? 0) !== before) status.held = found?.times ?? 0;
  if (!found || found.times <= before || status.off) return [];
  const subjects = when.falls ? found.subjects.slice(before) : [found.subjects[0]];
  return subjects.slice(0, repeat ? undefined : 1).map((it) => firing(table, index, it, found.counted));
}

/** Notes any way to lose that has come about, and puts the triggers that are due on the agenda, in their order. */
export function setOff<P extends Parts>(table: ScenarioTable<P>, moment: TriggerMoment | undefined): void {
  const { state } = table;
  const { triggers, losses } = watchesOf(table.scenario);
  if (state.ending.lostBy === undefined) {
    const loss = losses.find((watch) => isTestedAt(watch, moment) && find(table, watch.when, moment?.figure));
    if (loss) state.ending.lostBy = loss.index;
  }
  if (moment) for (const status of state.triggers) status.firedThisTurn = undefined;
  const due: Firing[] = [];
  for (const watch of triggers)
    if (isTestedAt(watch, moment)) for (const one of dueOf(table, watch, moment)) due.push(one);
  if (due.length > 0) table.next(...due, { do: 'fired' });
}

function isWanted<P extends Parts>(table: ScenarioTable<P>, { trigger, cause }: Firing): boolean {
  const rule = table.scenario.triggers[trigger]!;
  const choices = [
    { id: 'apply', label: 'Apply it' },
    { id: 'skip', label: 'Skip it' },
  ];
  const reasons = table.silent
    ? []
    : [wordTrigger({ ...rule, note: undefined }, namerOf(table), table.rules.hooks.effects)];
  // A small screen shows only the start of the reasons, so the question itself says what the rule does.
  const deed = table.silent
    ? ''
    : (rule.note ??
      `${capital(wordEffect(rule.do[0]!, namerOf(table), table.rules.hooks.effects))}${rule.do.length > 1 ? ', and more' : ''}.`);
  const text = `${triggerName(rule, trigger)}: ${Object.values<string>(PLAIN_CAUSES).includes(cause) ? '' : `${cause}. `}${deed}`;
  return table.choose({ kind: 'decide', text, reasons, choices }) === 'apply';
}

export function fire<P extends Parts>(table: ScenarioTable<P>, task: Firing): void {
  const { trigger, cause, it, counted, byHand } = task;
  const rule = table.scenario.triggers[trigger]!;
  const status = table.state.triggers[trigger]!;
  const name = triggerName(rule, trigger);
  if (status.off && !byHand) return;
  if ((status.firedThisTurn ?? 0) >= MOST_FIRINGS) {
    status.off = true;
    note(table, `${name} has fired ${MOST_FIRINGS} times in a row, and would go on for ever. It is now switched off.`);
    return;
  }
  // Of two thresholds passed at once, the first may have set the figure's health above the second.
  const standing = it && table.figure(it.id);
  const hasLapsed =
    !byHand && standing && rule.when?.drops && !timeOf(rule.when) && !find(table, { drops: rule.when.drops });
  const skipped = !byHand && !hasLapsed && (status.skip || (rule.ask && !isWanted(table, task)));
  // One that has lapsed counts too, as a standing rule can take a figure over the threshold and back for ever.
  status.firedThisTurn = (status.firedThisTurn ?? 0) + 1;
  if (hasLapsed) {
    status.held = 0;
    return;
  }
  status.skip = undefined;
  status.fired++;
  if (skipped) status.skipped = (status.skipped ?? 0) + 1;
  table.emit({ type: 'trigger', name, cause, ...(skipped && { skipped }) });
  if (rule.note && !skipped) table.emit({ type: 'say', words: rule.note });
  if (!skipped)
    table.next(
      ...rule.do.map((_, effect) => ({ do: 'effect', trigger, effect, ...defined({ it, counted }) }) as const),
    );
}

export function runEffect<P extends Parts>(
  table: ScenarioTable<P>,
  task: Extract<ScenarioTask, { do: 'effect' }>,
): void {
  const rule = table.scenario.triggers[task.trigger]!;
  const effect = rule.do[task.effect]!;
  const { spawn } = effect;
  // Nobody is asked for the hex of a spawn that this party does not get.
  if (spawn && isUnmapped(table.scenario, spawn.at) && newcomersOf(table, spawn, 'spawned').length === 0) return;
  if (askForHexes(table, effect, task)) return;
  const verb = verbOf(effect);
  const run = table.rules.hooks.effects?.[verb]?.run ?? SHARED_EFFECTS[verb];
  run(table, effect[verb] as never, {
    it: task.it,
    counted: task.counted,
    name: triggerName(rule, task.trigger),
    rule,
  });
}

/** After a run of triggers: says so if the one that they broke into has more to do. */
export function resume<P extends Parts>(table: ScenarioTable<P>): void {
  const next = table.state.agenda.findLast((task) => ['effect', 'fire', 'fired'].includes(task.do));
  if (next?.do !== 'effect') return;
  const { trigger } = pending(table.state, 'effect').at(-1)!;
  table.emit({ type: 'resume', name: triggerName(table.scenario.triggers[trigger]!, trigger) });
}
