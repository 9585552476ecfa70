import { capital, count, fold, list, title } from '../../input/words.ts';
import { ASK } from '../drawing/schema.ts';
import { PLAIN_CAUSES, TERRAIN_WORDS } from '../events.ts';
import type { EffectRule } from '../hooks.ts';
import { HERE } from '../markers.ts';
import type { Timing, Who } from '../schema.ts';
import { listed } from '../schema.ts';
import type { Parts } from '../state.ts';
import type { Namer } from '../words.ts';
import { wordArea, wordPlaces, wordWho } from '../words.ts';
import type { Doors, Effect, Effects, StatValues, Trigger, When } from './schema.ts';
import { CHOSEN, timeOf, verbOf } from './schema.ts';

function wordRounds({ rounds, from, every, until }: Timing): string | undefined {
  if (every === 2 && (from ?? 2) <= 2 && !rounds && !until) return `an ${from === 1 ? 'odd' : 'even'} round`;
  const parts = [
    rounds && `round ${list(rounds.map(String), 'or')}`,
    every && every > 1 && `${rounds ? 'if it is ' : ''}one round in ${every}`,
    from && `from round ${from}`,
    until && `up to round ${until}`,
  ].filter((part) => typeof part === 'string');
  if (parts.length === 0) return undefined;
  return `${rounds || (every ?? 1) > 1 ? '' : 'a round '}${parts.join(' ')}`;
}

/** Its moment. With a `round` given it has come, and `subject` is the figure that it is about. */
function wordTime(
  when: When,
  namer: Namer,
  subject: string | undefined,
  round: number | undefined,
): string | undefined {
  const time = timeOf(when);
  const rounds = wordRounds(when);
  const which = round === undefined ? (rounds ?? 'a round') : `round ${round}`;
  if (time === 'set-up') return PLAIN_CAUSES.setUp;
  if (time === 'tapped') return 'the players say so';
  if (time === 'round-start' || time === 'round-end') return `${which} ${time === 'round-start' ? 'starts' : 'ends'}`;
  if (time === undefined) return undefined;
  const mover = when.stands === undefined ? subject : undefined;
  const whose = mover ?? (when.of && wordWho(when.of, namer, 'one'));
  return `${whose ? `the turn of ${whose}` : 'a turn'} ${time === 'turn-start' ? 'starts' : 'ends'}${rounds ? ` in ${which}` : ''}`;
}

function wordDoors(doors: Doors, namer: Namer): string {
  if (typeof doors === 'object' && 'between' in doors)
    return `the door between ${wordPlaces(doors.between, namer, 'and')}`;
  return `the door${listed(doors).length > 1 ? 's' : ''} at ${wordPlaces(doors, namer, 'and')}`;
}

function wordCount({ who, atLeast, atMost }: NonNullable<When['alive']>, namer: Namer): string {
  if (atMost === 0) return `none of ${wordWho(who, namer, 'all')}`;
  const limits = [atLeast !== undefined && `at least ${atLeast}`, atMost !== undefined && `at most ${atMost}`].filter(
    Boolean,
  );
  return limits.length === 0 ? wordWho(who, namer, 'one') : `${limits.join(' and ')} of ${wordWho(who, namer, 'all')}`;
}

const HOW_MANY: Readonly<Record<string, string>> = { '<': 'fewer than ', '>': 'more than ', '==': '' };

function wordTest(test: NonNullable<When['test']>): string {
  const [, sign, size] = /^C ?(<|>|==) ?(\d)$/.exec(String(test)) ?? [];
  return sign ? `the party has ${HOW_MANY[sign]}${count(Number(size), 'hero', 'heroes')}` : `${test} holds`;
}

function wordLooted(looted: NonNullable<When['looted']>, namer: Namer): string {
  if (typeof looted === 'string' || Array.isArray(looted))
    return `the treasure on ${wordPlaces(looted, namer, 'and')} is looted`;
  return `the heroes have looted ${typeof looted === 'number' ? count(looted, 'treasure') : `${looted.atLeast} treasures`}`;
}

function wordTests(when: When, namer: Namer, subject?: string): string[] {
  const { room, test, opens, falls, drops, alive, dead, killed, stands, together, by = 'heroes', looted, after } = when;
  const first = (key: 'falls' | 'drops' | 'stands', who: Who): string =>
    (key === (falls ? 'falls' : drops ? 'drops' : 'stands') && subject) || wordWho(who, namer, 'one');
  const isSeveral = (counted: NonNullable<When['alive']>): boolean =>
    (counted.atLeast ?? counted.atMost) !== undefined && counted.atMost !== 0;
  return [
    falls && `${first('falls', falls)} ${namer.isThing(falls) ? 'is destroyed' : 'falls'}`,
    drops && `${first('drops', drops.who)} is down to ${drops.to} health`,
    stands &&
      (together && listed(stands).length > 1
        ? `${wordPlaces(stands, namer, 'and')} are stood on together`
        : `${first('stands', by)} is on ${wordPlaces(stands, namer, 'or')}`),
    room && `${room} is revealed`,
    opens && `${wordDoors(opens, namer)} ${Array.isArray(opens) && opens.length > 1 ? 'are' : 'is'} open`,
    alive && `${wordCount(alive, namer)} ${isSeveral(alive) ? 'are' : 'is'} on the board`,
    dead && `none of ${wordWho(dead, namer, 'all')} is left`,
    killed &&
      `${wordCount(killed, namer)} ${isSeveral(killed) ? 'have' : 'has'} ${namer.isThing(killed.who) ? 'been destroyed' : 'fallen'}`,
    looted && wordLooted(looted, namer),
    after && `${list(listed(after))} ${listed(after).length > 1 ? 'have' : 'has'} fired`,
    test !== undefined && wordTest(test),
  ].filter((part) => typeof part === 'string');
}

/** What sets a trigger off or, given the round and the name of the figure that it is about, what did. */
export function wordWhen(when: When, namer: Namer, subject?: string, round?: number): string {
  const parts = [wordTime(when, namer, subject, round) ?? [], wordTests(when, namer, subject)].flat();
  return list(parts) || PLAIN_CAUSES.inPlay;
}

export function wordWhile(when: When, namer: Namer): string {
  const rounds = wordRounds(when);
  const parts = [...(rounds ? [`it is ${rounds}`] : []), ...wordTests(when, namer)];
  return parts.length === 0 ? 'throughout' : `while ${list(parts)}`;
}

function wordChange({ who, add = {}, set = {} }: Effects['change'], namer: Namer): string {
  const signed = (amount: StatValues[string]): string =>
    /^\s*[-+]/.test(String(amount)) ? String(amount) : `+${amount}`;
  const parts = [
    ...Object.entries(set).map(([stat, value]) =>
      typeof value === 'boolean' ? `${value ? '' : 'not '}${stat}` : `${title(stat)} ${value}`,
    ),
    ...Object.entries(add).map(([stat, amount]) => `${title(stat)} ${signed(amount)}`),
  ];
  return `change ${wordWho(who, namer, 'all')}: ${list(parts)}`;
}

function wordTimes(times: Effects['spawn']['count']): string {
  if (times === undefined) return '';
  return times === CHOSEN ? 'as many as you say of ' : typeof times === 'number' ? `${times} ` : `(${times}) × `;
}

/** In the games that have ranks. */
function wordRank(
  {
    rank,
    ranks,
  }: {
    readonly rank?: string;
    readonly ranks?: readonly string[];
    readonly id?: string;
  },
  party?: number,
): string {
  const own = party === undefined ? undefined : ranks?.[Math.max(0, party - 2)];
  if (own !== undefined) return ` (${own === 'none' ? 'none for this party' : own})`;
  return ranks ? ` (${ranks.map((each, at) => `${each} for ${at + 2}`).join(', ')})` : rank ? ` (${rank})` : '';
}

const HARMS: ReadonlyMap<string, string> = new Map([
  ['trap', 'trap'],
  ['hazard', 'hazardous terrain'],
]);

function wordersFor(namer: Namer): { readonly [Verb in keyof Effects]: (given: Effects[Verb]) => string } {
  const all = (who: Who): string => wordWho(who, namer, 'all');
  const where = (at: string | string[]): string =>
    at === HERE ? 'there' : at === CHOSEN || at === ASK ? 'where you choose' : `at ${wordPlaces(at, namer, 'and')}`;
  const setOut = ({ id, name, at, upTo, near }: Effects['objective']): string =>
    `set out ${upTo ? `up to ${upTo} of ` : ''}${name ?? title(id)} ${where(at)}${near ? ` within range ${near.range} of ${wordWho(near.who, namer, 'one')}` : ''}`;
  return {
    spawn: ({ type = 'a monster', count: times, at, summoned, each, or, orElite, clear, ...own }) => {
      const place =
        each && at === HERE ? 'beside' : `${clear ? 'in place of an obstacle' : where(at)}${each ? ' for' : ''}`;
      return `${summoned ? 'summon' : 'spawn'} ${wordTimes(times)}${list([type, ...listed(or)], 'or')}${orElite ? ' (normal or elite)' : wordRank(own, namer.party)} ${place}${each ? ` each of ${all(each)}` : ''}`;
    },
    objective: setOut,
    escort: setOut,
    open: (doors) => `open ${wordDoors(doors, namer)}`,
    shut: (doors) => `shut ${wordDoors(doors, namer)}`,
    lock: (doors) => `lock ${wordDoors(doors, namer)}`,
    unlock: (doors) => `unlock ${wordDoors(doors, namer)}`,
    reveal: (names) => `reveal ${list(listed(names))}`,
    damage: ({ who, amount }) => `deal ${HARMS.get(fold(String(amount))) ?? amount} damage to ${all(who)}`,
    heal: ({ who, amount }) => `heal ${all(who)} by ${amount}`,
    health: ({ who, amount }) => `set the health of ${all(who)} to ${amount}`,
    give: ({ who, condition }) => `give ${list(listed(condition))} to ${all(who)}`,
    take: ({ who, condition }) => `take ${list(listed(condition))} from ${all(who)}`,
    change: (change) => wordChange(change, namer),
    sleep: (who) => `put ${all(who)} to sleep`,
    wake: (who) => `wake ${all(who)}`,
    become: ({ who, type }) => `turn ${all(who)} into ${type}`,
    remove: (who) => `remove ${all(who)}`,
    terrain: ({ at, to }) =>
      `make ${at === HERE ? 'that cell' : wordArea(at, 'and', namer)} ${TERRAIN_WORDS[to] ?? to}`,
    restartRounds: () => 'count the rounds from 1 again',
    enable: (names) => `switch on ${list(listed(names))}`,
    disable: (names) => `switch off ${list(listed(names))}`,
    end: (outcome) => `the heroes ${outcome === 'won' ? 'win' : 'lose'}`,
    say: () => 'read out some words',
    byHand: (words) => `by hand: ${words.replace(/\.$/, '')}`,
  };
}

type OwnWords = Readonly<Record<string, Pick<EffectRule<Parts, never>, 'word'>>>;

/** What a `say` says is kept until it fires. */
export function wordEffect(effect: Effect, namer: Namer, own: OwnWords = {}): string {
  const verb = verbOf(effect);
  const given = effect[verb] as never;
  return own[verb]?.word(given, (who) => wordWho(who, namer, 'all')) ?? wordersFor(namer)[verb](given);
}

export function wordTrigger(trigger: Trigger, namer: Namer, own?: OwnWords): string {
  const opening = trigger.while
    ? wordWhile(trigger.while, namer)
    : `${trigger.repeat ? 'whenever' : 'when'} ${wordWhen(trigger.when ?? {}, namer)}`;
  const effects = trigger.do.map((effect) => wordEffect(effect, namer, own));
  const words = `${capital(opening)}: ${effects.join('; ')}.`;
  return trigger.note ? `${trigger.note} (${words})` : words;
}
