import { distance } from 'fastest-levenshtein';
import { readBoard } from '../../../grid/map.ts';
import { oncePer } from '../../../input/cache.ts';
import { groupBy } from '../../../input/lists.ts';
import { PARTY_SIZES } from '../lists.ts';
import type { Plan, PlanFigure } from '../plan/plan.ts';
import { nameOf } from './fixtures.ts';
import type { Job, Room } from './job.ts';
import { cellsOfMarker } from './markers.ts';
import { stemOf } from './names.ts';
import type { SourceObjective } from './source.ts';

/** One piece of an objective, and the party sizes that get it. */
export interface Piece {
  readonly room: Room;
  readonly source: SourceObjective;
  readonly sizes: readonly number[];
}

/** Whether two sources may mean one thing: `Cabinet` and `Metal Cabinet`, or `Vocal Cord` and `Vocal Chord`. */
export function isAlike(one: string, other: string): boolean {
  const [first, second] = [stemOf(one), stemOf(other)];
  if (Math.min(first.length, second.length) < 3) return false;
  return first.includes(second) || second.includes(first) || (first.length > 5 && distance(first, second) <= 1);
}

const gridOf = oncePer(({ board }: Plan) => readBoard({ map: [...board.map] }, 'hex').grid);

/**
 * Where the map has these pieces, which are alike. It tries the surest signs first, and takes the first that picks out
 * just so many, as a wrong hex is worse than a tap.
 */
export function spotsFor(job: Job, pieces: readonly Piece[], taken: ReadonlySet<string>): readonly PlanFigure[] {
  const { room, source, sizes } = pieces[0]!;
  const { plan } = job;
  if (!plan) return [];
  const grid = gridOf(plan);
  const areas = [...new Set(pieces.flatMap((piece) => piece.room.areas))];
  const doors = plan.doors.filter(({ rooms }) => areas.some(({ name }) => rooms.includes(name)));
  const marker = source.marker?.toLowerCase();
  const marked = marker === undefined ? [] : cellsOfMarker(job, room.part, marker);
  const name = nameOf(job, source);
  const isInRoom = ({ cells: [at] }: PlanFigure): boolean =>
    areas.some(({ cells }) => cells.has(at!)) || doors.some((door) => door.at === at);
  const isMarked = ({ cells, markers = [] }: PlanFigure): boolean =>
    marker !== undefined && (markers.includes(marker) || cells.some((at) => marked.includes(at)));
  const isBesideMarker = ({ cells }: PlanFigure): boolean =>
    cells.some((at) => marked.some((other) => grid.distance(grid.cell(at), grid.cell(other)) === 1));
  const isNamed = (figure: PlanFigure): boolean => isAlike(figure.name, name);
  const later = areas.filter(({ isLater }) => isLater).map((area) => area.pieces);
  const inRoom = (key: 'objectives' | 'escorts' | 'overlays'): PlanFigure[] => [
    ...later.flatMap((each): readonly PlanFigure[] => each[key]),
    ...(plan[key] as readonly PlanFigure[]).filter(isInRoom),
  ];
  const figures = [...inRoom('escorts'), ...inRoom('objectives'), ...job.standIns.filter(isInRoom)];
  const anywhere = [...plan.escorts, ...plan.objectives];
  const bare = (cells: readonly string[]): PlanFigure[] => cells.map((at) => ({ name, cells: [at] }));
  const tries: readonly PlanFigure[][] = [
    figures.filter((each) => isMarked(each) && isNamed(each)),
    figures.filter(isMarked),
    inRoom('overlays').filter((each) => isMarked(each) && isNamed(each)),
    figures.filter(isNamed),
    figures.filter((each) => isNamed(each) && isBesideMarker(each)),
    anywhere.filter(isMarked),
    inRoom('overlays').filter(isNamed),
    source.escort ? inRoom('escorts') : [],
    figures,
    /door|gate/i.test(name)
      ? bare(doors.filter(({ label }) => label !== undefined && label === marker).map(({ at }) => at))
      : [],
    bare(marked).filter(isInRoom),
    anywhere.filter(isNamed),
    areas.length === 0 ? plan.overlays.filter(isNamed) : [],
  ];
  const isFree = (spot: PlanFigure): boolean =>
    !spot.cells.some((at) => taken.has(at)) && (spot.sizes ?? PARTY_SIZES).join() === sizes.join();
  const distinct = (spots: readonly PlanFigure[]): PlanFigure[] =>
    [...groupBy(spots, ({ cells }) => cells[0]).values()].map(([spot]) => spot!);
  return tries.map((spots) => distinct(spots.filter(isFree))).find((spots) => spots.length === pieces.length) ?? [];
}
