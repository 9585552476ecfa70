import type { Field } from '../../../play/prompt.ts';
import { changedFrom, keptFile, setMaxHealth } from '../../../scenario/correct.ts';
import { MOST_TYPED_CARDS, type TypedChange } from '../content/typed.ts';
import { type Ability, RANKS, type Rank } from '../schema/ability.ts';
import { type AbilityCard, HIGHEST_LEVEL, type Monster, type Row } from '../schema/bestiary.ts';
import { CARD_EXAMPLE } from '../schema/card-text.ts';
import type { HavenTable, TaskOf, Typed } from './state.ts';
import { amountOf, cardsOf, levelOf, pileOf, rowFor, rowKey, traitsOf, typedOf, typeOf } from './stats.ts';
import { titleOf } from './titles.ts';

export function noteType(table: HavenTable, type: string): Typed {
  if (!typedOf(table, type))
    table.state.typed.push({ type, rows: {}, cards: [...(typeOf(table, type).typedCards ?? [])] });
  return typedOf(table, type)!;
}

/** Offers a type, with the rows and cards typed in, as a bestiary for later games. */
function keep(table: HavenTable, { type, rows, cards }: Typed, words: string, changed: TypedChange): void {
  const { deck, ...printed } = typeOf(table, type);
  const pile = pileOf(table, type);
  const monster: Monster = { ...printed, ...(pile ? { cards: [...cardsOf(table, pile)] } : { typedCards: cards }) };
  for (const rank of RANKS) {
    for (let level = 0; level <= HIGHEST_LEVEL; level++) {
      const typed = rows[rowKey(table, rank, level)];
      const others = (monster[rank] ?? []).filter((row) => !row.only || (row.level ?? 0) !== level);
      if (typed) monster[rank] = [...others, { ...typed, level, only: true }];
    }
  }
  table.emit({ type: 'keep', words: `Noted for ${type}: ${words}.`, file: keptFile(table.scenario, monster), changed });
}

/** Sets a type's stats. Those on the board keep the damage that they have suffered. */
export function setRow(table: HavenTable, type: string, rank: Rank, row: Row, level: number): void {
  const typed = noteType(table, type);
  const before = rowFor(table, type, rank, level);
  typed.rows[rowKey(table, rank, level)] = row;
  const change = before ? amountOf(table, row.health, level) - amountOf(table, before.health, level) : 0;
  for (const figure of table.state.figures) {
    if (figure.type === type && figure.rank === rank && levelOf(table, figure) === level)
      setMaxHealth(figure, Math.max(1, figure.maxHealth + change));
  }
  const stats = askedOf(table).flatMap(([stat, { label }]) => {
    const amount = amountOf(table, row[stat], level);
    return amount > 0 ? `${label} ${amount}` : [];
  });
  keep(table, typed, [rank, ...stats].join(', '), {
    rank,
    level,
    stats: changedFrom(before, row),
    row,
  });
}

const ASKED_STATS = [
  ['health', { label: 'Health', min: 1, max: 999 }],
  ['move', { label: 'Move', min: 0, max: 20 }],
  ['attack', { label: 'Attack', min: 0, max: 99 }],
  ['range', { label: 'Range', min: 0, max: 20, named: { value: 0, label: 'Melee' } }],
  ['shield', { label: 'Shield', min: 0, max: 20 }],
] as const satisfies readonly [keyof Row, Field][];

function askedOf({ state }: HavenTable): (typeof ASKED_STATS)[number][] {
  return ASKED_STATS.filter(([stat]) => state.tracksHealth || (stat !== 'health' && stat !== 'shield'));
}

const USUAL: Readonly<Record<Rank, Row>> = {
  normal: { health: '4 + L', move: 2, attack: '2 + floor(L/3)' },
  elite: { health: '7 + 2xL', move: 2, attack: '3 + floor(L/3)' },
  boss: { health: '(8 + 2xL) x C', move: 3, attack: '3 + floor(L/2)' },
};

export function askStats(table: HavenTable, { type, rank, level = table.state.level }: TaskOf<'ask-stats'>): void {
  const { party } = table.state;
  const row = { ...(rowFor(table, type, rank, level) ?? { ...traitsOf(typeOf(table, type)), ...USUAL[rank] }) };
  const asked = askedOf(table);
  const present = asked.map(([stat, { min, max }]) => Math.max(min, Math.min(max, amountOf(table, row[stat], level))));
  const text = `What does the stat card of the ${rank} ${type} say, at level ${level}?`;
  const given = table.numbers({ text, fields: asked.map(([, field]) => field), default: present });
  asked.forEach(([stat], place) => {
    const amount = given[place]!;
    // A boss's health goes with the size of the party.
    if (amount !== present[place])
      row[stat] = stat === 'health' && rank === 'boss' ? `${amount} x C / ${party.length}` : amount;
  });
  setRow(table, type, rank, row, level);
}

export function setCard(table: HavenTable, type: string, card: AbilityCard): void {
  const typed = noteType(table, type);
  const others = typed.cards.filter((other) => JSON.stringify(other) !== JSON.stringify(card));
  const isNew = others.length === typed.cards.length;
  typed.cards = [card, ...others].slice(0, MOST_TYPED_CARDS);
  typed.card = card;
  if (isNew && !pileOf(table, type)) keep(table, typed, 'a new card', { card });
}

const NONE = -5;
const CARD_FIELDS: readonly Field[] = [
  { label: 'Initiative', min: 0, max: 99, digits: 2, needed: true },
  { label: 'Move + or -', min: NONE, max: 9, named: { value: NONE, label: 'No move' } },
  { label: 'Attack + or -', min: NONE, max: 9, named: { value: NONE, label: 'No attack' } },
  { label: 'Range', min: 0, max: 20, named: { value: 0, label: 'As the stat card' } },
  { label: 'Targets', min: 0, max: 9, named: { value: 0, label: 'As the stat card' } },
];

/** Asks for the real card of a type that has no deck: one typed in before, or a new one's numbers. */
export function askCard(table: HavenTable, type: string, describe: (card: AbilityCard) => string): AbilityCard {
  const earlier = typedOf(table, type)?.cards ?? typeOf(table, type).typedCards ?? [];
  const figure = table.state.figures.find((each) => each.type === type)?.id;
  const title = titleOf(table, type);
  const choices = [
    ...earlier.map((card, place) => ({ id: `card-${place + 1}`, label: describe(card) })),
    { id: 'another', label: 'Another card' },
  ];
  const chosen = table.choose({ kind: 'decide', text: `Which card did ${title} draw?`, figure, choices });
  if (chosen !== 'another') return earlier[choices.findIndex(({ id }) => id === chosen)]!;
  const [initiative = 0, move, attack, range, targets] = table.numbers({
    text: `What does ${title}'s card say?`,
    reasons: [`If there is more on it, set its card by typing all of it: ${CARD_EXAMPLE}.`],
    figure,
    fields: CARD_FIELDS,
    default: [50, 0, 0, 0, 0],
  });
  const abilities: Ability[] = move === NONE ? [] : [{ move }];
  if (attack !== NONE) abilities.push({ attack, ...(range ? { range } : {}), ...(targets ? { targets } : {}) });
  return { initiative, abilities };
}
