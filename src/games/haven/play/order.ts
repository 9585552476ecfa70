import { RANKS } from '../files/ability.ts';
import { type Figure, type HavenTable, isHero } from './state.ts';
import { cardOf } from './stats.ts';

export const LONG_REST = 99;

/** One place in the order of the round: a hero with its summons, or a monster type. */
export interface Slot {
  readonly label: string;
  /** Of monsters. */
  readonly type?: string;
  readonly initiative: number | undefined;
  /** Lower is earlier, and the players settle equals. */
  readonly key: number;
  /** In the order of their turns. */
  readonly figures: readonly Figure[];
}

/** Bosses, elites, then normals, by rising standee number. */
function byStandee(one: Figure, other: Figure): number {
  return RANKS.indexOf(other.rank!) - RANKS.indexOf(one.rank!) || one.number! - other.number!;
}

/** On one initiative, heroes go by their second cards, then long rests, then monsters. */
function keyOf(initiative: number | undefined, place: number): number {
  return (initiative ?? LONG_REST + 1) * 100 + place;
}

export function slotsOf(table: HavenTable): Slot[] {
  const { figures } = table.state;
  const slots: Slot[] = [];
  const types = new Map<string, Figure[]>();
  for (const figure of figures) {
    const { id, name, type, initiative, longRest, tiebreak = 0 } = figure;
    if (type !== undefined) {
      if (types.has(type)) types.get(type)!.push(figure);
      else types.set(type, [figure]);
    } else if (isHero(figure)) {
      const party = figures.filter(({ owner }) => owner === id);
      party.push(figure);
      slots.push({
        label: name,
        type,
        initiative,
        key: keyOf(initiative, tiebreak + (longRest ? 10 : 0)),
        figures: party,
      });
    }
  }
  for (const [type, members] of types) {
    const initiative = cardOf(table, type)?.initiative;
    slots.push({ label: type, type, initiative, key: keyOf(initiative, 20), figures: members.sort(byStandee) });
  }
  return slots.sort((one, other) => one.key - other.key);
}

export function isWaiting({ figures }: Slot): boolean {
  return figures.some(({ acted }) => !acted);
}

/** Those that may go next. Monsters whose initiative has passed when they come are the earliest left. */
export function nextSlots(table: HavenTable, slots: readonly Slot[]): Slot[] {
  const waiting = slots.filter(isWaiting);
  const started = waiting.find(({ type }) => type !== undefined && type === table.state.set?.type);
  return started ? [started] : waiting.filter(({ key }) => key === waiting[0]!.key);
}

/** The figure whose turn is under way or, between turns, comes next. */
export function figureUp(table: HavenTable): Figure | undefined {
  const { agenda } = table.state;
  const turn = agenda.findLast((task) => task.do === 'end-turn');
  if (turn) return table.figure(turn.figure);
  return agenda.at(-1)?.do === 'next'
    ? nextSlots(table, slotsOf(table))[0]?.figures.find(({ acted }) => !acted)
    : undefined;
}
