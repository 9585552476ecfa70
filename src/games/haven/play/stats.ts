import { oncePer } from '../../../input/cache.ts';
import { fold } from '../../../input/words.ts';
import { roundNow } from '../../../scenario/amounts.ts';
import { type Amount, evaluate, type Letter } from '../../../scenario/formula.ts';
import { rowAt } from '../content/typed.ts';
import { type Ability, isHelpful, type Rank } from '../schema/ability.ts';
import {
  type AbilityCard,
  type Deck,
  HIGHEST_LEVEL,
  type Immunity,
  type Monster,
  type Row,
} from '../schema/bestiary.ts';
import type { Gathered } from '../schema/gather.ts';
import type { STAT_AMOUNTS } from '../schema/parse-bestiary.ts';
import type { Scenario } from '../schema/parse-scenario.ts';
import { LAST_INITIATIVE } from '../schema/position.ts';
import { type AbilityPile, type Figure, type HavenTable, isMonster, type Typed } from './state.ts';

type Stated = Pick<HavenTable, 'scenario' | 'state'>;

/** What never changes about a type, worked out once. */
interface Entry {
  readonly monster: Monster;
  /** Its deck's place in the scenario's list and among the piles, or -1. */
  readonly deck: number;
  /** By level. */
  readonly rows: Readonly<Record<Rank, readonly (Row | undefined)[]>>;
}

const entriesOf = oncePer((_: Scenario) => new Map<string, Entry>());

export function decksOf({ scenario, state: { learnt } }: Stated): readonly Deck[] {
  return learnt ? [...scenario.decks, ...learnt.decks] : scenario.decks;
}

/** The names of the scenario's types, and of those that were added in play. */
export function typesOf({ scenario, state }: Stated): string[] {
  const known = [...scenario.types, ...(state.learnt?.types ?? [])];
  return [...new Set([...known.map(({ name }) => name), ...state.typed.map(({ type }) => type)])];
}

function entryFor(monster: Monster, decks: readonly Deck[]): Entry {
  const rowsOf = (rank: Rank): (Row | undefined)[] =>
    Array.from({ length: HIGHEST_LEVEL + 1 }, (_, level) => printedRow(monster, rank, level));
  const deck = decks.findIndex(({ name }) => name === monster.deck);
  return { monster, deck, rows: { normal: rowsOf('normal'), elite: rowsOf('elite'), boss: rowsOf('boss') } };
}

const learntEntries = oncePer((_: Gathered) => new Map<string, Entry>());

/** A type that no bestiary has is no more than its name. */
function entryOf(table: Stated, type: string): Entry {
  const { learnt } = table.state;
  const added = learnt?.types.find(({ name }) => name === type);
  const entries = added ? learntEntries(learnt!) : entriesOf(table.scenario);
  const known = entries.get(type);
  if (known) return known;
  const monster = added ?? table.scenario.types.find(({ name }) => name === type) ?? { name: type };
  return entries.set(type, entryFor(monster, decksOf(table))).get(type)!;
}

export function typeOf(table: Stated, type: string): Monster {
  return entryOf(table, type).monster;
}

const spellings = oncePer(({ types }: Scenario) => new Map(types.toReversed().map(({ name }) => [fold(name), name])));

/** The exact name of a type that a file or a player spelt in its own way. */
export function spellType(table: Stated, typed: string): string | undefined {
  const folded = fold(typed);
  return spellings(table.scenario).get(folded) ?? typesOf(table).find((name) => fold(name) === folded);
}

export function typedOf({ state }: Stated, type: string | undefined): Typed | undefined {
  return state.typed.length === 0 ? undefined : state.typed.find((typed) => typed.type === type);
}

/** A type that has only boss stats is a boss wherever it is placed. */
export function rankFor(monster: Monster, wanted: Rank | undefined): Rank {
  return monster.boss?.length && !monster[wanted ?? 'normal']?.length ? 'boss' : (wanted ?? 'normal');
}

function printedRow(monster: Monster, rank: Rank, level: number): Row | undefined {
  const row = rowAt(monster[rank] ?? [], level);
  return row && Object.assign({}, traitsOf(monster), row);
}

/** What a type has at every level and rank. */
export function traitsOf({
  name,
  title,
  standees,
  standeesFrom,
  countsAs,
  normal,
  elite,
  boss,
  deck,
  cards,
  typedCards,
  ...traits
}: Monster): Omit<Row, 'health'> {
  return traits;
}

export function rowKey({ state }: Stated, rank: Rank, level: number): string {
  return level === state.level ? rank : `${rank} ${level}`;
}

/** A type's stats, unless they have yet to be asked for. */
export function rowFor(table: Stated, type: string, rank: Rank, level = table.state.level): Row | undefined {
  return typedOf(table, type)?.rows[rowKey(table, rank, level)] ?? entryOf(table, type).rows[rank][level];
}

export function withinLevels(level: number): number {
  return Math.max(0, Math.min(HIGHEST_LEVEL, level));
}

export function levelOf({ state }: Stated, { changes }: Figure): number {
  return changes?.level ? withinLevels(state.level + changes.level) : state.level;
}

/** Its stats before any special rule has added to them. */
export function ownRowOf(table: Stated, figure: Figure): Row {
  const { type, rank } = figure;
  const row = rank
    ? (rowFor(table, type!, rank, levelOf(table, figure)) ?? rowFor(table, type!, rank))
    : table.scenario.heroes.find(({ id }) => id === figure.id);
  return figure.row ?? row ?? { health: figure.maxHealth };
}

/** A figure's changes and traits are replaced, never altered, so its row holds for as long as they do. */
const changedRows = new WeakMap<object, Pick<Figure, 'changes' | 'traits'> & { own: Row; row: Row }>();

export function rowOf(table: Stated, figure: Figure): Row {
  const { changes, traits } = figure;
  const own = ownRowOf(table, figure);
  const key = changes ?? traits;
  if (!key) return own;
  const last = changedRows.get(key);
  if (last?.own === own && last.changes === changes && last.traits === traits) return last.row;
  const row = changedRow(own, figure);
  changedRows.set(key, { own, changes, traits, row });
  return row;
}

function plus(own: Amount, added: number): Amount {
  return typeof own === 'number' ? own + added : `(${own}) + (${added})`;
}

function changedRow(printed: Row, { changes = {}, traits = {} }: Figure): Row {
  const row = Object.assign({}, printed);
  for (const { conditions, immunities, advantage, specials, move } of Object.values(traits)) {
    if (move && row.move !== undefined) row.move = plus(row.move, move);
    if (conditions) row.conditions = [...(row.conditions ?? []), ...conditions];
    if (immunities) row.immunities = [...new Set([...(row.immunities ?? []), ...immunities])];
    if (advantage) row.advantage = true;
    if (specials) row.specials = specials;
  }
  // A change to range or targets goes to each attack, whose own number may replace the stat card's.
  for (const stat of ['move', 'attack', 'shield', 'retaliate', 'retaliateRange', 'pierce', 'push', 'pull'] as const) {
    const [own = 0, added] = [row[stat], changes[stat]];
    if (added) row[stat] = plus(own, added);
  }
  if (changes.flying) row.flying = changes.flying > 0;
  return row;
}

function trapDamage(level: number): number {
  return level + 2;
}

function hazardDamage({ settings }: Scenario, level: number): number {
  return settings.hazardDamage === 'thirds' ? 1 + Math.ceil(level / 3) : Math.floor(trapDamage(level) / 2);
}

/** The value of a formula's letter that is the same for the whole game. Any other letter is 0. */
export function letterValue({ scenario, state }: Stated, letter: Letter): number {
  if (letter === 'C') return state.party.length;
  if (letter === 'L') return state.level;
  if (letter === 'R') return roundNow(state);
  if (letter === 'TRAP') return trapDamage(state.level);
  return letter === 'HAZARD' ? hazardDamage(scenario, state.level) : 0;
}

/** In a monster's stats, L is its own level. */
export function amountOf(table: Stated, amount: Amount | undefined, level = table.state.level): number {
  if (typeof amount !== 'string') return Math.max(0, amount ?? 0);
  const values = (letter: Letter): number => (letter === 'L' ? level : letterValue(table, letter));
  return Math.max(0, evaluate(amount, values, table.scenario.settings.rounding));
}

export function statOf(table: Stated, figure: Figure, stat: (typeof STAT_AMOUNTS)[number]): number {
  return amountOf(table, rowOf(table, figure)[stat], levelOf(table, figure));
}

/** A stat of "-" is no base to add to, so only a fixed Move or Attack can be performed. */
export function hasBase(row: Row, { move, attack, exact }: Ability): boolean {
  return (
    exact === true ||
    ((move === undefined || row.move !== undefined) && (attack === undefined || row.attack !== undefined))
  );
}

export function shieldOf(table: Stated, figure: Figure): number {
  return statOf(table, figure, 'shield') + (figure.shield ?? 0);
}

export function flies(table: Stated, figure: Figure): boolean {
  return rowOf(table, figure).flying === true;
}

export function isImmune(table: Stated, figure: Figure, effect: Immunity): boolean {
  if (figure.untouchable) return true;
  if (figure.role === 'objective') return table.scenario.settings.objectivesImmune === 'all' || !isHelpful(effect);
  return rowOf(table, figure).immunities?.includes(effect) === true;
}

function deckOf(table: Stated, type: string): number {
  const dealt = table.state.dealt?.find(([other]) => other === type);
  return dealt ? decksOf(table).findIndex(({ name }) => name === dealt[1]) : entryOf(table, type).deck;
}

export function pileOf(table: Stated, type: string): AbilityPile | undefined {
  const deck = deckOf(table, type);
  return deck < 0 ? undefined : table.state.piles[deck];
}

export function cardsOf(table: Stated, pile: AbilityPile): readonly AbilityCard[] {
  return decksOf(table).find(({ name }) => name === pile.deck)!.cards;
}

export function drawsApart({ state }: Stated, type: string): boolean {
  return state.dealt?.some(([other, , apart]) => apart && other === type) === true;
}

/** Which card of its pile a type has this round. */
export function drawnFrom(table: Stated, pile: AbilityPile, type: string): number | undefined {
  return drawsApart(table, type) ? pile.apart?.[type] : pile.current;
}

/** A type's card for this round, once it has one. */
export function cardOf(table: Stated, type: string): AbilityCard | undefined {
  const typed = typedOf(table, type)?.card;
  if (typed) return typed;
  const deck = deckOf(table, type);
  const current = deck < 0 ? undefined : drawnFrom(table, table.state.piles[deck]!, type);
  return current === undefined ? undefined : decksOf(table)[deck]!.cards[current];
}

/** Whether they are of the set that is acting. In some editions, all of a team's types on one drawn card are one set. */
export function isOfSet(table: Stated, { type, team, changes }: Pick<Figure, 'type' | 'team' | 'changes'>): boolean {
  const { set } = table.state;
  const acting = set?.type;
  if (type === undefined || !acting || team !== (set.team ?? 'monsters')) return false;
  if (changes?.initiative !== set.shift) return false;
  if (type === acting) return true;
  const card = table.scenario.settings.elementTiming === 'whole-set' ? cardOf(table, type) : undefined;
  return card !== undefined && card === cardOf(table, acting);
}

/** What a figure would do as it fell. */
export function onDeathOf(table: Stated, figure: Figure): Ability[] {
  if (figure.role === 'summon') return rowOf(table, figure).onDeath ?? [];
  if (!isMonster(figure)) return [];
  const abilities: Ability[] = [];
  for (const holder of [rowOf(table, figure), cardOf(table, figure.type), ...(figure.lasting ?? [])])
    if (holder?.onDeath) abilities.push(...holder.onDeath);
  return abilities;
}

/** The figure whose initiative and modifier deck this one uses: its owner, or itself. */
export function leaderOf(table: HavenTable, figure: Figure): Figure {
  return (figure.owner !== undefined && table.figure(figure.owner)) || figure;
}

/** Its initiative before any special rule has added to it. */
export function ownInitiativeOf(table: HavenTable, figure: Figure): number | undefined {
  const own = figure.rank ? cardOf(table, figure.type!)?.initiative : (figure.fixedInitiative ?? figure.initiative);
  // One that sleeps draws no card.
  return own ?? (figure.asleep ? LAST_INITIATIVE : undefined);
}

/** In place of an initiative that is not known yet: after any that a rule can give. */
export const NO_INITIATIVE = 10_000;

/** A rule may take it under 1 or over 99, as Frosthaven's FAQ says. */
export function initiativeOf(table: HavenTable, figure: Figure): number | undefined {
  const leader = leaderOf(table, figure);
  const own = ownInitiativeOf(table, leader);
  const added = leader.changes?.initiative;
  return own === undefined || !added ? own : own + added;
}
