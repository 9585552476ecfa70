import { groupBy } from '../../../input/lists.ts';
import { list, title } from '../../../input/words.ts';
import type { OrderEntry, StatLine } from '../../../play/rules.ts';
import type { Ability } from '../schema/ability.ts';
import { describeAbility, describeTraits, workedOut } from './describe.ts';
import { earningsShown } from './earnings.ts';
import { glyphsIn, glyphsOf } from './glyphs.ts';
import { deckShown } from './hero-draw.ts';
import { isWaiting, labelOf, type Slot, slotsOf } from './order.ts';
import { characterFor } from './party.ts';
import { ruledIn } from './rule-attacks.ts';
import type { Figure, HavenTable } from './state.ts';
import { cardOf, hasBase, rowOf } from './stats.ts';
import { MOVE_AND_ATTACK } from './turn.ts';

/** Monsters that are alike in rank and changes share a line. Any other figure but a hero has its own. */
function alikeIn({ type, figures }: Slot): Figure[][] {
  const kindOf = ({ id, named, rank, changes }: Figure): string =>
    type === undefined || named ? id : JSON.stringify([rank, changes ?? {}]);
  const others = figures.filter(({ role }) => role !== 'hero');
  return [...groupBy(others, kindOf).values()];
}

function lineFor(
  table: HavenTable,
  alike: readonly Figure[],
  label: string,
  card: readonly Ability[] | undefined,
): { words: string; statLine: StatLine } {
  const figure = alike[0]!;
  const row = rowOf(table, figure);
  const work = (abilities: readonly Ability[]): Ability[] =>
    workedOut(
      table,
      figure,
      abilities.filter((ability) => hasBase(row, ability)),
    );
  // Its stats are those of a plain move and attack.
  const plain = figure.abilities ? [] : work(MOVE_AND_ATTACK);
  const given = card ?? figure.abilities;
  const abilities = given && work(given);
  const traits = describeTraits(table, figure);
  const does = (abilities ?? plain).map(describeAbility).join('; ') || 'Nothing';
  return {
    words: `${label}: ${does}.${traits && ` (${traits})`}`,
    statLine: {
      figures: alike.map(({ id }) => id),
      label,
      stats: [...plain.flatMap(glyphsOf), ...glyphsIn(traits)],
      ...(abilities && { abilities: abilities.length > 0 ? abilities.map(glyphsOf) : [[{ words: does }]] }),
    },
  };
}

function cardIn(table: HavenTable, slot: Slot): Pick<OrderEntry, 'lines' | 'card'> {
  const { type, figures } = slot;
  const card = type === undefined ? undefined : cardOf(table, type);
  const kinds = alikeIn(slot);
  const lines = kinds.map((alike) => {
    const { rank, named } = alike[0]!;
    const sharesRank = kinds.filter(([other]) => other!.rank === rank && !other!.named).length > 1;
    const label = type === undefined || named || sharesRank ? list(alike.map(({ name }) => name)) : title(rank!);
    return lineFor(table, alike, label, card?.abilities);
  });
  const states = [figures.at(-1)!.longRest && 'Long rest', figures.every(({ asleep }) => asleep) && 'Asleep'];
  const inWords = [card?.name, card?.shuffle && 'reshuffles', ...states].filter(Boolean).join(', ');
  const last = figures.at(-1)!;
  const perks = last.role === 'hero' ? characterFor(table, last)?.reminders : undefined;
  const notes = [
    ...(perks ?? []).map(({ text }) => `Perk: ${text}`),
    ...ruledIn(figures),
    ...(card?.note ? [card.note] : []),
    ...(card?.onDeath?.length ? [`On death: ${card.onDeath.map(describeAbility).join('; ')}.`] : []),
    ...new Set(kinds.flatMap(([figure]) => rowOf(table, figure!).notes ?? [])),
  ];
  const gains = last.role === 'hero' ? [...earningsShown(table, last.id), ...deckShown(table, last)] : [];
  const gained = gains.length > 0 ? [`${last.name}: ${gains.map(({ words }) => words).join(', ')}.`] : [];
  return {
    lines: [...(inWords ? [inWords] : []), ...lines.map(({ words }) => words), ...notes, ...gained],
    card: {
      heading: [card?.name, ...states].filter(Boolean).join(', '),
      reshuffles: card?.shuffle === true,
      statLines: [
        ...lines.map(({ statLine }) => statLine),
        ...(gains.length > 0 ? [{ figures: [last.id], stats: gains }] : []),
      ],
      notes,
    },
  };
}

export function shownOrder(table: HavenTable, up: Figure | undefined): OrderEntry[] {
  return slotsOf(table).map((slot) => ({
    label: labelOf(table, slot),
    figures: slot.figures.map(({ id }) => id),
    status: up && slot.figures.includes(up) ? 'now' : isWaiting(slot) ? 'waiting' : 'done',
    initiative: slot.initiative,
    ...cardIn(table, slot),
  }));
}
