import { type Ability, flatten, RANKS } from '../../../games/haven/files/ability.ts';
import {
  HIGHEST_LEVEL,
  IMMUNITIES,
  MOST_STANDEES,
  type Monster,
  type Row,
} from '../../../games/haven/files/bestiary.ts';
import { type Amount, evaluate, usesLetter } from '../../../games/haven/files/formula.ts';
import { within } from '../../../input/error.ts';
import { fold, list, match, quote } from '../../../input/words.ts';
import { unframe } from './arrange.ts';
import { amountOf, attempt, type Context, isRelative, textOf, unread } from './context.ts';
import { readAmount, STAT_LETTERS } from './formula.ts';
import { conditionOf, merge } from './qualifiers.ts';
import { type Action, childrenOf, type SourceMonster, type SourceRow } from './source.ts';
import { isOnDeath, readSteps } from './steps.ts';
import { wordStep } from './wording.ts';

const MOST_NOTES = 10;
const LARGEST_PARTY = 4;
const SHARED = ['flying', 'immunities', 'specials', 'onDeath', 'notes'] as const;

function traitOf(action: Action, context: Context): Partial<Row> {
  const { type } = action;
  const children = unframe(childrenOf(action));
  const amount = (node: Action): Amount => {
    const value = amountOf(node, { ...context, letters: STAT_LETTERS });
    return usesLetter(value, 'X') ? unread() : value;
  };
  if (isOnDeath(action, context)) return { onDeath: readSteps(children, context) };
  if (
    type === 'retaliate' &&
    children.length === 1 &&
    children[0]!.type === 'range' &&
    childrenOf(children[0]!).length === 0
  ) {
    return { retaliate: amount(action), retaliateRange: amount(children[0]!) };
  }
  if (children.length > 0) unread();
  if (['shield', 'retaliate', 'pierce', 'push', 'pull'].includes(type)) return { [type]: amount(action) };
  if (type === 'target') return isRelative(action) ? unread() : { targets: amount(action) };
  if (type === 'condition') return { conditions: [conditionOf(action)] };
  if (type === 'fly') return { flying: true };
  const text = type === 'custom' ? textOf(action, context) : '';
  if (/^advantage\.?$/i.test(text)) return { advantage: true };
  return /^attackers (gain|have) disadvantage\.?$/i.test(text) ? { attackersDisadvantage: true } : unread();
}

/** A stat card's number. One that it leaves to the scenario book, or to a letter of its own, is asked for as X. */
function statOf(key: 'health' | 'movement' | 'attack' | 'range', source: SourceRow, notes: string[]): Amount {
  const value = source[key];
  const amount = within([key], () => readAmount(value, STAT_LETTERS)) ?? 'X';
  if (usesLetter(amount, 'X') && (key === 'movement' || key === 'attack'))
    notes.push(`Its ${key} is ${quote(value)}, so you are asked for a number.`);
  return amount;
}

/** One special cannot run another. */
function readSpecial(actions: readonly Action[], context: Context): Ability[] {
  const abilities = readSteps(actions, context);
  return flatten(abilities).some(({ special }) => special) ? [{ text: wordStep(actions, context) }] : abilities;
}

function rowOf(source: SourceRow, context: Context): Row {
  const notes: string[] = [];
  const [health, move, attack, range] = (['health', 'movement', 'attack', 'range'] as const).map((key) =>
    statOf(key, source, notes),
  );
  let row: Row = { level: source.level ?? 0, health: health!, move, attack, ...(range !== 0 && { range }) };
  for (const action of unframe(source.actions ?? [])) {
    const merged = attempt(() => merge(row as Ability, traitOf(action, context) as Ability) as Row);
    if (merged) row = merged;
    else notes.push(wordStep([action], context));
  }
  const immunities = IMMUNITIES.filter((known) => source.immunities?.some((name) => match(name, [known])));
  const others = source.immunities?.filter((name) => !match(name, immunities)) ?? [];
  if (others.length > 0) notes.push(context.labels.text(`Immune to ${others.join(', ')}.`));
  const note = context.labels.text(String(source.note ?? ''));
  if (note !== '') notes.push(note);
  const specials =
    source.special?.map((special, index) => within(['special', index], () => readSpecial(special, context))) ?? [];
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
  const amount = within(['count'], () => readAmount(given, STAT_LETTERS));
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

/** `warn` hears of each row that cannot be kept. */
export function readMonster(
  source: SourceMonster,
  name: string,
  context: Context,
  warn: (text: string) => void,
): Monster {
  const { baseStat, stats, boss, flying, immortal } = source;
  const byRank = new Map(RANKS.map((rank) => [rank as string, new Map<number, Row>()]));
  const asked = new Map<string, string[]>();
  (stats.length === 0 && baseStat ? [{}] : stats).forEach((own: SourceRow, index) => {
    // A row's own fields replace those of the base, lists included.
    const filled = { ...baseStat, ...own };
    const { type = boss ? 'boss' : 'normal', level = 0 } = filled;
    const rows = byRank.get(fold(type));
    const row = within(['stats', index], () => rowOf(filled, context));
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
        const fault = `its ${key}, ${quote(filled[key])}, cannot be worked out`;
        asked.set(fault, [...(asked.get(fault) ?? []), `${level} (${type})`]);
      }
    }
  });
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
