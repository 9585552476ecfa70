import { groupBy } from '../../../input/lists.ts';
import { ASK } from '../../../scenario/drawing/schema.ts';
import { PARTY_SIZES, testOfSizes } from '../lists.ts';
import { bySize, formulaOf } from './amounts.ts';
import { fixtureOf, nameOf } from './fixtures.ts';
import { type Data, type Job, type Part, present, type Room, remark } from './job.ts';
import { isAlike, type Piece, spotsFor } from './spots.ts';

const MOST_PIECES = 20;

/** A room lists them as `2`, as `2-a` with a marker, or as `2:C>2` with a count. */
function piecesIn(job: Job, room: Room): Piece[] {
  return room.source.objectives.flatMap((entry) => {
    const [, number, marker, count = '1'] = /^(\d+)(?:-(\w+))?(?::(.*))?$/.exec(entry) ?? [];
    // A section with no objectives of its own means the scenario's.
    const { objectives } = (room.part.source.objectives.length > 0 ? room.part : job.parts[0]!).source;
    const found = objectives[Number(number) - 1];
    const amount = formulaOf(count);
    const counts = amount === undefined ? undefined : bySize(amount);
    if (!found || !counts) {
      remark(job, room.scope, 'An objective here could not be read. See the scenario book.');
      return [];
    }
    const source = marker ? { ...found, marker } : found;
    return Array.from({ length: Math.min(MOST_PIECES, Math.max(0, ...counts)) }, (_, nth) => ({
      room,
      source,
      sizes: PARTY_SIZES.filter((size) => counts[size - 2]! > nth),
    }));
  });
}

/** Of an objective that no room lists and no rule brings, there are as many as the map has. */
function unlistedIn(job: Job, part: Part, listed: readonly Piece[]): Piece[] {
  const { objectives, rules } = part.source;
  const isRuled = present(rules).some(
    (rule) => rule.objectiveSpawns.length > 0 || rule.figures.some(({ type }) => type === 'transfer'),
  );
  const brought = job.parts.flatMap(({ source }) => present(source.rules).flatMap((rule) => rule.objectiveSpawns));
  const [room] = part.rooms;
  return present(isRuled || !room ? [] : objectives).flatMap((source) => {
    if (listed.some((piece) => piece.source.name === source.name)) return [];
    if (brought.some(({ objective }) => objective.name === source.name)) return [];
    const name = nameOf(job, source);
    const onMap = job.plan?.objectives.filter((figure) => isAlike(figure.name, name)) ?? [];
    if (onMap.length === 0)
      remark(job, part.scope, `Secretariat does not say when ${name} comes. See the scenario book.`);
    return onMap.slice(0, MOST_PIECES).map(() => ({ room: room!, source, sizes: PARTY_SIZES }));
  });
}

/** Pieces that are alike are looked for together, and failing that room by room. What one kind takes helps the next. */
function placeAll(job: Job, all: readonly Piece[]): Map<Piece, readonly string[]> {
  const placed = new Map<Piece, readonly string[]>();
  const kindOf = ({ room, source: { name, marker, health, tags }, sizes }: Piece): string =>
    JSON.stringify([room.part.source.index, name, marker, health, tags, sizes]);
  const kinds = [...groupBy(all, kindOf).values()];
  const byRoom = kinds.flatMap((pieces) => [...groupBy(pieces, ({ room }) => room).values()]);
  for (const pieces of [...kinds, ...byRoom, ...kinds]) {
    if (pieces.some((piece) => placed.has(piece))) continue;
    const spots = spotsFor(job, pieces, new Set([...placed.values()].flat()));
    for (const [nth, { cells }] of spots.entries()) placed.set(pieces[nth]!, cells);
  }
  return placed;
}

/** The objectives and escorts of all rooms. Those that only some parties get are set out by a trigger. */
export function objectivesOf(job: Job): { objectives: Data[]; escorts: Data[] } {
  const lists = { objectives: [] as Data[], escorts: [] as Data[] };
  const listed = job.parts.flatMap(({ rooms }) => rooms.flatMap((room) => piecesIn(job, room)));
  const all = [...listed, ...job.parts.flatMap((part) => unlistedIn(job, part, listed))];
  const isSpawned = job.parts.some(({ source }) => source.rules.some((rule) => rule?.objectiveSpawns.length));
  const placed = placeAll(job, all);
  for (const piece of all) {
    const { room, source, sizes } = piece;
    const isLone = !isSpawned && all.filter((other) => other.source.name === source.name).length === 1;
    const isSure = sizes.length === PARTY_SIZES.length;
    const { verb, data } = fixtureOf(job, room.part, source, { scope: room.scope, isSure, isLone });
    const cells = placed.get(piece);
    const at = cells && (verb === 'escort' || cells.length === 1 ? cells[0] : cells);
    if (isSure) lists[`${verb}s`].push({ ...data, ...room.unplaced, ...(at && { at }) });
    else
      job.triggers.push({
        name: `Set out ${data.name}`,
        when: { ...(room.scope ? { room: room.scope } : { time: 'set-up' }), ...testOfSizes(sizes) },
        do: [{ [verb]: { ...data, at: at ?? ASK } }],
      });
  }
  // Where Secretariat has none, the map may, with their health.
  for (const { name, cells, health, sizes } of all.length === 0 && !isSpawned ? (job.plan?.objectives ?? []) : []) {
    if (health === undefined || sizes) continue;
    const { data } = fixtureOf(
      job,
      job.parts[0]!,
      { name, tags: [] },
      { scope: undefined, isSure: true, isLone: false },
    );
    lists.objectives.push({ ...data, health, at: cells.length === 1 ? cells[0] : cells });
  }
  return lists;
}
