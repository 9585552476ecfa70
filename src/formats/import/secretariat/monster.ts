import { klona } from 'klona/json';
import { type Ability, flatten, isHelpful, RANKS } from '../../../games/haven/schema/ability.ts';
import {
  HIGHEST_LEVEL,
  IMMUNITIES,
  MOST_STANDEES,
  type Monster,
  type Row,
} from '../../../games/haven/schema/bestiary.ts';
import { cached } from '../../../input/cache.ts';
import { addTo } from '../../../input/lists.ts';
import { fold, list, match, quote } from '../../../input/words.ts';
import { type Amount, evaluate, usesLetter } from '../../../scenario/formula.ts';
import { plain } from '../imported.ts';
import { countsIn, define } from './amounts.ts';
import { unframe } from './arrange.ts';
import { amountOf, attempt, type Context, isRelative, textOf, unread } from './context.ts';
import { type Letters, readAmount, STAT_LETTERS } from './formula.ts';
import { LONGEST_STEP } from './labels.ts';
import { merge } from './merge.ts';
import { conditionOf } from './qualifiers.ts';
import {
  type Action,
  childrenOf,
  isMisspelt,
  type SourceMonster,
  type SourceRow,
  summonsSchema,
  treeOf,
  withChildren,
} from './source.ts';
import { onDeathOf, readTurn } from './steps.ts';
import { trait } from './traits.ts';
import { wordStep } from './wording.ts';

const MOST_SPECIALS = 200;
const MOST_NOTES = 10;
const NO_HEALTH = 'Its stat card gives no health, so it starts with 1. Set it as the scenario book says.';
const LARGEST_PARTY = 4;
const SHARED = [
  'flying',
  'waterOnly',
  'immunities',
  'specials',
  'onDeath',
  'attackers',
  'aura',
  'healsGive',
  'counts',
  'notes',
] as const;

function traitOf(action: Action, context: Context): Partial<Row> {
  const { type } = action;
  const children = unframe(childrenOf(action));
  const amount = (node: Action): Amount => {
    const value = amountOf(node, { ...context, letters: STAT_LETTERS });
    return usesLetter(value, 'X') ? unread() : value;
  };
  const dying = onDeathOf(action, context);
  if (dying) return { onDeath: readTurn(dying, context) };
  if (treeOf(action).some(isMisspelt)) unread();
  const [reach, ...others] = children;
  if (type === 'retaliate' && reach?.type === 'range' && others.length === 0 && childrenOf(reach).length === 0) {
    const retaliateRange = attempt(() => (isRelative(reach) ? unread() : amount(reach)));
    const notes = [`Its retaliate has ${wordStep([reach], context)}, so apply it by hand beyond adjacent hexes.`];
    return { retaliate: amount(action), ...(retaliateRange === undefined ? { notes } : { retaliateRange }) };
  }
  if (children.length > 0) unread();
  if (['shield', 'retaliate', 'pierce', 'push', 'pull'].includes(type)) return { [type]: amount(action) };
  if (type === 'target') return isRelative(action) ? unread() : { targets: amount(action) };
  // A helpful condition is the monster's own, and no rider on its attacks.
  if (type === 'condition') return isHelpful(conditionOf(action)) ? unread() : { conditions: [conditionOf(action)] };
  if (type === 'fly') return { flying: true };
  return type === 'custom' ? trait(textOf(action, context), { ...context, letters: STAT_LETTERS }) : unread();
}

/** The traits of a row. A range belongs to the retaliate before it, and a heading governs all after it. */
function traitsIn(actions: readonly Action[], context: Context): Action[] {
  const traits: Action[] = [];
  let isUnderHeading = false;
  for (const action of unframe(actions)) {
    const before = traits.at(-1);
    if (before && (isUnderHeading || (before.type === 'retaliate' && action.type === 'range')))
      traits[traits.length - 1] = withChildren(before, [action]);
    else traits.push(action);
    isUnderHeading ||=
      action.type === 'custom' && childrenOf(action).length === 0 && textOf(action, context).endsWith(':');
  }
  return traits;
}

/** A row holds one of each number, so a second shield or retaliate is for the players. */
function withTrait(row: Row, more: Partial<Row>): Row {
  if (Object.keys(more).some((key) => key !== 'conditions' && key in row)) unread();
  return merge(row as Ability, more as Ability) as Row;
}

/** A stat card's number. One that it leaves to the scenario book, or to a letter with no meaning, is asked for as X. */
function statOf(value: SourceRow['health'], letters: Letters): Amount {
  return readAmount(value, letters) ?? 'X';
}

/** A Move or an Attack. One that is missing or a dash is no number that a card could add to, which 0 is. */
function baseOf(key: 'movement' | 'attack', source: SourceRow, letters: Letters, notes: string[]): Amount | undefined {
  const value = source[key];
  if (/^[-−–]?$/.test(String(value ?? '').trim())) return undefined;
  const amount = statOf(value, letters);
  if (usesLetter(amount, 'X')) notes.push(`Its ${key} is ${quote(value)}, so you are asked for a number.`);
  return amount;
}

/** One special cannot run another. */
export function readSpecial(actions: readonly Action[], context: Context): Ability[] {
  const abilities = readTurn(actions, context);
  return flatten(abilities).some(({ special }) => special) ? [{ text: wordStep(actions, context) }] : abilities;
}

function rowOf(source: SourceRow, outer: Context, known: Map<string, Ability[]>): Row {
  const notes: string[] = [];
  const note = outer.labels.text(String(source.note ?? ''));
  // A note such as "X = hexes moved" gives a letter of the row its meaning.
  const defining = attempt(() => define(note, { ...outer, letters: STAT_LETTERS }));
  const defined = defining?.letters;
  const [health, range] = [source.health, source.range].map((value) => statOf(value, STAT_LETTERS));
  const [move, attack] = (['movement', 'attack'] as const).map((key) =>
    baseOf(key, source, defined ?? STAT_LETTERS, notes),
  );
  if (health === 0) {
    notes.push(NO_HEALTH);
    outer.warn(NO_HEALTH);
  }
  const letters = new Map([...outer.letters, ...(defined ?? [])]);
  const context = { ...outer, letters, counted: defining?.counted, hasRange: range !== 0 };
  let row: Row = {
    level: source.level ?? 0,
    health: health!,
    ...(move !== undefined && { move }),
    ...(attack !== undefined && { attack }),
    ...(range !== 0 && { range }),
    ...countsIn(context),
  };
  for (const action of traitsIn(source.actions ?? [], context)) {
    const { notes: left = [], ...found } = attempt(() => traitOf(action, context)) ?? {};
    const merged = Object.keys(found).length > 0 ? attempt(() => withTrait(row, found)) : undefined;
    row = merged ?? row;
    notes.push(...(merged ? left : [wordStep([action], context)]).map((text) => plain(text, LONGEST_STEP)));
  }
  const immunities = IMMUNITIES.filter((known) => source.immunities?.some((name) => match(name, [known])));
  const others = source.immunities?.filter((name) => !match(name, immunities)) ?? [];
  if (others.length > 0) notes.push(context.labels.text(`Immune to ${others.join(', ')}.`));
  const isSpent =
    defined && [source.movement, source.attack].some((value) => statOf(value, defined) !== statOf(value, STAT_LETTERS));
  if (note !== '' && !isSpent) notes.push(note);
  // Most bosses have the same specials at every level.
  const specials = (source.special ?? []).map((special) =>
    klona(
      cached(known, JSON.stringify([special, note, context.hasRange]), MOST_SPECIALS, () =>
        readSpecial(special, context),
      ),
    ),
  );
  if (notes.length > MOST_NOTES) notes.push(context.labels.text(notes.splice(MOST_NOTES - 1).join(' ')));
  return {
    ...row,
    ...(immunities.length > 0 && { immunities }),
    ...(specials.length > 0 && { specials }),
    ...(notes.length > 0 && { notes }),
  };
}

/** Moves up to the monster what all its rows have alike, so that it is corrected in one place. */
function hoist(rows: readonly Row[]): Partial<Monster> {
  const shared = SHARED.filter(
    (key) => rows[0]?.[key] && new Set(rows.map((row) => JSON.stringify(row[key]))).size === 1,
  );
  const hoisted = Object.fromEntries(shared.map((key) => [key, rows[0]![key]]));
  for (const row of rows) for (const key of shared) delete row[key];
  return hoisted;
}

function standeesOf({ count, standeeCount }: SourceMonster, warn: (text: string) => void): Pick<Monster, 'standees'> {
  const given = typeof count === 'number' && count > 0 ? count : (standeeCount ?? count);
  const amount = readAmount(given, STAT_LETTERS);
  if (amount === undefined || usesLetter(amount, 'X')) {
    warn(`its count of standees, ${quote(given)}, cannot be worked out. Correct it in the bestiary.`);
    return {};
  }
  const standees = evaluate(amount, (letter) => (letter === 'L' ? HIGHEST_LEVEL : LARGEST_PARTY));
  return standees > 0 ? { standees: Math.min(standees, MOST_STANDEES) } : {};
}

/** The numbers that must be known before a monster is set up. */
function unknownsOf(row: Row): ('health' | 'range')[] {
  return (['health', 'range'] as const).filter((key) => usesLetter(row[key], 'X'));
}

/** A row with an unknown is left out, for play to ask. The row before it must not hold in its place. */
function knownRows(rows: Iterable<Row>): Row[] {
  const sorted = [...rows].sort((one, other) => one.level! - other.level!);
  const last = sorted.findLastIndex((row) => unknownsOf(row).length > 0);
  return sorted.flatMap((row, at) => (unknownsOf(row).length > 0 ? [] : [at < last ? { ...row, only: true } : row]));
}

/** The types that its specials summon. */
function summonedIn({ baseStat, stats }: SourceMonster, { types }: Context): string[] {
  const nodes = [baseStat, stats[0]].flatMap((row) => row?.special?.flat().flatMap(treeOf) ?? []);
  const listed = nodes.flatMap(({ valueObject }) =>
    valueObject ? (summonsSchema.safeParse(valueObject).data ?? []) : [],
  );
  return [...new Set(listed.flatMap(({ monster }) => types.get(fold(monster.name)) ?? []))];
}

/** `warn` hears of each row that cannot be kept. */
export function readMonster(
  source: SourceMonster,
  name: string,
  context: Context,
  warn: (text: string) => void,
): Monster {
  const { baseStat, stats, boss, flying, immortal } = source;
  const byRank = new Map(RANKS.map((rank) => [rank as string, new Map<number, Row>()]));
  const specials = new Map<string, Ability[]>();
  const kin = summonedIn(source, context);
  const asked = new Map<string, string[]>();
  for (const own of stats.length === 0 && baseStat ? [{}] : stats) {
    // A row's own fields replace those of the base, lists included.
    const filled: SourceRow = { ...baseStat, ...own };
    const { type = boss ? 'boss' : 'normal', level = 0 } = filled;
    const rows = byRank.get(fold(type));
    const row = rowOf(filled, { ...context, kin }, specials);
    if (immortal)
      row.notes = ['It cannot be killed: put back any health that it loses.', ...(row.notes ?? [])].slice(
        0,
        MOST_NOTES,
      );
    if (!rows || level < 0 || level > HIGHEST_LEVEL)
      warn(`${name}: the ${quote(type)} row for level ${level} is left out, as Denizen has no such rank or level.`);
    else if (rows.has(level)) warn(`${name} has two ${type} rows for some levels. The first of each is kept.`);
    else {
      rows.set(level, row);
      for (const key of unknownsOf(row)) {
        addTo(asked, `its ${key}, ${quote(filled[key])}, cannot be worked out`, `${level} (${type})`);
      }
    }
  }
  for (const [fault, levels] of asked) {
    const where = levels.length === stats.length || stats.length === 0 ? '' : ` at level ${list(levels)}`;
    warn(`${name}: ${fault}, so its numbers${where} are asked for in play.`);
  }
  const shared = hoist([...byRank.values()].flatMap((rows) => [...rows.values()]));
  const ranks = [...byRank].map(([rank, rows]) => [rank, knownRows(rows.values())] as const);
  return {
    name,
    ...standeesOf(source, (fault) => warn(`${name}: ${fault}`)),
    ...(flying && { flying }),
    ...shared,
    ...Object.fromEntries(ranks.filter(([, rows]) => rows.length > 0)),
  };
}
