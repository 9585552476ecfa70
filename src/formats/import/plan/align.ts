import { type Axial, turn } from '../../../grid/axial.ts';
import { cellName, placeOf } from '../../../grid/grid.ts';
import { groupBy } from '../../../input/lists.ts';
import type { Plan } from './plan.ts';

/** Gives the cell of one plan that a cell of another is, if it has floor there. */
export type Match = (cell: string) => string | undefined;

/** The shifts that are tried for each way to turn a map. */
const MOST_TRIED = 3;
const MOST_VOTERS = 40;

function axialOf(cell: string): Axial {
  const { column, row } = placeOf(cell)!;
  return [column, row - (column >> 1)];
}

/** The terrain of every cell that has floor at some time, by its symbol on the map. */
export function floorOf({ board, rooms }: Plan): Map<string, string> {
  const laid = board.map.flatMap((symbols, row) =>
    [...symbols].flatMap((symbol, column) => (symbol === '#' ? [] : [[cellName(column, row), symbol] as const])),
  );
  return new Map([...rooms.flatMap(({ cells }) => cells.map((cell) => [cell, '.'] as const)), ...laid]);
}

function landmarksOf({ starts, doors, treasure, monsters }: Plan): Axial[][] {
  const kinds = [starts, ...[doors, treasure, monsters].map((things) => things.map(({ at }) => at))];
  return kinds.map((cells) => cells.slice(0, MOST_VOTERS).map(axialOf));
}

/** Finds how one map of a scenario lies on another: turned, shifted and, if that fits better, mirrored. */
export function align(from: Plan, to: Plan): { readonly match: Match; readonly isMirrored: boolean } {
  const floor = floorOf(to);
  const cellAt = new Map([...floor.keys()].map((cell) => [String(axialOf(cell)), cell]));
  const [ours, theirs] = [landmarksOf(from), landmarksOf(to)];
  const own = [...floorOf(from)];
  const ways = [false, true].flatMap((isMirrored) =>
    [0, 1, 2, 3, 4, 5].flatMap((times) => {
      const move = ([q, r]: Axial): Axial => turn(isMirrored ? [r, q] : [q, r], times);
      const shifts = ours.flatMap((hexes, kind) =>
        hexes.map(move).flatMap(([q, r]) => theirs[kind]!.map((hex): Axial => [hex[0] - q, hex[1] - r])),
      );
      const votes = [...groupBy(shifts, String).values()].sort((one, other) => other.length - one.length);
      return votes.slice(0, MOST_TRIED).map((same) => {
        const match: Match = (cell) => {
          const [q, r] = move(axialOf(cell));
          return cellAt.get(`${q + same[0]![0]},${r + same[0]![1]}`);
        };
        const alike = own.filter(([cell, symbol]) => floor.get(match(cell)!) === symbol).length;
        return { match, isMirrored, score: alike + same.length };
      });
    }),
  );
  const nowhere = { match: () => undefined, isMirrored: false, score: -1 };
  return ways.reduce((best, way) => (way.score > best.score ? way : best), nowhere);
}
