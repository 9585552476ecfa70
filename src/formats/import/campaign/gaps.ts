import { WALL } from '../../../grid/board.ts';
import { LONGEST_NAME } from '../../../grid/figures.ts';
import type { Cell, Grid } from '../../../grid/grid.ts';
import { readBoard } from '../../../grid/map.ts';
import { list } from '../../../input/words.ts';
import { plain } from '../imported.ts';
import { type Area, type Data, type Job, remark } from './job.ts';
import { type Kind, stemOf } from './names.ts';

// No source says what a gap between tiles is, and the publisher's rule is that it is wall. But monsters that cannot move
// would do nothing at all behind one, so the players are asked whether to let them shoot across.

/** In steps from floor to floor. Nothing is taken to shoot across a wider gap. */
const WIDEST_GAP = 4;

/** It has monsters, and neither a start nor a door. */
function isCutOff({ plan }: Job, { name, initial, isLater, cells, monsters }: Area): boolean {
  const { starts = [], doors = [] } = plan ?? {};
  const hasDoor = doors.some(({ rooms }) => rooms.includes(name));
  return (initial || isLater) && monsters.length > 0 && !starts.some((at) => cells.has(at)) && !hasDoor;
}

/** The hexes on the shortest ways between two floors. There are none if the floors touch, or lie too far apart. */
function gapBetween(grid: Grid, one: readonly Cell[], other: readonly Cell[]): Cell[] {
  const inside = new Set(grid.cells());
  const stepsFrom = (floor: readonly Cell[]): Map<Cell, number> => {
    const steps = new Map(floor.map((cell) => [cell, 0]));
    for (const [cell, taken] of steps) {
      const fresh = grid.steps.map((step) => cell + step).filter((next) => inside.has(next) && !steps.has(next));
      for (const next of taken < WIDEST_GAP ? fresh : []) steps.set(next, taken + 1);
    }
    return steps;
  };
  const [out, back] = [stepsFrom(one), stepsFrom(other)];
  const ways = [...out].map(([cell, steps]) => ({ cell, steps, length: steps + (back.get(cell) ?? Infinity) }));
  const shortest = ways.reduce((least, { length }) => Math.min(least, length), WIDEST_GAP);
  return ways.filter(({ steps, length }) => length === shortest && steps > 0 && steps < length).map(({ cell }) => cell);
}

/** The rules that fill such gaps with obstacles. The players are told of any other tile in view that no floor leads to. */
export function gapTriggers(job: Job, kinds: readonly Kind[]): Data[] {
  const { plan, areas, names } = job;
  const islands = areas.filter((area) => isCutOff(job, area));
  if (!plan || islands.length === 0) return [];
  const { grid, terrain } = readBoard({ map: [...plan.board.map] }, 'hex');
  const cellsOf = ({ cells }: Area): Cell[] => [...cells].map((at) => grid.cell(at));
  const home = areas.filter(({ cells }) => plan.starts.some((at) => cells.has(at))).flatMap(cellsOf);
  const tiled = new Set(plan.rooms.flatMap(({ cells }) => cells.map((at) => grid.cell(at))));
  const standsStill = ({ type }: Area['monsters'][number]): boolean =>
    kinds.some((kind) => [stemOf(kind.type), ...kind.aliases].includes(stemOf(type)) && names.standsStill(kind.id));
  const gaps = islands.map((area) => {
    const between = area.monsters.every(standsStill) ? gapBetween(grid, cellsOf(area), home) : [];
    const isBare = between.every((cell) => terrain[cell] === WALL && !tiled.has(cell));
    return { area, hexes: isBare ? between.map((cell) => grid.name(cell)) : [] };
  });
  const walled = gaps.flatMap(({ area, hexes }) => (area.initial && hexes.length === 0 ? area.name : []));
  if (walled.length > 0)
    remark(
      job,
      undefined,
      `No floor leads to ${list(walled)}, and a gap counts as wall. If the book lets figures see or move across it, mend the map: obstacles there let sight through.`,
    );
  return gaps
    .filter(({ hexes }) => hexes.length > 0)
    .map(({ area: { name, isLater, tiles }, hexes }) => ({
      name: plain(`The gap to ${name}`, LONGEST_NAME),
      note: plain(
        `No floor leads to ${tiles.join(' + ') || name}, and its monsters cannot move. Obstacles in the gap let them shoot across it. Skip this if the book has a wall there.`,
        2000,
      ),
      when: isLater ? { room: name } : { time: 'set-up' },
      ask: true,
      do: [{ terrain: { at: hexes, to: 'obstacle' } }],
    }));
}
