import { distancesFrom } from '../grid/board.ts';
import type { Figure } from '../play/state.ts';
import { boardOf, cellOf, keepSeen, nameCell, setTerrain } from './board.ts';
import { note } from './entry.ts';
import { isEmpty, nearestCells, takeOff } from './figures.ts';
import type { Parts, ScenarioTable } from './state.ts';
import { cellsOf } from './teams.ts';

/** Those of the party that are not set out yet. */
export function heroesToCome<P extends Parts>({
  scenario,
  state,
}: ScenarioTable<P>): P['scenario']['heroes'][number][] {
  if (state.round > 0) return [];
  const out = new Set([...state.figures, ...state.gone].map(({ id }) => id));
  return scenario.heroes.filter(({ id }) => state.party.includes(id) && !out.has(id));
}

/** Commands come between the taps of a set-up. Whatever one has put on a hero's cell gives way, once all the heroes stand. */
export function clearStart<P extends Parts>(table: ScenarioTable<P>, { id, name, at }: Figure): void {
  const { state } = table;
  const laid = state.tiles[at];
  if (laid === 'wall' || laid === 'door') {
    setTerrain(table, at, 'floor');
    keepSeen(table, [at]);
    table.rules.hooks.boardChanged?.(table, [at]);
    note(table, `${name} starts on ${at}, so the ${laid} there is taken away.`);
  }
  const other = state.figures.find((figure) => figure.id !== id && cellsOf(figure).includes(at));
  if (!other) return;
  const distances = distancesFrom(boardOf(table), [cellOf(table, at)]);
  const [free] = other.cells ? [] : nearestCells(table, distances, (cell) => isEmpty(table, cell));
  if (free === undefined) takeOff(table, other, 'removed');
  else other.at = nameCell(table, free);
  note(
    table,
    `${name} starts on ${at}, so ${other.name} ${free === undefined ? 'is taken off' : `goes to ${other.at}`}.`,
  );
}
