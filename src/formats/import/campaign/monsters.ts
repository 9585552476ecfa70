import { LONGEST_NAME } from '../../../grid/figures.ts';
import { groupBy } from '../../../input/lists.ts';
import { defined } from '../../../input/tidy.ts';
import { fold, idFrom, list } from '../../../input/words.ts';
import { plain } from '../imported.ts';
import { PARTY_SIZES, testOfSizes } from '../lists.ts';
import type { PlanMonster } from '../plan/plan.ts';
import { formulaOf } from './amounts.ts';
import { type Area, type Data, type Job, type Part, present, type Room } from './job.ts';
import { type Kind, stemOf } from './names.ts';
import type { Standee } from './source.ts';
import { asBoss, kindIn, type Listed, likeness, listedIn, type Ranks, rankKeys } from './standees.ts';

/** The team of the monsters that Secretariat marks as a side of their own. */
const RIVALS = 'rivals';

/** Secretariat also uses that mark just to tell apart the types that take turns at sleeping. */
export function rivalsIn({ parts }: Job): string[] {
  const entries = parts.flatMap(({ source }) => present(source.rules).flatMap(({ figures }) => figures));
  return entries.some(({ type }) => type.startsWith('toggle')) ? [] : parts.flatMap(({ source }) => source.allied);
}

/** The keys that Secretariat gives a monster, in a room or in a spawn. It joins the cast that rules pick from. */
export function enlist(job: Job, part: Part, kind: Kind, standees: readonly Standee[], isSure: boolean): Data {
  const isAmong = (ids: readonly string[]): boolean => ids.some((id) => id.split(':')[0] === kind.id);
  const isAlly = isAmong([...job.parts[0]!.source.allies, ...part.source.allies]);
  const tags: string[] = [];
  const member = { role: 'monster', name: kind.id, called: kind.type, tags, isSure } as const;
  job.cast.push(...standees.map(({ marker, tags: sourceTags }) => ({ ...member, marker, sourceTags })));
  const left = formulaOf(standees[0]?.health, { H: 'FULL' });
  return defined({
    level: kind.level && `L ${kind.level > 0 ? '+' : '-'} ${Math.abs(kind.level)}`,
    damage: left && `FULL - (${left})`,
    team: isAlly ? 'heroes' : isAmong(rivalsIn(job)) ? RIVALS : undefined,
    tags,
  });
}

/** A monster of the map, with those of Secretariat's that it is at one party size or another. */
interface Placed {
  readonly area: Area;
  readonly monster: PlanMonster;
  kind: Kind;
  ranks: Ranks;
  readonly twins: Listed[];
}

/** Rooms and areas that cover the same floor. */
interface Group {
  readonly rooms: Room[];
  readonly areas: Area[];
}

function groupsOf({ parts, areas }: Job): Group[] {
  let groups: Group[] = areas.map((area) => ({ rooms: [], areas: [area] }));
  for (const room of parts.flatMap(({ rooms }) => rooms)) {
    const joined = groups.filter((group) => room.areas.some((area) => group.areas.includes(area)));
    const rooms = [...joined.flatMap((group) => group.rooms), room];
    groups = [
      ...groups.filter((group) => !joined.includes(group)),
      { rooms, areas: joined.flatMap((each) => each.areas) },
    ];
  }
  return groups;
}

function likest(monster: PlanMonster, kinds: readonly Kind[]): Kind | undefined {
  const alike = kinds.filter((kind) => likeness(monster, kind) > 0);
  return alike.sort((one, other) => likeness(monster, other) - likeness(monster, one))[0];
}

function isMarked({ area, monster }: Placed, marker: string | undefined): boolean {
  const name = marker?.toLowerCase() ?? '';
  return (
    monster.markers?.includes(name) === true ||
    (Object.hasOwn(area.pieces.markers, name) && area.pieces.markers[name]!.includes(monster.at))
  );
}

/** Pairs the two sources' monsters at one party size, and gives those of each that are left over. */
function pair(listed: readonly Listed[], placed: readonly Placed[], size: number): [Listed[], Placed[]] {
  const isSpecial = ({ standee }: Listed): number =>
    Number(standee.marker !== undefined) + Number(standee.tags.length > 0);
  const free = placed.filter(({ ranks }) => ranks[size] !== 'none');
  const wanted = listed
    .filter(({ ranks }) => ranks[size] !== 'none')
    .sort((one, other) => isSpecial(other) - isSpecial(one));
  const missing = wanted.filter((each) => {
    const fit = (other: Placed): number =>
      8 * Number(isMarked(other, each.standee.marker)) +
      4 * Number(other.twins.includes(each)) +
      2 * Number(other.ranks.join() === each.ranks.join()) +
      Number(other.area.cells.size > 0 && each.room.areas.includes(other.area));
    const [twin] = free
      .filter(({ kind, ranks }) => kind.id === each.kind.id && ranks[size] === each.ranks[size])
      .sort((one, other) => fit(other) - fit(one));
    if (twin) free.splice(free.indexOf(twin), 1)[0]!.twins.push(each);
    return !twin;
  });
  return [missing, free];
}

/**
 * The map prints a named monster or a variant as its usual type, and may lack ranks. So one that Secretariat does not
 * list takes the place of one that the map lacks, if it comes for the same party sizes and is of a like type or a boss.
 */
function recast(listed: readonly Listed[], placed: readonly Placed[]): void {
  const isSame = (one: Listed | Placed, other: Listed | Placed): boolean => one.kind.id === other.kind.id;
  const fits = ({ monster }: Placed, { ranks, kind }: Listed): boolean =>
    !monster.ranks ||
    monster.ranks.every(
      (rank, size) =>
        rank === ranks[size] || (rank !== 'none' && (kind.boss || rank === 'boss') && ranks[size] !== 'none'),
    );
  const isSurplus = (each: Placed): boolean =>
    !each.monster.ranks ||
    placed.filter((other) => isSame(other, each)).length > listed.filter((other) => isSame(other, each)).length;
  const left = [...listed];
  const rest = placed.filter((each) => {
    const twin =
      each.monster.ranks && left.find((other) => isSame(other, each) && other.ranks.join() === each.ranks.join());
    if (twin) left.splice(left.indexOf(twin), 1);
    return !twin;
  });
  for (const each of rest) {
    const isUnknown = !listed.some((other) => isSame(other, each));
    const isAbsent = (other: Listed): boolean => !placed.some((one) => one !== each && isSame(one, other));
    const twin = left.find(
      (other) =>
        fits(each, other) &&
        (likeness(each.monster, other.kind) > 0 ||
          (isSurplus(each) && isAbsent(other) && other.kind.boss && (isUnknown || other.ranks[0] === 'boss'))),
    );
    if (!twin) continue;
    left.splice(left.indexOf(twin), 1);
    each.kind = twin.kind;
    each.ranks = twin.ranks;
  }
}

/** A boss that both sources have, though in different rooms, is nothing to put right. */
function withoutShifted(job: Job, [missing, extra]: [Listed[], Placed[]]): [Listed[], Placed[]] {
  const isOnMap = ({ kind }: Listed): boolean =>
    job.areas.some(({ monsters }) => monsters.some((monster) => likeness(monster, kind) >= 3));
  const isListed = ({ kind }: Placed): boolean =>
    job.parts.some(({ rooms }) => rooms.some((room) => listedIn(job, room).some((each) => each.kind.id === kind.id)));
  return [
    missing.filter((each) => !(each.kind.boss && isOnMap(each))),
    extra.filter((each) => !(each.kind.boss && isListed(each))),
  ];
}

function tally(monsters: readonly (Listed | Placed)[], size: number): string {
  const words = monsters.map(({ kind, ranks }) => `${ranks[size] === 'boss' ? '' : `${ranks[size]} `}${kind.type}`);
  return list([...groupBy(words, (each) => each)].map(([each, { length }]) => `${length} ${each}`));
}

/** Tells the players, as the room opens, how the sources differ for a party of their size. */
function noteDifference(job: Job, { areas }: Group, differences: readonly [Listed[], Placed[]][]): void {
  const [area] = areas as [Area];
  const sentences = differences.map(([missing, extra], size) => {
    const parts = [
      extra.length > 0 && `only the map has ${tally(extra, size)}`,
      missing.length > 0 && `only Secretariat has ${tally(missing, size)}`,
    ];
    return list(parts.filter((part) => part !== false));
  });
  if (sentences.every((words) => words === '')) return;
  const where = area.initial ? 'the first room' : area.name;
  job.notes.push({
    level: 'warning',
    text: `The sources disagree about the monsters of ${where}. You are told how when it opens.`,
  });
  for (const [words, sizes] of groupBy(PARTY_SIZES, (size) => sentences[size - 2]!)) {
    if (words === '') continue;
    job.spoilers.push(`In ${where}, for ${list(sizes.map(String), 'or')} heroes, ${words}.`);
    job.triggers.push({
      name: plain(`Check ${plain(area.name, 70)} for ${list(sizes.map(String), 'or')} heroes`, LONGEST_NAME),
      when: { ...(area.initial ? { time: 'set-up' } : { room: area.name }), ...testOfSizes(sizes) },
      do: [
        {
          byHand: plain(
            `The sources disagree about ${where}: ${words}. It is set up as on the map. Check the book, and add or remove figures if need be.`,
            4000,
          ),
        },
      ],
    });
  }
}

function onMap(job: Job, group: Group, listed: readonly Listed[]): Data[] {
  const all = job.parts.flatMap(({ source }) => source.monsters).map((id) => kindIn(job, id));
  const things = group.rooms
    .flatMap(({ part }) => present(part.source.objectives))
    .map(({ name = '' }) => stemOf(name));
  const isThing = (monster: PlanMonster): boolean =>
    things.includes(stemOf(monster.type)) && !listed.some(({ kind }) => likeness(monster, kind) > 0);
  for (const { type, at } of group.areas.flatMap(({ monsters }) => monsters.filter(isThing)))
    job.standIns.push({ name: type, cells: [at] });
  const placed = group.areas.flatMap((area) =>
    area.monsters
      .filter((monster) => !isThing(monster))
      .map((monster): Placed => {
        const kind =
          likest(
            monster,
            listed.map((each) => each.kind),
          ) ??
          likest(monster, all) ??
          job.names.kind(idFrom(monster.type).replace(/:/g, ''));
        return {
          area,
          monster,
          kind,
          ranks: asBoss(monster.ranks ?? ['normal', 'normal', 'normal'], kind.boss),
          twins: [],
        };
      }),
  );
  recast(listed, placed);
  for (const { kind } of listed) if (!placed.some((each) => each.kind.id === kind.id)) job.lacking.add(kind.id);
  noteDifference(
    job,
    group,
    [0, 1, 2].map((size) => withoutShifted(job, pair(listed, placed, size))),
  );
  return placed.map(({ area, monster, kind, ranks, twins }) => {
    const part = (twins[0]?.room ?? group.rooms[0])?.part ?? job.parts[0]!;
    const standees = [...new Set(twins.map(({ standee }) => standee))];
    const own = standees.length > 0 ? standees : [{ name: kind.id, marker: monster.markers?.[0], tags: [] }];
    const level = (twins[0]?.kind ?? kind).level ?? monster.level;
    // A boss has a stat card of its own, which the map may have stood in for with a usual type's.
    const isOwn = !kind.boss && fold(kind.type) === fold(monster.type);
    return {
      type: kind.type,
      at: monster.at,
      ...rankKeys(ranks),
      ...defined({
        name: isOwn ? monster.name : undefined,
        health: isOwn ? monster.health : undefined,
        damage: monster.damage,
      }),
      ...defined({ number: standees[0]?.number ?? monster.number }),
      ...enlist(job, part, { ...kind, level }, own, !ranks.includes('none')),
      ...(area.isLater && { section: area.name }),
    };
  });
}

/** The map's monsters, with Secretariat's names, levels, teams and marks; and Secretariat's where there is no map. */
export function monstersOf(job: Job): Data[] {
  return groupsOf(job).flatMap((group) => {
    const listed = group.rooms.flatMap((room) => listedIn(job, room));
    if (group.areas.some(({ monsters }) => monsters.length > 0)) return onMap(job, group, listed);
    return listed.map(({ room, standee, kind, ranks }) => ({
      type: kind.type,
      ...room.unplaced,
      ...rankKeys(ranks),
      ...defined({ number: standee.number }),
      ...enlist(job, room.part, kind, [standee], !ranks.includes('none')),
    }));
  });
}
