import { groupBy } from '../../../input/lists.ts';
import { defined } from '../../../input/tidy.ts';
import { fold } from '../../../input/words.ts';
import type { Amount } from '../../../scenario/formula.ts';
import { HERE } from '../../../scenario/markers.ts';
import { CHOSEN } from '../../../scenario/triggers/schema.ts';
import { PARTY_SIZES } from '../lists.ts';
import type { PlanRank } from '../plan/plan.ts';
import { bySize, formulaOf } from './amounts.ts';
import { identifierOf } from './conditions.ts';
import { type Fixture, fixtureOf, nameOf } from './fixtures.ts';
import { type Data, type Job, type Part, present, remark } from './job.ts';
import { askedMarker, cellsOfMarker } from './markers.ts';
import { enlist } from './monsters.ts';
import type { FigureRule, SourceRule, SourceSpawn } from './source.ts';
import { spotsFor } from './spots.ts';
import { kindIn, type Ranks, rankKeys, ranksOf } from './standees.ts';
import { pick } from './who.ts';

const MOST_AT_ONCE = 20;
const ONE_EACH =
  'When several monsters spawn at one letter, you tap a hex for each. If the book has only one, tap that again.';

/** A rule's monster, with the keys that do not depend on where it comes. */
interface Wave {
  readonly source: SourceSpawn;
  readonly type: string;
  readonly ranks: Ranks;
  readonly keys: Data;
}

/** What a rule brings. It is read before any rule picks figures, as one may pick those of a later one. */
export interface Newcomers {
  readonly waves: readonly Wave[];
  readonly fixtures: readonly (Fixture & { readonly marker: string | undefined })[];
  /** The objective that others go on as, by the entry that says so. */
  readonly successors: ReadonlyMap<FigureRule, Fixture>;
  /** In words, what the players must set out themselves. */
  readonly byHand: readonly string[];
}

export function newcomersOf(job: Job, part: Part, rule: SourceRule): Newcomers {
  const waves = rule.spawns.map((source) => {
    const kind = kindIn(job, source.monster.name);
    const keys = { ...enlist(job, part, kind, [source.monster], false), ...(source.summon && { summoned: true }) };
    return { source, type: kind.type, ranks: ranksOf(source.monster, kind, 'none'), keys };
  });
  const byHand: string[] = [];
  const fixtures = rule.objectiveSpawns.flatMap(({ objective, marker, count = '1', manual }) => {
    const place = [objective.id, objective.index].map(Number).find(Number.isInteger)! - 1;
    const known = [part, job.parts[0]!].map(({ source }) => source.objectives);
    const found =
      known[0]![place] ?? known[1]![place] ?? known.flat().find((each) => each && each.name === objective.name);
    if (!found || !/^\d+$/.test(count)) {
      byHand.push(`Set out ${count} × ${found?.name ?? objective.name ?? 'objective'}.`);
      return [];
    }
    const source = {
      ...found,
      marker: objective.marker ?? found.marker,
      tags: [...found.tags, ...objective.tags],
    };
    const fixture = fixtureOf(job, part, source, { scope: part.scope, isSure: false, isLone: false });
    // Each takes the next free number as it comes.
    const { name: _, ...data } = fixture.data;
    const pieces = manual ? 1 : Math.min(MOST_AT_ONCE, Number(count));
    // Those that come with a section may be on its map, where the players could not choose their hexes.
    const [room] = part.isMain || manual || pieces === 0 || marker || !rule.always ? [] : part.rooms;
    const spots = room ? spotsFor(job, Array(pieces).fill({ room, source, sizes: PARTY_SIZES }), new Set()) : [];
    return Array.from({ length: pieces }, (_, nth) => ({
      verb: fixture.verb,
      data: defined({ ...data, at: spots[nth]?.cells[0] }),
      marker: marker ?? objective.marker,
    }));
  });
  const successors = new Map<FigureRule, Fixture>();
  for (const entry of rule.figures.filter(
    (each) => each.type === 'transfer' && identifierOf(rule, each)?.type === 'objective',
  )) {
    const source = part.source.objectives[Number(entry.value) - 1];
    const fixture = source && fixtureOf(job, part, source, { scope: part.scope, isSure: false, isLone: false });
    if (fixture) successors.set(entry, { ...fixture, data: { ...fixture.data, name: nameOf(job, source) } });
  }
  return { waves, fixtures, successors, byHand };
}

/** What a rule tells of where its newcomers come. */
interface Setting {
  readonly note: string;
  /** Whether the letter is that of the very chest, monster or fallen thing that sets it off. Others may bear it too. */
  readonly ownMarker: (marker: string) => boolean;
}

export function settingOf(rule: SourceRule, note: string): Setting {
  const markers = rule.figures.flatMap((entry) => {
    const { type, marker = '' } = identifierOf(rule, entry) ?? {};
    return type === 'monster' || entry.type === 'dead' || entry.type === 'killed' ? fold(marker) : [];
  });
  return { note, ownMarker: (marker) => Array.isArray(rule.treasures) || markers.includes(fold(marker)) };
}

/** The places of so many figures that come at one marker. Its hexes are shared out if they come out even. */
export function placesAt(
  job: Job,
  part: Part,
  marker: string | undefined,
  count: number,
  { note, ownMarker }: Setting,
): Data[] {
  const cells = marker === undefined ? [] : cellsOfMarker(job, part, marker);
  const starts = /starting/i.test(note) ? job.plan?.starts : undefined;
  return Array.from({ length: count }, (_, nth) => {
    if (marker === undefined) return { at: CHOSEN, ...(starts?.length && { in: starts }) };
    if (cells.length === 0 && ownMarker(marker)) return { at: CHOSEN };
    // The book may have that letter on several hexes, so the players tap one for each figure.
    if (cells.length === 0) return { at: askedMarker(job, marker, nth + 1) };
    return count % cells.length === 0 ? { at: cells[nth % cells.length] } : { at: CHOSEN, in: cells };
  });
}

/** Works out who comes where for each party size, and puts the sizes together again. */
function spread(job: Job, part: Part, waves: readonly (readonly [Wave, number[]])[], setting: Setting): Data[] {
  const slots: { wave: Wave; key: string; place: Data; ranks: PlanRank[] }[] = [];
  for (const size of [0, 1, 2]) {
    const coming = waves.flatMap(([wave, counts]) =>
      wave.ranks[size] === 'none' ? [] : Array<Wave>(Math.max(0, Math.min(MOST_AT_ONCE, counts[size]!))).fill(wave),
    );
    for (const [marker, group] of groupBy(coming, ({ source }) => source.marker?.toLowerCase())) {
      for (const [nth, place] of placesAt(job, part, marker, group.length, setting).entries()) {
        const wave = group[nth]!;
        const key = JSON.stringify([wave.type, wave.keys, place]);
        const slot = slots.find((each) => each.key === key && each.ranks[size] === 'none');
        if (slot) slot.ranks[size] = wave.ranks[size]!;
        else slots.push({ wave, key, place, ranks: wave.ranks.map((rank, at) => (at === size ? rank : 'none')) });
      }
    }
  }
  return [...groupBy(slots, ({ key, ranks }) => key + ranks.join()).values()].map((same) => {
    const { wave, place, ranks } = same[0]!;
    return {
      type: wave.type,
      ...place,
      ...rankKeys(ranks),
      ...(same.length > 1 && { count: same.length }),
      ...wave.keys,
    };
  });
}

/** The spawn for a count of F, which is how many figures the rule's first test is about: one for each, where it stands. */
function forEach(job: Job, rule: SourceRule, { source }: Wave): Data | undefined {
  const entry = rule.figures.find(({ type }) => type === 'present' || type === 'dead');
  const identifier = entry && identifierOf(rule, entry);
  const picked = pick(job, identifier);
  const isThere = source.marker === undefined || fold(source.marker) === fold(identifier?.marker ?? '');
  if (!picked || !isThere || source.count !== 'F') return undefined;
  return entry!.type === 'present' ? { at: HERE, each: picked.who } : { at: HERE };
}

export function spawnEffects(job: Job, part: Part, rule: SourceRule, newcomers: Newcomers, note: string): Data[] {
  const setting = settingOf(rule, note);
  const counted: [Wave, number[]][] = [];
  const others = newcomers.waves.map((wave) => {
    const { count = '1', manual, marker } = wave.source;
    if (wave.ranks.every((rank) => rank === 'none')) return undefined;
    if (count === 'C' && marker === undefined && /^adjacent to each character\.$/.test(note))
      return { type: wave.type, at: HERE, each: 'heroes', ...rankKeys(wave.ranks), ...wave.keys };
    const isCounted = rule.figures.find(({ type }) => type === 'present' || type === 'dead')?.type === 'present';
    const amount: Amount = (manual ? undefined : formulaOf(count, { R: 'R', ...(isCounted && { F: 'N' }) })) ?? CHOSEN;
    const counts = amount === CHOSEN ? undefined : bySize(amount);
    if (counts) return void counted.push([wave, counts]);
    const place = forEach(job, rule, wave) ?? { ...placesAt(job, part, marker, 1, setting)[0], count: amount };
    return { type: wave.type, ...place, ...rankKeys(wave.ranks), ...wave.keys };
  });
  const fixtures = [...groupBy(newcomers.fixtures, ({ marker }) => marker)].flatMap(([marker, group]) =>
    placesAt(job, part, marker, group.length, setting).map(({ at }, nth) => ({
      [group[nth]!.verb]: defined({ ...group[nth]!.data, at: group[nth]!.data.at ?? at }),
    })),
  );
  const spawns: Data[] = [...spread(job, part, counted, setting), ...present(others)];
  if (spawns.some(({ at }) => job.markers.has(String(at)) && String(at).endsWith('(2)')))
    remark(job, part.scope, ONE_EACH);
  return [...spawns.map((spawn) => ({ spawn })), ...fixtures];
}
