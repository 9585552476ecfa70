import { type Ability, RANKS } from '../../../games/haven/files/ability.ts';
import {
  HIGHEST_LEVEL,
  IMMUNITIES,
  MOST_STANDEES,
  type Monster,
  type Row,
} from '../../../games/haven/files/bestiary.ts';
import { type Amount, evaluate, usesLetter } from '../../../games/haven/files/formula.ts';
import { within } from '../../../input/error.ts';
import { quote } from '../../../input/words.ts';
import { unframe } from './arrange.ts';
import { amountOf, attempt, type Context, textOf, unread } from './context.ts';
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
  if (type === 'target') return { targets: amount(action) };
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
  if (usesLetter(amount, 'X')) notes.push(`Its ${key} is ${quote(value)}, so you are asked for a number.`);
  return amount;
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
  const immunities = IMMUNITIES.filter((known) => source.immunities?.includes(known));
  const others = source.immunities?.filter((name) => !immunities.some((known) => known === name)) ?? [];
  if (others.length > 0) notes.push(context.labels.text(`Immune to ${others.join(', ')}.`));
  const note = context.labels.text(String(source.note ?? ''));
  if (note !== '') notes.push(note);
  const specials =
    source.special?.map((special, index) => within(['special', index], () => readSteps(special, context))) ?? [];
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

function standeesOf({ count, standeeCount }: SourceMonster): Pick<Monster, 'standees'> {
  const amount = within(['count'], () =>
    readAmount(typeof count === 'number' && count > 0 ? count : (standeeCount ?? count), STAT_LETTERS),
  );
  const standees = evaluate(amount, (letter) => (letter === 'L' ? HIGHEST_LEVEL : LARGEST_PARTY));
  return standees > 0 ? { standees: Math.min(standees, MOST_STANDEES) } : {};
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
  (stats.length === 0 && baseStat ? [{}] : stats).forEach((own: SourceRow, index) => {
    // A row's own fields replace those of the base, lists included.
    const filled = { ...baseStat, ...own };
    const { type = boss ? 'boss' : 'normal', level = 0 } = filled;
    const rows = byRank.get(type);
    const row = within(['stats', index], () => rowOf(filled, context));
    if (immortal)
      row.notes = ['It cannot be killed: put back any health that it loses.', ...(row.notes ?? [])].slice(
        0,
        MOST_NOTES,
      );
    if (!rows || level < 0 || level > HIGHEST_LEVEL)
      warn(`${name}: the ${quote(type)} row for level ${level} is left out, as Denizen has no such rank or level.`);
    else if (rows.has(level)) warn(`${name} has two ${type} rows for some levels. The first of each is kept.`);
    else if (usesLetter(row.health, 'X') || usesLetter(row.range, 'X'))
      warn(`${name} has no fixed health or range, so its numbers are asked for in play.`);
    else rows.set(level, row);
  });
  const ranks = [...byRank]
    .filter(([, rows]) => rows.size > 0)
    .map(([rank, rows]) => [rank, [...rows.values()].sort((one, other) => one.level! - other.level!)] as const);
  return {
    name,
    ...standeesOf(source),
    ...(flying && { flying }),
    ...hoist(ranks.flatMap(([, rows]) => rows)),
    ...Object.fromEntries(ranks),
  };
}
