import { narrow, type Stage } from '../../../decide/narrow.ts';
import type { Cell } from '../../../grid/grid.ts';
import { negativesOf, pointsOf } from './cost.ts';
import type { Search } from './focus.ts';

/** Where to end this move, on the way to a destination that is out of reach. */
export function findSteps({ actor, paths, move }: Search, destination: Cell, stages?: Stage<Cell>[]): readonly Cell[] {
  if (move === 0) return [actor.cell];
  const onward = paths.onwardTo(destination, stages !== undefined);
  return narrow(
    paths.ends.filter((cell) => pointsOf(paths.cost(cell)) <= move),
    [
      { rule: 'negative-hexes', value: (cell) => negativesOf(paths.cost(cell)) + negativesOf(onward(cell)) },
      { rule: 'points-left', value: (cell) => pointsOf(onward(cell)) },
      { rule: 'points', value: (cell) => pointsOf(paths.cost(cell)) },
    ],
    stages,
  );
}
