import { defined } from '../../../input/tidy.ts';
import { list } from '../../../input/words.ts';
import type { When } from '../../../scenario/triggers/schema.ts';
import { plain } from '../imported.ts';
import { PARTY_SIZES, testOfSizes } from '../lists.ts';
import type { Rounds } from './amounts.ts';
import { type Conditions, identifierOf, TESTS } from './conditions.ts';
import { type Effects, isDone } from './effects.ts';
import type { Data, Job, Part } from './job.ts';
import type { SourceRule } from './source.ts';
import { pick } from './who.ts';

// When one of Secretariat's rules fires, and what the players are then asked or told.

const LONGEST_TEXT = 5000;

export function sentences(parts: readonly (string | undefined)[]): string {
  const all = [...new Set(parts.filter((part) => part !== undefined && part !== ''))] as string[];
  return plain(all.map((part) => (/[.!?:]$/.test(part) ? part : `${part}.`)).join(' '), LONGEST_TEXT);
}

function isEmpty(data: object): boolean {
  return Object.keys(data).length === 0;
}

/** A rule as far as it has been read. */
export interface Reading {
  readonly job: Job;
  readonly part: Part;
  readonly rule: SourceRule;
  readonly rounds: Rounds;
  readonly conditions: Conditions;
  readonly effects: Effects;
  readonly note: string;
  /** Whether the effects do all that the note says. */
  readonly isNoteRun: boolean;
}

export function isAlways({ always, alwaysApply, round }: SourceRule): boolean {
  return always === true || alwaysApply === true || round === 'always';
}

/** A rule that only spawns is not for the parties that get nothing of it. */
function sizesOf({ once, byHand, forPlayers }: Effects): When {
  const gets = (size: number): boolean =>
    once.some(({ spawn }) => (spawn as { ranks?: string[] } | undefined)?.ranks?.[size - 2] !== 'none');
  return once.length > 0 && byHand.length + forPlayers.length === 0 ? testOfSizes(PARTY_SIZES.filter(gets)) : {};
}

/** With no flag, a rule is for the end of its round. */
function momentOf({ job, part, rule, rounds, conditions, effects, note }: Reading): Data {
  const when = { ...(!isAlways(rule) && !rounds.timing.test && note === '' && sizesOf(effects)), ...conditions.when };
  const repeat = !rule.once && rounds.timing.rounds?.length !== 1 ? { repeat: true } : {};
  if (rule.alwaysApplyTurn) {
    const entry = rule.figures.find(({ type }) => !TESTS.includes(type));
    const of = (entry && pick(job, identifierOf(rule, entry))?.who) ?? 'everyone';
    const time = rule.alwaysApplyTurn === 'after' ? 'turn-end' : 'turn-start';
    return { when: { time, of, ...rounds.timing, ...when }, ...repeat };
  }
  // A section may be read later than its own first round starts.
  const isOpening = !part.isMain && rule.start && rounds.timing.rounds?.join() === '1';
  if (isOpening) return { when };
  if (!isAlways(rule) || when.time)
    return { when: { time: rule.start ? 'round-start' : 'round-end', ...rounds.timing, ...when }, ...repeat };
  // One for each that is destroyed comes as it is, and where it was.
  if (
    when.killed &&
    effects.once.some(({ spawn }) => (spawn as Data | undefined)?.at === 'here' && !(spawn as Data).each)
  ) {
    const { alive: _, killed, ...others } = when;
    return { when: { falls: killed.who, ...others, ...rounds.test }, repeat: true };
  }
  return { when: { ...when, ...rounds.test } };
}

function isOpener({ rooms, sections, finish }: SourceRule): boolean {
  return rooms.length + sections.length > 0 || finish !== undefined;
}

/**
 * Secretariat offers some rules from the start, for the players to apply when the book says: those that open a room or a
 * section, or end the game, and wait for nothing.
 */
export function waitsForPlayers({ part, rule, rounds, conditions, isNoteRun }: Reading): boolean {
  const isUnconditional = isEmpty(conditions.when) && isEmpty(rounds.test);
  const isDrastic = isOpener(rule) && (part.isMain || rule.figures.length === 0);
  const isUpToThem = !isNoteRun && rule.objectiveSpawns.some(({ manual }) => manual);
  const isUntold = conditions.unknown.length > 0 && rule.requiredScenarios.length === 0;
  return isUpToThem || (isAlways(rule) && (isUntold || (isUnconditional && isDrastic)));
}

function isDoubtful(note: string): boolean {
  return /\b(if|only|unless)\b/i.test(note.replace(/\(if able\)/g, ''));
}

/**
 * Whether a rule's note tells the players to do more than its effects do. One that starts in lower case only goes on
 * with the sentence that Secretariat makes of a spawn, unless more befalls someone, and that of a stat effect or a count left to them says it again.
 */
export function isOrder({ rule, note, effects, isNoteRun }: Reading): boolean {
  const isSaidAgain =
    rule.statEffects.length > 0 || [...rule.spawns, ...rule.objectiveSpawns].some(({ manual }) => manual);
  const isOwn = /^\p{Lu}/u.test(note) ? !isSaidAgain : /\b(?:dies?|gains?|suffers?|then)\b/.test(note);
  return isOwn && !isNoteRun && !isDone(note, effects) && !isDoubtful(note);
}

/** What a rule does each time, with a step by hand for all that it cannot. */
export function firingOf(reading: Reading, name: string): Data[] {
  const { part, rule, rounds, conditions, effects } = reading;
  const onlyIf = conditions.unknown.length > 0 ? `Only if ${list(conditions.unknown)}` : undefined;
  const isOnlyNote = effects.once.length + effects.standing.length + effects.watching.length === 0;
  const steps = sentences([
    ...(isOnlyNote && !reading.isNoteRun ? [onlyIf, reading.note] : []),
    ...effects.forPlayers,
    ...effects.byHand,
  ]);
  const types = [...new Set(effects.once.flatMap(({ spawn }) => (spawn ? String((spawn as Data).type) : [])))];
  const isSequel = /^\p{Ll}/u.test(reading.note) && types.length > 0;
  const whole = isSequel ? `Spawn ${list(types)}: ${reading.note}` : reading.note;
  const order = !isOnlyNote && isOrder(reading) ? [{ byHand: isSequel ? `Do the rest of this. ${whole}` : whole }] : [];
  const all = [
    ...(rule.noteTop ? order : []),
    ...effects.once,
    ...(rule.noteTop ? [] : order),
    ...(steps ? [{ byHand: steps }] : []),
  ];
  if (all.length === 0) return [];
  const note =
    isOnlyNote || effects.once.some(({ say }) => say)
      ? ''
      : sentences([onlyIf, effects.standing.length > 0 || (isOrder(reading) && !isSequel) ? '' : whole]);
  const isScenarioEffect = rule.figures.some(({ scenarioEffect }) => scenarioEffect);
  const common = { name, ...(note && { note }), ...(isScenarioEffect && { scenarioEffect: true }) };
  const moment = momentOf(reading);
  if (waitsForPlayers(reading) && !isOnlyNote) {
    const { room } = conditions.when;
    const hint = sentences([`Tap "${name}" when the scenario book says so`, note]);
    const isRepeated = !isAlways(rule) && { repeat: true };
    return [
      { ...common, when: { time: 'tapped', ...(room && { room }) }, ...isRepeated, do: all },
      { name: `${name}, reminder`, ...(isRepeated ? moment : { when: defined({ room }) }), do: [{ say: hint }] },
    ];
  }
  // What comes before the first question cannot be skipped afterwards, and a note may say when the rule does not hold.
  const isFirst =
    part.isMain &&
    !moment.repeat &&
    isEmpty(conditions.when) &&
    (isAlways(rule) ? isEmpty(rounds.test) : rule.start && rounds.timing.rounds?.[0] === 1);
  const ask =
    !isOnlyNote &&
    rule.statEffects.length === 0 &&
    (isFirst || isDoubtful(note) || (isOpener(rule) && isEmpty(moment.when as When)));
  return [{ ...common, ...moment, ...(ask && { ask }), do: all }];
}
