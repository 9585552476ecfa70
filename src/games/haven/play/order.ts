import { sorted } from '../../../input/lists.ts';
import { list } from '../../../input/words.ts';
import type { Team } from '../../../play/state.ts';
import { isFriendly, isHero } from '../../../scenario/teams.ts';
import { RANKS } from '../schema/ability.ts';
import { MOST_STANDEES } from '../schema/bestiary.ts';
import type { Figure, HavenTable } from './state.ts';
import { cardOf, initiativeOf, isOfSet, NO_INITIATIVE } from './stats.ts';
import { titleOf } from './titles.ts';

export const LONG_REST = 99;

/** One place in the order of the round: a hero with its summons, a team's monsters of one type, or its escorts. */
export interface Slot {
  /** Of monsters. */
  readonly type?: string;
  readonly team: Team;
  readonly initiative: number | undefined;
  /** Lower is earlier, and the players settle equals. */
  readonly key: number;
  /** In the order of their turns. */
  readonly figures: readonly Figure[];
}

/** Within a type: bosses and named monsters, elites, then normals, by rising standee number. Summons and escorts go oldest first. */
export function orderOf({ state }: HavenTable, figure: Figure): number | undefined {
  if (figure.rank)
    return (figure.named ? 0 : RANKS.length - 1 - RANKS.indexOf(figure.rank)) * MOST_STANDEES + figure.number!;
  if (figure.role !== 'summon' && figure.role !== 'escort') return undefined;
  return state.figures.filter(({ role, owner }) => role === figure.role && owner === figure.owner).indexOf(figure) + 1;
}

/** On one initiative, heroes go by their second cards, then long rests where those come last, then monsters. */
function keyOf(initiative: number | undefined, place: number): number {
  return (initiative ?? NO_INITIATIVE) * 100 + place;
}

export function labelOf(table: HavenTable, { type, team, figures }: Slot): string {
  const last = figures.at(-1)!;
  if (isHero(last)) return last.name;
  if (last.role === 'escort') return list(figures.map(({ name }) => name));
  const title = titleOf(table, type!);
  return team === 'monsters' ? title : `${title} (${team === 'heroes' ? 'allied' : team})`;
}

export function slotsOf(table: HavenTable): readonly Slot[] {
  const { figures } = table.state;
  const slots: Slot[] = [];
  const groups: { first: Figure; initiative: number | undefined; members: Figure[] }[] = [];
  for (const figure of figures) {
    if (figure.role === 'objective' || figure.role === 'summon') continue;
    const { id, type, team, longRest, tiebreak = 0 } = figure;
    const initiative = initiativeOf(table, figure);
    if (isHero(figure)) {
      const party = figures.filter(({ owner }) => owner === id);
      party.push(figure);
      const key = keyOf(initiative, tiebreak + (longRest && table.scenario.settings.longRestLast ? 10 : 0));
      slots.push({ type, team, initiative, key, figures: party });
      continue;
    }
    const group = groups.find(
      (each) => each.first.type === type && each.first.team === team && each.initiative === initiative,
    );
    if (group) group.members.push(figure);
    else groups.push({ first: figure, initiative, members: [figure] });
  }
  const byStandee = (one: Figure, other: Figure): number => orderOf(table, one)! - orderOf(table, other)!;
  for (const { first, initiative, members } of groups) {
    const { type, team } = first;
    slots.push({
      type,
      team,
      initiative,
      key: keyOf(initiative, 20),
      figures: sorted(members, byStandee),
    });
  }
  return sorted(slots, (one, other) => one.key - other.key || Number(isFriendly(other)) - Number(isFriendly(one)));
}

export function isWaiting({ figures }: Slot): boolean {
  return figures.some(({ acted }) => !acted);
}

export function isDue({ acted, late }: Figure): boolean {
  return !acted && !late;
}

/** The slots that may go next. Monsters that arrive after their initiative has passed come first. */
export function nextSlots(table: HavenTable, slots: readonly Slot[]): Slot[] {
  const waiting = slots.filter(({ figures }) => figures.some(isDue));
  const ofSet = waiting.filter(({ figures }) => isOfSet(table, figures[0]!));
  const started = ofSet.find(({ type }) => type === table.state.set?.type);
  if (ofSet.length > 0) return started ? [started] : ofSet;
  const tied = waiting.filter(({ key }) => key === waiting[0]!.key);
  if (tied.length < 2) return tied;
  // Of those on one card, allies act before enemies.
  const cardIn = ({ type }: Slot): unknown => type !== undefined && cardOf(table, type);
  return tied.filter(
    (slot) =>
      isFriendly(slot) || !tied.some((ally) => isFriendly(ally) && cardIn(ally) && cardIn(ally) === cardIn(slot)),
  );
}

/** The figure whose turn is under way or, between turns, comes next. */
export function figureUp(table: HavenTable): Figure | undefined {
  const { agenda, turn } = table.state;
  if (turn !== undefined) return table.figure(turn);
  return agenda.at(-1)?.do === 'next' ? nextSlots(table, slotsOf(table))[0]?.figures.find(isDue) : undefined;
}
