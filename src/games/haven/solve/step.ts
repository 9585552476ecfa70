import { narrow, type Stage } from '../../../decide/narrow.ts';
import type { Cell } from '../../../grid/grid.ts';
import { NO_WAY, negativesOf, pointsOf } from './cost.ts';
import type { Search } from './focus.ts';

/** Where to end this move, on the way to a destination that is out of reach. */
export function findSteps({ actor, paths, move }: Search, destination: Cell, stages?: Stage<Cell>[]): readonly Cell[] {
  if (move === 0) return [actor.cell];
  const onward = paths.onwardTo(destination, stages !== undefined);
  return narrow(
    // A hex that costs more than the destination, and is within this move, has more negative hexes before it.
    paths.endsUpTo(stages ? NO_WAY : paths.cost(destination), (cell) => pointsOf(paths.cost(cell)) <= move),
    [
      { rule: 'negative-hexes', value: (cell) => negativesOf(paths.cost(cell)) + negativesOf(onward(cell)) },
      { rule: 'points-left', value: (cell) => pointsOf(onward(cell)) },
      { rule: 'points', value: (cell) => pointsOf(paths.cost(cell)) },
    ],
    stages,
  );
}
